/* A fixed number of voices. When all are busy, a new note takes over the quietest. */
#pragma once

#include "base/rng.h"
#include "synth/voice.h"

constexpr int CHOIR_VOICES = 16;

/* Starts zeroed. */
typedef struct {
    Voice voices[CHOIR_VOICES];
    Rng noise;
    uint32_t notes_cut_short;
} Choir;

/* Call before choir_render() for the same block: a voice that is taken over fades into `bus`. */
void choir_start(Choir *choir, const Note *note, Bus *bus);
void choir_release(Choir *choir, int release_ms);
void choir_render(Choir *choir, float volume, Bus *bus);

/* The amplitude of its loudest voice. */
float choir_loudness(const Choir *choir);
