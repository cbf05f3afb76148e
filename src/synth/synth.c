#include "synth/synth.h"

#include <string.h>

#include "base/maths.h"

/* These limit how far each amplitude may move in one block. */
constexpr float VOLUME_STEP = BLOCK_MS / 40;
constexpr float DUCK_STEP = BLOCK_MS / 40;
constexpr float UNDUCK_STEP = BLOCK_MS / 900;

/* Small sounds leave the music alone; an ordinary effect takes it down by 4 dB. */
constexpr float DUCK_THRESHOLD = 0.3F;
constexpr float DEEPEST_DUCK = 0.4F;

void synth_play(Synth *synth, const Cues *cues, const Mix *mix)
{
    synth->mix = *mix;
    for (int i = 0; i < cues->count; i++)
        cue_player_add(&synth->cue_player, cues->items[i]);
}

static float approach(float value, float target, float step_up, float step_down)
{
    return min_float(max_float(target, value - step_down), value + step_up);
}

/* The square makes the steps of a volume setting sound about even. */
static float follow_volume(float amplitude, int setting)
{
    float share = per_cent(clamp_int(setting, 0, 100));
    return approach(amplitude, share * share, VOLUME_STEP, VOLUME_STEP);
}

static void follow_mix(Synth *synth)
{
    synth->volume = follow_volume(synth->volume, synth->mix.volume);
    synth->music_volume = follow_volume(synth->music_volume, synth->mix.music_volume);
    float excess = max_float(voice_pool_loudness(&synth->effects_voices) - DUCK_THRESHOLD, 0);
    synth->ducking =
        approach(synth->ducking, min_float(excess, DEEPEST_DUCK), DUCK_STEP, UNDUCK_STEP);
}

static void render_block(Synth *synth)
{
    Bus bus = {};
    follow_mix(synth);
    sequencer_advance(&synth->sequencer, &synth->mix, &synth->music_voices, &bus);
    cue_player_advance(&synth->cue_player, &synth->effects_voices, &bus);
    voice_pool_render(&synth->music_voices, synth->music_volume * (1 - synth->ducking), &bus);
    voice_pool_render(&synth->effects_voices, 1, &bus);
    echo_render(&synth->echo, &bus);
    limiter_render(&synth->limiter, &bus, synth->volume, synth->block);
    synth->frames_left = BLOCK_FRAMES;
}

void synth_render(Synth *synth, int16_t *stereo, int frames)
{
    while (frames > 0) {
        if (synth->frames_left == 0)
            render_block(synth);
        int count = min_int(frames, synth->frames_left);
        memcpy(stereo, &synth->block[2 * (BLOCK_FRAMES - synth->frames_left)],
               (size_t)count * 2 * sizeof *stereo);
        synth->frames_left -= count;
        stereo += 2 * count;
        frames -= count;
    }
}
