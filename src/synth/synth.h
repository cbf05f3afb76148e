/*
 * The synthesiser: a song and effects in, 16-bit stereo at SYNTH_RATE out. Its samples depend only
 * on what it is asked for and when, and not on the processor or on how many are taken at a time.
 */
#pragma once

#include "synth/cue_player.h"
#include "synth/echo.h"
#include "synth/limiter.h"
#include "synth/sequencer.h"

/* A Synth starts zeroed. It takes about 100 KB, so keep it off small stacks. */
typedef struct {
    Mix mix;
    Sequencer sequencer;
    CuePlayer cue_player;
    VoicePool music_voices, effects_voices; /* apart, so that neither can take the other's voices */
    float volume, music_volume;             /* amplitudes, on their way to what `mix` asks */
    float ducking; /* the share of the music that has made way for effects */
    Echo echo;
    Limiter limiter;
    int16_t block[2 * BLOCK_FRAMES];
    int frames_left; /* at the end of `block` */
} Synth;

/* Starts the cues and follows the mix. The effects and the song must outlive the synthesiser. */
void synth_play(Synth *synth, const Cues *cues, const Mix *mix);

/* Writes `frames` pairs of samples, left first. */
void synth_render(Synth *synth, int16_t *stereo, int frames);
