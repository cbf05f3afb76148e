#include "platform/audio/pcm.h"

#include "base/maths.h"
#include "synth/signal.h"

constexpr int FRAMES_PER_MS = SYNTH_RATE / 1000;
/* The buffer is long so that the queue can grow, but stream.c keeps it nearly empty. */
constexpr int BUFFER_FRAMES = 120 * FRAMES_PER_MS;
constexpr int SHORTEST_QUEUE_FRAMES = 12 * FRAMES_PER_MS;
/* A period is exactly 147 frames at 44.1 kHz. ALSA resamples by periods, so most sizes detune. */
constexpr int PERIOD_FRAMES = 160;
/* One period is playing, one may pass before the thread wakes, and one is to spare. */
constexpr int QUEUED_PERIODS = 3;

static int set_format(snd_pcm_t *handle, snd_pcm_hw_params_t *params)
{
    int error = snd_pcm_hw_params_any(handle, params);
    if (error >= 0)
        error = snd_pcm_hw_params_set_access(handle, params, SND_PCM_ACCESS_RW_INTERLEAVED);
    if (error >= 0)
        error = snd_pcm_hw_params_set_format(handle, params, SND_PCM_FORMAT_S16);
    if (error >= 0)
        error = snd_pcm_hw_params_set_channels(handle, params, 2);
    if (error >= 0)
        error = snd_pcm_hw_params_set_rate(handle, params, SYNTH_RATE, 0);
    return error;
}

static int set_sizes(snd_pcm_t *handle, snd_pcm_hw_params_t *params)
{
    snd_pcm_uframes_t buffer = BUFFER_FRAMES;
    snd_pcm_uframes_t period = PERIOD_FRAMES;
    unsigned fewest = 2;
    /* A card may refuse this limit, which leaves the parameters as they were. */
    snd_pcm_hw_params_set_periods_min(handle, params, &fewest, nullptr);
    int error = snd_pcm_hw_params_set_period_size_near(handle, params, &period, nullptr);
    return error < 0 ? error : snd_pcm_hw_params_set_buffer_size_near(handle, params, &buffer);
}

/* By default a stream starts on its first frame, and so would underrun at once. */
static int set_start_threshold(const Pcm *pcm)
{
    snd_pcm_sw_params_t *params;
    snd_pcm_sw_params_alloca(&params);
    int frames = min_int(2 * pcm->period_frames, pcm->buffer_frames);
    int error = snd_pcm_sw_params_current(pcm->handle, params);
    if (error >= 0)
        error =
            snd_pcm_sw_params_set_start_threshold(pcm->handle, params, (snd_pcm_uframes_t)frames);
    return error < 0 ? error : snd_pcm_sw_params(pcm->handle, params);
}

static int configure(Pcm *pcm)
{
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    snd_pcm_uframes_t buffer, period;
    int error = set_format(pcm->handle, params);
    if (error >= 0)
        error = set_sizes(pcm->handle, params);
    if (error >= 0)
        error = snd_pcm_hw_params(pcm->handle, params);
    if (error >= 0)
        error = snd_pcm_get_params(pcm->handle, &buffer, &period);
    if (error < 0)
        return error;
    pcm->buffer_frames = (int)buffer;
    pcm->period_frames = (int)period;
    return set_start_threshold(pcm);
}

int pcm_open(Pcm *pcm, const char *name)
{
    int error = snd_pcm_open(&pcm->handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (error < 0)
        return error;
    error = configure(pcm);
    if (error < 0)
        pcm_close(pcm);
    return error;
}

void pcm_close(Pcm *pcm)
{
    snd_pcm_close(pcm->handle);
    pcm->handle = nullptr;
}

int pcm_card_number(const Pcm *pcm)
{
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    return snd_pcm_info(pcm->handle, info) < 0 ? -1 : snd_pcm_info_get_card(info);
}

int pcm_least_queue_frames(const Pcm *pcm)
{
    return min_int(max_int(QUEUED_PERIODS * pcm->period_frames, SHORTEST_QUEUE_FRAMES),
                   pcm->buffer_frames);
}

int pcm_least_queue_ms(const Pcm *pcm)
{
    return (pcm_least_queue_frames(pcm) + FRAMES_PER_MS / 2) / FRAMES_PER_MS;
}

const char *pcm_explain(int error)
{
    switch (-error) {
    case KERNEL_ENOTSUPP:
        return "nothing on that HDMI port takes sound";
    case EBUSY:
        return "another program is using it";
    case ENOENT:
        return "there is no card or ALSA device of that name";
    case ENODEV:
        return "it is not connected";
    case ETIMEDOUT:
        return "it has stopped taking sound";
    default:
        return snd_strerror(error);
    }
}
