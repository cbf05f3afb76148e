/* Sound through ALSA, on a thread of its own. No call here waits for a card. */
#pragma once

#include <stdio.h>

#include "cabinet/facts.h"
#include "synth/cue.h"

typedef struct Audio Audio;

/* Starts the sound threads. Returns nullptr only for want of memory or a thread. */
[[nodiscard]] Audio *audio_open(Problem *problem);
void audio_close(Audio *audio);

/*
 * `card` is the audio.card setting, and `connector` the display in use, as in "HDMI-A-1", or empty.
 * Cheap when neither has changed.
 */
void audio_configure(Audio *audio, const char *card, const char *connector);
void audio_play(Audio *audio, const Cues *cues, const Mix *mix);
/* Leaves `facts` as they were if the sound thread is updating them, so it never waits. */
void audio_facts(Audio *audio, SoundFacts *facts);

/* Prints the sound cards for `sandcade devices`. */
void audio_list(FILE *out, const char *card, const char *connector);
