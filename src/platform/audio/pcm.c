#include "platform/audio/pcm.h"

#include "synth/signal.h"

constexpr int FRAMES_PER_MS = SYNTH_RATE / 1000;
constexpr int PERIODS = 3;           /* of 10 ms, the shortest that a Pi's jack can play */
constexpr int KERNEL_ENOTSUPP = 524; /* vc4 lets it out, and the C library has no words for it */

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

static int set_sizes(snd_pcm_t *handle, snd_pcm_hw_params_t *params, int buffer_ms)
{
    snd_pcm_uframes_t buffer = (snd_pcm_uframes_t)buffer_ms * FRAMES_PER_MS;
    snd_pcm_uframes_t period = buffer / PERIODS;
    snd_pcm_uframes_t most = buffer;
    unsigned fewest = 2;
    /* A card may refuse either limit, which leaves the parameters as they were. */
    snd_pcm_hw_params_set_periods_min(handle, params, &fewest, nullptr);
    snd_pcm_hw_params_set_buffer_size_max(handle, params, &most);
    int error = snd_pcm_hw_params_set_period_size_near(handle, params, &period, nullptr);
    return error < 0 ? error : snd_pcm_hw_params_set_buffer_size_near(handle, params, &buffer);
}

/* Left alone, it would start on its first frame and underrun at once. */
static int start_when_full(const Pcm *pcm)
{
    snd_pcm_sw_params_t *params;
    snd_pcm_sw_params_alloca(&params);
    int whole_periods = pcm->buffer_frames - pcm->buffer_frames % pcm->period_frames;
    int error = snd_pcm_sw_params_current(pcm->handle, params);
    if (error >= 0)
        error = snd_pcm_sw_params_set_start_threshold(pcm->handle, params,
                                                      (snd_pcm_uframes_t)whole_periods);
    return error < 0 ? error : snd_pcm_sw_params(pcm->handle, params);
}

static int configure(Pcm *pcm, int buffer_ms)
{
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    snd_pcm_uframes_t buffer, period;
    int error = set_format(pcm->handle, params);
    if (error >= 0)
        error = set_sizes(pcm->handle, params, buffer_ms);
    if (error >= 0)
        error = snd_pcm_hw_params(pcm->handle, params);
    if (error >= 0)
        error = snd_pcm_get_params(pcm->handle, &buffer, &period);
    if (error < 0)
        return error;
    pcm->buffer_frames = (int)buffer;
    pcm->period_frames = (int)period;
    return start_when_full(pcm);
}

int pcm_open(Pcm *pcm, const char *name, int buffer_ms)
{
    int error = snd_pcm_open(&pcm->handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (error < 0)
        return error;
    error = configure(pcm, buffer_ms);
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

int pcm_buffer_ms(const Pcm *pcm)
{
    return (pcm->buffer_frames + FRAMES_PER_MS / 2) / FRAMES_PER_MS;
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
    case EPIPE:
        return "it keeps running out of sound";
    default:
        return snd_strerror(error);
    }
}
