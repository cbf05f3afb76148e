/* Carries cues and the mix from the frame loop to whichever thread is making the sound. */
#pragma once

#include <pthread.h>

#include "synth/synth.h"

typedef struct {
    pthread_mutex_t lock; /* held only to copy */
    Cues cues;
    Mix mix;
} Mailbox;

#define MAILBOX_EMPTY {.lock = PTHREAD_MUTEX_INITIALIZER}

void mailbox_post(Mailbox *mailbox, const Cues *cues, const Mix *mix);

/* Never waits: if the frame loop is posting, the next call has it. */
void mailbox_deliver(Mailbox *mailbox, Synth *synth);

/* For cues that were posted while nothing could play them. */
void mailbox_drop_cues(Mailbox *mailbox);
