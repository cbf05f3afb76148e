/* A fixed number of voices. When all are busy, a new note takes over the quietest. */
#pragma once

#include "base/rng.h"
#include "synth/voice.h"

constexpr int POOL_VOICES = 16;

/* Starts zeroed. */
typedef struct {
    Voice voices[POOL_VOICES];
    Rng noise;
    uint32_t notes_cut_short;
} VoicePool;

/* Call it before voice_pool_render(), since a voice that is taken over fades into `bus`. */
void voice_pool_start(VoicePool *pool, const Note *note, Bus *bus);
void voice_pool_release(VoicePool *pool, int release_ms);
void voice_pool_render(VoicePool *pool, float volume, Bus *bus);

/* Returns the amplitude of the pool's loudest voice. */
float voice_pool_loudness(const VoicePool *pool);
