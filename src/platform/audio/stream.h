/*
 * The real-time thread that keeps one open card fed. It sends silence too, since some amplifiers
 * pop whenever a stream starts.
 */
#pragma once

#include "os/thread.h"
#include "platform/audio/cue_queue.h"
#include "platform/audio/pcm.h"
#include "platform/audio/queue_length.h"

constexpr int STREAM_CHUNK_FRAMES = 2048;

typedef struct {
    /* The owner sets these two. */
    CueQueue *queue;
    Thread *owner; /* woken when the stream fails */

    Pcm pcm;
    Thread thread;
    atomic_int error; /* why it failed, or 0 */

    /* Only the thread uses these. */
    Synth synth;
    int16_t chunk[2 * STREAM_CHUNK_FRAMES];
    int chunk_frames, chunk_sent;
    QueueLength length;
} Stream;

/* Starts the thread, which takes over the PCM. */
void stream_start(Stream *stream, Pcm pcm);

/* Fades the sound out, unless the stream has failed, and closes the PCM. */
void stream_stop(Stream *stream);
