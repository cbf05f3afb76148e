/* Sand Wizard's effects. Each is a single oscillator burst. */
#pragma once

#include "games/wizard/world.h"

typedef enum {
    SOUND_CONJURE,
    SOUND_ERASE,
    SOUND_DRY,
    SOUND_SWITCH,
    SOUND_BUMP,
    SOUND_LAND,
    SOUND_BURY,
    SOUND_STIR,
    SOUND_CRASH,
    SOUND_CATCH,
    SOUND_CHIME,
    SOUND_GEM,
    SOUND_MULTIPLIER,
    SOUND_STREAK_LOST,
    SOUND_FINALE,
    SOUND_FIREWORK,
    SOUND_SHATTER,
    SOUND_RESUME,
    SOUND_DEATH,
    SOUND_REWIND,
    SOUND_CRUMBLE,
    SOUND_SIZZLE,
    SOUND_DAZED,
    SOUND_WHIRL,
    SOUND_LOW_TANK,
    SOUND_ALARM,
    SOUND_STAGE,
    SOUND_JOIN,
    SOUND_COUNT
} WizardSound;

extern const Effect wizard_sounds[SOUND_COUNT];
/* An obstacle's sound plays as it comes into view. */
extern const Effect wizard_obstacle_sounds[OBSTACLE_KINDS];
extern const Effect wizard_power_sounds[POWER_KINDS];
