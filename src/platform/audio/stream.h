/*
 * The real-time thread that keeps one open card fed. It sends silence too, since some amplifiers
 * pop whenever a stream starts.
 */
#pragma once

#include "os/rate_limit.h"
#include "os/thread.h"
#include "platform/audio/cue_queue.h"
#include "platform/audio/pcm.h"

constexpr int STREAM_CHUNK_FRAMES = 2048;

typedef struct {
    /* Set by the owner. */
    CueQueue *queue;
    Thread *owner; /* woken when the stream fails */

    Pcm pcm;
    bool bears_underruns;
    Thread thread;
    atomic_int error; /* why it failed, or 0; -EPIPE if it underruns too often */

    /* The thread's own. */
    Synth synth;
    int16_t chunk[2 * STREAM_CHUNK_FRAMES];
    int chunk_frames, chunk_sent;
    RateLimit underruns;
} Stream;

/* Takes over the PCM, unless it returns an error. One that bears underruns never gives up. */
[[nodiscard]] int stream_start(Stream *stream, Pcm pcm, bool bears_underruns);

/* Fades out, if it has not failed, and closes the PCM. */
void stream_stop(Stream *stream);
