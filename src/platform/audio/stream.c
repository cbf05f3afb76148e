#include "platform/audio/stream.h"

#include "base/maths.h"

constexpr int PRIORITY = 20;
constexpr int STALL_MS = 1000;
constexpr int FADE_FRAMES = SYNTH_RATE / 20;
constexpr int UNDERRUN_BURST = 8;

/* More often than this, after a burst, and the buffer is too short for the machine. */
constexpr Micros UNDERRUN_COST = 2 * SECOND;

/* Not snd_pcm_recover(), which can sleep for ever on a suspended card. Reopening wakes that. */
static int recover(Stream *stream, int error)
{
    if (error != -EPIPE)
        return error;
    Micros now = clock_now();
    rate_limit_spend(&stream->underruns, now, UNDERRUN_COST);
    if (!stream->bears_underruns &&
        rate_limit_debt(&stream->underruns, now) > UNDERRUN_BURST * UNDERRUN_COST)
        return error;
    return snd_pcm_prepare(stream->pcm.handle);
}

/* Frames taken, or an error. What the card leaves is offered again. */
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

/* Frames taken, or an error. Sound is made only once there is room, so that it is fresh. */
static int fill(Stream *stream)
{
    int room = min_int((int)snd_pcm_avail_update(stream->pcm.handle), stream->pcm.buffer_frames);
    if (room < 0)
        return room;
    int total = 0;
    while (total < room) {
        int taken = write_some(stream, room - total);
        if (taken <= 0)
            return taken < 0 ? taken : total;
        total += taken;
    }
    return total;
}

/* A card that is always ready, or says that it is, must not make this thread spin. */
static void keep_pace(Micros last_fill, int frames)
{
    clock_sleep_until(last_fill + max_micros(frames / 3 * SECOND / SYNTH_RATE, MILLISECOND));
}

/* 0 once it has been stopped and has faded, or an error. */
static int feed(Stream *stream)
{
    Micros last_taken = clock_now();
    for (int fade_frames = FADE_FRAMES + stream->pcm.buffer_frames; fade_frames > 0;) {
        bool stopping = thread_is_stopping(&stream->thread);
        if (stopping)
            synth_play(&stream->synth, &(Cues){}, &(Mix){});
        else
            cue_queue_deliver(stream->queue, &stream->synth);

        Micros now = clock_now();
        int frames = fill(stream);
        if (frames > 0)
            last_taken = now;
        else if (frames == 0 && now - last_taken >= STALL_MS * MILLISECOND)
            return -ETIMEDOUT;
        int status = frames < 0 ? frames : snd_pcm_wait(stream->pcm.handle, STALL_MS);
        if (status < 0 && (status = recover(stream, status)) < 0)
            return status;
        fade_frames -= stopping ? max_int(frames, 0) : 0;
        keep_pace(now, frames);
    }
    return 0;
}

static void run(void *argument)
{
    Stream *stream = argument;
    /* Refused without LimitRTPRIO, which only makes an underrun likelier. */
    pthread_setschedparam(pthread_self(), SCHED_FIFO,
                          &(struct sched_param){.sched_priority = PRIORITY});
    stream->error = feed(stream);
    if (!thread_is_stopping(&stream->thread))
        thread_wake(stream->owner);
}

int stream_start(Stream *stream, Pcm pcm, bool bears_underruns)
{
    stream->bears_underruns = bears_underruns;
    stream->pcm = pcm;
    stream->error = 0;
    stream->chunk_frames = stream->chunk_sent = 0;
    stream->underruns = (RateLimit){};
    synth_init(&stream->synth);
    cue_queue_clear(stream->queue);
    return thread_start(&stream->thread, "sound", run, stream, &(Problem){}) ? 0 : -EAGAIN;
}

void stream_stop(Stream *stream)
{
    thread_stop(&stream->thread);
    pcm_close(&stream->pcm);
}
