/* Lists the sound cards through ALSA. That can be slow, so the frame loop never does it. */
#pragma once

#include "platform/audio/card_choice.h"

void alsa_cards_scan(SoundSystem *system, const SoundConfig *config);

/* Frees what alsa-lib keeps between calls. */
void alsa_cards_free();
