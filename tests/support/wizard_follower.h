/*
 * The follower plays Sand Wizard by doing only what its hints say, 18 to 36 ticks late. All that
 * it is given is where the marked spot and its own cursor are on the screen.
 */
#pragma once

#include "games/wizard/state.h"

typedef enum { FOLLOWER_STICK, FOLLOWER_BALL, FOLLOWER_FINGER, FOLLOWER_CONTROLS } FollowerControl;

constexpr int FOLLOWER_MEMORY = 64;

typedef struct {
    FollowerControl control;
    int picture_width; /* it cannot see a spot that the picture leaves out */
    Rng rng;
    Hint seen[FOLLOWER_MEMORY]; /* a ring, with spots on the screen */
    int ticks, delay_ticks;
    Point slip; /* from the middle of the spot to where it aims */
    bool obeying;
    uint8_t held;
} WizardFollower;

WizardFollower wizard_follower_start(FollowerControl control, int picture_width, uint32_t seed);
PlayerInput wizard_follower_think(WizardFollower *follower, const World *world);

/* Plays a new game until the wizard first dies, and returns how many obstacles he got past. */
int wizard_follower_obstacles_passed(WizardFollower follower, int most);
