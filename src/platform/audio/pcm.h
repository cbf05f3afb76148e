/* An ALSA stream, opened for the synthesiser's samples. Errors are ALSA's negative numbers. */
#pragma once

#include <alsa/asoundlib.h>

constexpr int KERNEL_ENOTSUPP = 524; /* vc4 returns this, and the C library has no name for it */

/* The sizes are those that the card granted. */
typedef struct {
    snd_pcm_t *handle;
    int period_frames, buffer_frames;
} Pcm;

/* Opens in non-blocking mode, so neither this nor a write waits for a busy card. */
[[nodiscard]] int pcm_open(Pcm *pcm, const char *name);
void pcm_close(Pcm *pcm);

/* Returns the number of the stream's card, or a negative number for a sound server. */
int pcm_card_number(const Pcm *pcm);

/* Returns how little sound can safely be kept queued on this card. */
int pcm_least_queue_frames(const Pcm *pcm);
int pcm_least_queue_ms(const Pcm *pcm);

const char *pcm_explain(int error);
