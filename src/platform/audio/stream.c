#include "platform/audio/stream.h"

#include "base/maths.h"

constexpr int PRIORITY = 20;
constexpr Micros STALL_TIME = SECOND;
constexpr int FADE_FRAMES = SYNTH_RATE / 20;

/* Returns the frames that the card took, or an error. What it leaves is offered again. */
static int write_some(Stream *stream, int room)
{
    if (stream->chunk_sent == stream->chunk_frames) {
        stream->chunk_frames = min_int(room, STREAM_CHUNK_FRAMES);
        stream->chunk_sent = 0;
        synth_render(&stream->synth, stream->chunk, stream->chunk_frames);
    }
    int taken = (int)snd_pcm_writei(stream->pcm.handle, &stream->chunk[2 * stream->chunk_sent],
                                    (snd_pcm_uframes_t)(stream->chunk_frames - stream->chunk_sent));
    stream->chunk_sent += max_int(taken, 0);
    return taken == -EAGAIN ? 0 : taken;
}

/* Tops the queue up with fresh sound. Returns the frames that the card took, or an error. */
static int fill(Stream *stream)
{
    int free_frames = (int)snd_pcm_avail(stream->pcm.handle);
    if (free_frames < 0)
        return free_frames;
    int room = stream->length.frames - max_int(0, stream->pcm.buffer_frames - free_frames);
    int total = 0;
    while (total < room) {
        int taken = write_some(stream, room - total);
        if (taken <= 0)
            return taken < 0 ? taken : total;
        total += taken;
    }
    return total;
}

/* This follows an underrun. snd_pcm_recover() will not do: it can sleep for ever. */
static int restart(Stream *stream, Micros now)
{
    queue_length_grow(&stream->length, now);
    int error = snd_pcm_prepare(stream->pcm.handle);
    return error < 0 ? error : fill(stream);
}

/*
 * Returns 0 once the stream has been stopped and has faded, or an error. The thread sleeps by the
 * clock, because snd_pcm_wait() can outlast its time limit without end on a shared (dmix) card.
 */
static int feed(Stream *stream)
{
    Micros interval = stream->length.least * SECOND / SYNTH_RATE / 3;
    Micros last_taken = clock_now();
    for (int faded = 0; faded < FADE_FRAMES + stream->length.frames;) {
        bool stopping = thread_is_stopping(&stream->thread);
        if (stopping)
            synth_play(&stream->synth, &(Cues){}, &(Mix){});
        else
            cue_queue_deliver(stream->queue, &stream->synth);

        Micros now = clock_now();
        queue_length_relax(&stream->length, now);
        int frames = fill(stream);
        if (frames == -EPIPE)
            frames = restart(stream, now);
        if (frames < 0 && frames != -EPIPE)
            return frames;
        if (frames > 0)
            last_taken = now;
        else if (now - last_taken >= STALL_TIME)
            return -ETIMEDOUT;
        faded += stopping ? max_int(frames, 0) : 0;
        clock_sleep_until(now + max_micros(interval, MILLISECOND));
    }
    return 0;
}

static void run(void *argument)
{
    Stream *stream = argument;
    /* Without LimitRTPRIO this is refused, which only makes an underrun likelier. */
    pthread_setschedparam(pthread_self(), SCHED_FIFO,
                          &(struct sched_param){.sched_priority = PRIORITY});
    stream->error = feed(stream);
    if (!thread_is_stopping(&stream->thread))
        thread_wake(stream->owner);
}

void stream_start(Stream *stream, Pcm pcm)
{
    stream->pcm = pcm;
    stream->error = 0;
    stream->chunk_frames = stream->chunk_sent = 0;
    stream->length = queue_length_start(pcm_least_queue_frames(&pcm), pcm.buffer_frames);
    stream->synth = (Synth){};
    cue_queue_clear(stream->queue);
    thread_start(&stream->thread, "sound", run, stream);
}

void stream_stop(Stream *stream)
{
    thread_stop(&stream->thread);
    pcm_close(&stream->pcm);
}
