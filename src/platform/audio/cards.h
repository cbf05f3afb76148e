/* Asks ALSA what there is. It can take a while, so the frame loop never calls it. */
#pragma once

#include "platform/audio/choice.h"

void cards_survey(SoundSystem *system);

/* Frees what alsa-lib keeps between calls. */
void cards_forget();
