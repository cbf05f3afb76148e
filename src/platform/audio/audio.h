/* Sound through ALSA, on a thread of its own. No call here waits for a card. */
#pragma once

#include <stdio.h>

#include "cabinet/facts.h"
#include "synth/cue.h"

typedef struct Audio Audio;

/* Starts the sound threads. */
[[nodiscard]] Audio *audio_open();
void audio_close(Audio *audio);

/* What the sound needs to know about the screen, since HDMI carries both. */
typedef struct {
    const char *connector;  /* that has the picture, as in "HDMI-A-1", or empty */
    unsigned signal_starts; /* HDMI sound is opened again whenever this changes */
    bool busy;              /* no card is opened while the screen is being probed or is blanked */
} AudioScreen;

/* Call once a frame with the audio.card setting. It is cheap when nothing has changed. */
void audio_configure(Audio *audio, const char *card, AudioScreen screen);
void audio_play(Audio *audio, const Cues *cues, const Mix *mix);
/* Leaves `facts` as they were if the sound thread is updating them, so it never waits. */
void audio_facts(Audio *audio, SoundFacts *facts);

/* Prints the sound cards for `sandcade devices`. */
void audio_list(FILE *out, const char *card, const char *connector);
