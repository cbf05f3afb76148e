/* Turns a stick, a trackball or a finger into sideways movement and drops. */
#pragma once

#include "games/game.h"

constexpr int REPEAT_DELAY_TICKS = 8;
constexpr int REPEAT_RAMP_TICKS = 8;
constexpr int REPEAT_TOP_SPEED = 2;

/* A player's aiming state, which starts zeroed. */
typedef struct {
    int direction;  /* of the stick */
    int held_ticks; /* since it was pushed that way */
    int roll_carry; /* the part of a grain that the trackball has not yet moved */
    int pointer_x;  /* where a finger or pointer last was */
    bool finger_down;
    int idle_ticks; /* since the player last did anything; a stuck switch does nothing */
} Aiming;

typedef struct {
    int aim; /* the column wanted for the middle of the piece, perhaps beyond a wall */
    bool drop;
} AimRequest;

/* `aim` is where the middle of the piece is now. */
AimRequest sandtris_aiming_read(Aiming *aiming, const PlayerInput *input, int aim);
Hash sandtris_aiming_hash(const Aiming *aiming, Hash hash);
