/* Measures how well Sand Wizard's tune can be heard over the rest of its sound. */
#pragma once

#include "games/wizard/state.h"

/* These are in LUFS, with the music at its default volume. */
typedef struct {
    double tune, accompaniment, effects;
} WizardMix;

/* Has the bot play on to that distance, without a sound. */
void wizard_mix_skip_to(WizardState *game, WizardBot *bot, int distance);
/* Has the bot play on for that long, and measures each part of the sound alone. */
WizardMix wizard_mix_measure(WizardState *game, WizardBot *bot, int seconds);
