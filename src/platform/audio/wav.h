/* Writes the synthesiser's output to a WAV file. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/problem.h"

/* This keeps a file under 2 GB, since many programs read its 32-bit sizes as signed. */
constexpr int WAV_MAX_HOURS = 3;

typedef struct {
    FILE *file;
    const char *path; /* not copied */
    uint32_t frames;
} Wav;

[[nodiscard]] bool wav_open(Wav *wav, const char *path, Problem *problem);

/* Refuses to go past WAV_MAX_HOURS. What was written before stays good. */
[[nodiscard]] bool wav_write(Wav *wav, const int16_t *stereo, int frames, Problem *problem);

/* Call after every successful wav_open(), even if a write has failed. */
[[nodiscard]] bool wav_close(Wav *wav, Problem *problem);
