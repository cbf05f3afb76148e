/* Carries cues and the mix from the frame loop to whichever thread is making the sound. */
#pragma once

#include <pthread.h>

#include "synth/synth.h"

typedef struct {
    pthread_mutex_t lock; /* held only to copy */
    Cues cues;
    Mix mix;
} CueQueue;

#define CUE_QUEUE_EMPTY {.lock = PTHREAD_MUTEX_INITIALIZER}

void cue_queue_post(CueQueue *queue, const Cues *cues, const Mix *mix);

/* This never waits: if the frame loop holds the lock, the next call delivers the cues. */
void cue_queue_deliver(CueQueue *queue, Synth *synth);

/* Drops the cues that were posted while nothing could play them. */
void cue_queue_clear(CueQueue *queue);
