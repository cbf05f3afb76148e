/* An ALSA stream, opened for the synthesiser's samples. Errors are ALSA's negative numbers. */
#pragma once

#include <alsa/asoundlib.h>

constexpr int PCM_USUAL_BUFFER_MS = 30;

/* The sizes are those that the card granted. */
typedef struct {
    snd_pcm_t *handle;
    int period_frames, buffer_frames;
} Pcm;

/* Opens in non-blocking mode, so neither this nor a write waits for a busy card. */
[[nodiscard]] int pcm_open(Pcm *pcm, const char *name, int buffer_ms);
void pcm_close(Pcm *pcm);

/* Returns the number of the stream's card, or a negative number for a sound server. */
int pcm_card_number(const Pcm *pcm);
int pcm_buffer_ms(const Pcm *pcm);

const char *pcm_explain(int error);
