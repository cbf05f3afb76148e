/* Every kind of control that an operator may have, reduced to what the menu's pages understand. */
#pragma once

#include "cabinet/menu_input.h"
#include "cabinet/operator/held_inputs.h"
#include "cabinet/touch_calibration.h"

/* The kind of control that was used last. */
typedef enum {
    METHOD_STICK,
    METHOD_BALL,
    METHOD_FINGER,
    METHOD_SWITCHES,   /* service for next, test to choose */
    METHOD_SERVICE,    /* the test switch is latched: tap service for next, hold it to choose */
    METHOD_ANY_BUTTON, /* the mapping cannot be trusted: any key is tapped or held likewise */
} InputMethod;

constexpr int LONG_PRESS_TICKS = 36;

typedef struct {
    int dx, dy;
    int repeats; /* steps since the stick was pushed or the ball was at rest */
    int push;    /* dx, if this movement began sideways and on this page */
    bool next, choose, back;
    bool tapped;
    Point at;
    bool any;
} Gesture;

/* Starts zeroed. */
typedef struct {
    InputMethod method;
    bool any_button; /* stays on until the control set-up has mapped the panel */
    bool has_button; /* a player's button has been seen, so resting on a key need not press it */
    MenuReader reader;
    int repeats;
    bool began_sideways;
    int still_ticks;            /* of the ball */
    bool rolling;               /* it has made a step since it was last at rest */
    int press_ticks;            /* of the one button; 0 once the press has been acted on */
    int ignore_ticks;           /* left of a pause in which every input is ignored */
    bool has_trial_calibration; /* made at the PIN screen, and used there in place of the setting */
    TouchCalibration trial_calibration;
} Navigation;

Gesture navigation_read(Navigation *navigation, const Panel *panel, const HeldInputs *held,
                        int ball_speed);

/* Whether all that the operator can say is "next" and "choose". */
bool navigation_is_stepwise(const Navigation *navigation);

/* Tells how to work the menu with the control in use. */
const char *navigation_hint(const Navigation *navigation);
/* Does the same for a row that has a value to change. */
const char *navigation_adjust_hint(const Navigation *navigation);
