/*
 * The logic of the control set-up. It asks for each control in turn and learns from raw changes
 * alone, so it works however wrong the present mapping is. Waiting skips a control or gives up, so
 * neither needs a button.
 */
#pragma once

#include "cabinet/settings.h"

constexpr int REBIND_PLAYER_STEPS = 9;
constexpr int REBIND_STEPS = MAX_PLAYERS * REBIND_PLAYER_STEPS + 4;
constexpr int REBIND_SKIP_TICKS = 6 * TICKS_PER_SECOND;
constexpr int REBIND_PROOF_TICKS = 15 * TICKS_PER_SECOND;
constexpr int REBIND_ROLLS = 4;

typedef enum { REBIND_STICK, REBIND_BUTTON, REBIND_BALL, REBIND_SWITCH } RebindPart;

typedef struct {
    RebindPart part;
    int player;      /* -1 for the coin door's switches */
    Control control; /* unless it is a ball */
    const char *verb, *name;
    Point direction; /* of a stick or ball */
    int span;        /* the steps that are skipped with it */
} RebindStep;

typedef enum {
    REBIND_WAITING,
    REBIND_LEARNT,
    REBIND_SKIPPED,
    REBIND_ALREADY_USED,
    REBIND_PROVED,
    REBIND_ABANDONED,
} RebindEvent;

/* Starts zeroed. */
typedef struct {
    Source learnt[REBIND_STEPS];
    int step; /* REBIND_STEPS while it waits for proof that somebody means it */
    int ticks;
    bool listening; /* the panel has settled since the last answer */
    int quiet_ticks;
    Source answer; /* the last one, until it is let go */
    RawChange rolls[REBIND_ROLLS];
    bool took_test_switch;
    bool by_switches; /* the page was opened with test and service, so those two work */
} Rebind;

RebindStep rebind_step(int step);
/* Gives the step whose control must be worked again to confirm, or -1 if none has been learnt. */
int rebind_proof_step(const Rebind *rebind);

RebindEvent rebind_tick(Rebind *rebind, const Panel *panel);
/* Skips the present step, in place of a tick. After the last step it does nothing. */
RebindEvent rebind_skip(Rebind *rebind);

/* A control that was skipped keeps its binding, unless another has taken it. */
void rebind_apply(const Rebind *rebind, Settings *settings);
/* Whether the test switch has become something else, and nothing has replaced it. */
bool rebind_loses_test_switch(const Rebind *rebind);
