/* The former names of cue_queue.h, until its callers have moved. */
#pragma once

#include "platform/audio/cue_queue.h"

typedef CueQueue Mailbox;
#define MAILBOX_EMPTY CUE_QUEUE_EMPTY
#define mailbox_post cue_queue_post
#define mailbox_deliver cue_queue_deliver
