/*
 * The safe start undoes a death early in a game. The world runs back to a checkpoint from a few
 * seconds before, and the player tries again with the ghost's help.
 */
#pragma once

#include "games/wizard/ghost.h"

constexpr int CHECKPOINTS = 3;
constexpr int CHECKPOINT_STEPS = 100;
constexpr int TRAIL_STEPS = CHECKPOINTS * CHECKPOINT_STEPS;

/* A death is shown for the first of these times, and the world runs back for the second. */
constexpr int REWIND_DELAY_TICKS = 50;
constexpr int REWIND_TICKS = 56;

/* Records where the wizard was on one step. */
typedef struct {
    int16_t lag, feet;
} TrailPoint;

typedef struct {
    int ticks_left;
    int idle_ticks;      /* since anybody touched a control */
    bool undoing;        /* the wizard is dead, and will be brought back */
    int rewind_ticks;    /* left of the run back */
    int rewinds;         /* so far */
    int failures;        /* at the obstacle that killed him last */
    int failed_at;       /* the column where it did */
    int oldest, resumed; /* checkpoints, numbered from the start of the game */
    Ghost ghost;
    TrailPoint trail[TRAIL_STEPS]; /* a ring */
} SafeStart;

/* Checkpoints are kept apart, so that a game with no safe start never touches their memory. */
typedef struct {
    World worlds[CHECKPOINTS]; /* a ring */
} Checkpoints;

/* Takes the place of wizard_rules_tick(), which it calls except while the world runs back. */
void wizard_safe_start_tick(SafeStart *safe, Checkpoints *checkpoints, World *world,
                            const PlayerInput inputs[MAX_PLAYERS]);

Hash wizard_safe_start_hash(const SafeStart *safe, Hash hash);
