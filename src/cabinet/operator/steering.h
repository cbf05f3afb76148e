/* Every kind of control that an operator may have, reduced to what the menu's pages understand. */
#pragma once

#include "cabinet/menu_input.h"
#include "cabinet/operator/holds.h"

/* What was used last. */
typedef enum {
    MEANS_STICK,
    MEANS_BALL,
    MEANS_FINGER,
    MEANS_SWITCHES,   /* service for next, test to choose */
    MEANS_SERVICE,    /* the test switch is latched: tap service for next, hold it to choose */
    MEANS_ANY_BUTTON, /* the mapping cannot be trusted: any key is tapped or held likewise */
} Means;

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
    Means means;
    bool any_button; /* stays on until the wizard has mapped the panel */
    bool has_button; /* a player's button has been seen, so resting on a key need not press it */
    MenuReader reader;
    int repeats;
    bool began_sideways;
    int still_ticks; /* of the ball */
    bool rolling;    /* it has made a step since it was last at rest */
    int press_ticks; /* of the one button; 0 once the press has been acted on */
    int deaf_ticks;
} Steering;

Gesture steering_read(Steering *steering, const Panel *panel, const Holds *holds, int ball_speed);

/* Whether all that the operator can say is "next" and "choose". */
bool steering_is_stepwise(const Steering *steering);

/* How to work the menu by the means in use. */
const char *steering_hint(const Steering *steering);
/* The same, on a row that has a value to change. */
const char *steering_adjust_hint(const Steering *steering);
