/* Asks ALSA what there is. It can take a while, so the frame loop never calls it. */
#pragma once

#include "platform/audio/card_choice.h"

void alsa_cards_scan(SoundSystem *system);

/* Frees what alsa-lib keeps between calls. */
void alsa_cards_free();
