#include "synth/voice.h"

#include "base/maths.h"

constexpr int SHORTEST_ATTACK_MS = 2;
constexpr int SHORTEST_FALL_MS = 8;
constexpr int VIBRATO_PERIOD_MS = 185;
constexpr int VIBRATO_GROWTH_MS = 450;
constexpr int GUST_PERIOD_MS = 3700;

static float sine_of_turns(float turns)
{
    return (float)fixed_sin((uint32_t)(turns * FULL_TURN)) * (1.0F / FIXED_ONE);
}

void voice_start(Voice *voice, const Note *note, uint32_t seed)
{
    *voice = (Voice){.oscillator = oscillator_start(seed), .note = *note, .sounding = true};
    Patch *patch = &voice->note.patch;
    patch->attack_ms = max_int(patch->attack_ms, SHORTEST_ATTACK_MS);
    patch->decay_ms = max_int(patch->decay_ms, SHORTEST_FALL_MS);
    patch->release_ms = max_int(patch->release_ms, SHORTEST_FALL_MS);

    /* The pan keeps the power constant, and a hard pan leaves the far side silent. */
    float pan = per_cent(clamp_int(patch->pan, PAN_LEFT, PAN_RIGHT));
    voice->left = sine_of_turns((1 - pan) / 8);
    voice->right = sine_of_turns((1 + pan) / 8);
}

/* Returns a curve that falls from 1 to 0 over `length_ms`, and levels out as it ends. */
static float fall(float elapsed_ms, int length_ms)
{
    if (elapsed_ms >= (float)length_ms)
        return 0;
    if (elapsed_ms <= 0)
        return 1;
    float left = 1 - elapsed_ms / (float)length_ms;
    return left * left;
}

void voice_release(Voice *voice, int release_ms)
{
    Note *note = &voice->note;
    if (voice->age_ms >= note->held_ms) {
        if (note->held_ms + (float)(note->patch.release_ms - release_ms) <= voice->age_ms)
            return;
        note->strength *= fall(voice->age_ms - note->held_ms, note->patch.release_ms);
    }
    note->held_ms = voice->age_ms;
    note->patch.release_ms = release_ms;
}

/* Returns the envelope without its attack, which is zero once the note is over. */
static float body(const Note *note, float age_ms)
{
    const Patch *patch = &note->patch;
    float sustain = per_cent(patch->sustain);
    float decay = fall(age_ms - (float)patch->attack_ms, patch->decay_ms);
    return (sustain + (1 - sustain) * decay) * fall(age_ms - note->held_ms, patch->release_ms);
}

static float slid_semitones(const Patch *patch, float age_ms)
{
    if (!patch->slide)
        return 0;
    return (float)patch->slide * min_float(age_ms / (float)(patch->attack_ms + patch->decay_ms), 1);
}

static Tone tone_at(const Note *note, float age_ms)
{
    const Patch *patch = &note->patch;
    float semitones = (float)(note->pitch - 69) + per_cent(patch->cents) +
                      slid_semitones(patch, age_ms) +
                      (float)patch->bend * fall(age_ms, patch->bend_ms);
    if (patch->vibrato)
        semitones += per_cent(patch->vibrato) * (1 - fall(age_ms, VIBRATO_GROWTH_MS)) *
                     sine_of_turns(age_ms * (1.0F / VIBRATO_PERIOD_MS));
    return (Tone){
        .wave = patch->wave,
        .hz = 440 * power_of_two(semitones * (1.0F / 12)),
        .width = patch->width,
        .fm_ratio = patch->fm_ratio,
        .fm_turns = patch->fm_ratio ? per_cent(patch->fm_depth) * fall(age_ms, patch->sweep_ms) : 0,
    };
}

static float cutoff_at(const Note *note, float age_ms)
{
    const Patch *patch = &note->patch;
    float semitones = note->brightness + slid_semitones(patch, age_ms) +
                      (float)patch->sweep * fall(age_ms, patch->sweep_ms);
    if (patch->gust) {
        float turns = age_ms * (1.0F / GUST_PERIOD_MS);
        semitones +=
            (float)patch->gust * (0.7F * sine_of_turns(turns) + 0.3F * sine_of_turns(turns * 2.7F));
    }
    return (float)patch->cutoff_hz * power_of_two(semitones * (1.0F / 12));
}

typedef struct {
    Ramp gain;
    float left, right, echo;
} Sends;

static inline void send(Sends *sends, Quad sample, Bus *bus, int at)
{
    sample *= ramp_next(&sends->gain);
    bus->left.quads[at] += sample * sends->left;
    bus->right.quads[at] += sample * sends->right;
    bus->echo.quads[at] += sample * sends->echo;
}

/* One loop filters and mixes, so the mixing overlaps the filter's wait for its last output. */
static void send_filtered(Sends sends, const Block *wave, Voice *voice, Bus *restrict bus)
{
    bool high_pass = voice->note.patch.high_pass;
    Quad low = voice->filter.output;
    for (int i = 0; i < BLOCK_QUADS; i++) {
        low = filter_next(&voice->filter, low, wave->quads[i]);
        send(&sends, high_pass ? wave->quads[i] - low : low, bus, i);
    }
    voice->filter.output = low;
}

static void send_plain(Sends sends, const Block *wave, Bus *restrict bus)
{
    for (int i = 0; i < BLOCK_QUADS; i++)
        send(&sends, wave->quads[i], bus, i);
}

void voice_render(Voice *voice, float volume, Bus *bus)
{
    const Note *note = &voice->note;
    const Patch *patch = &note->patch;
    Block wave;
    Tone tone = tone_at(note, voice->age_ms);
    oscillator_render(&voice->oscillator, &tone, &wave);
    if (patch->cutoff_hz) {
        filter_tune(&voice->filter, cutoff_at(note, voice->age_ms), patch->resonance);
        if (patch->wave == WAVE_NOISE && !patch->high_pass)
            volume *= voice->filter.noise_gain * 0.75F;
    }

    voice->age_ms += BLOCK_MS;
    voice->loudness = per_cent(patch->level) * note->strength * body(note, voice->age_ms);
    voice->sounding = voice->loudness > 0;
    float gain = voice->loudness * volume * min_float(voice->age_ms / (float)patch->attack_ms, 1);
    Sends sends = {ramp_between(voice->gain, gain), voice->left, voice->right,
                   per_cent(patch->echo)};
    voice->gain = gain;
    if (patch->cutoff_hz)
        send_filtered(sends, &wave, voice, bus);
    else
        send_plain(sends, &wave, bus);
}
