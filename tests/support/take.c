#include "support/take.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

constexpr int FRAMES_PER_MS = SYNTH_RATE / 1000;
constexpr int SLICE_FRAMES = 10 * FRAMES_PER_MS;
constexpr int MOMENT_SLICES = 10;

void take_record(Take *take, Synth *synth, Cue cue, Mix mix, int ms)
{
    int frames = ms * FRAMES_PER_MS;
    int16_t *grown = realloc(take->stereo, (size_t)(take->frames + frames) * 2 * sizeof *grown);
    if (!grown)
        abort();
    synth_play(synth, &(Cues){.items = {cue}, .count = cue.effect != nullptr}, &mix);
    synth_render(synth, grown + 2 * take->frames, frames);
    *take = (Take){grown, take->frames + frames};
}

Take take_of(Cue cue, Mix mix, int ms)
{
    static Synth synth;
    synth = (Synth){};
    /* Lets the volume fade up first. */
    Take take = {};
    take_record(&take, &synth, (Cue){},
                (Mix){.volume = mix.volume, .music_volume = mix.music_volume}, 50);
    take.frames = 0;
    take_record(&take, &synth, cue, mix, ms);
    return take;
}

void take_free(Take take)
{
    free(take.stereo);
}

Take take_part(Take take, int from_ms, int to_ms)
{
    return (Take){take.stereo + 2 * from_ms * FRAMES_PER_MS, (to_ms - from_ms) * FRAMES_PER_MS};
}

static double sample(Take take, int frame, int side)
{
    return take.stereo[2 * frame + side] * (1 / 32768.0);
}

double take_peak(Take take, int side)
{
    int peak = 0;
    for (int i = side; i < 2 * take.frames; i += 2)
        peak = abs(take.stereo[i]) > peak ? abs(take.stereo[i]) : peak;
    return peak / 32768.0;
}

double take_offset(Take take)
{
    int64_t sum = 0;
    for (int i = 0; i < 2 * take.frames; i++)
        sum += take.stereo[i];
    return fabs((double)sum / 32768 / (2 * take.frames));
}

/* Under a Hann window. */
double take_tone(Take take, double hz)
{
    double complex turn = cexp(2 * M_PI * I * hz / SYNTH_RATE), probe = 1;
    double complex window_turn = cexp(2 * M_PI * I / take.frames), window = 1;
    double complex sum = 0;
    for (int i = 0; i < take.frames; i++, probe *= turn, window *= window_turn)
        sum += sample(take, i, TAKE_LEFT) * (1 - creal(window)) * probe;
    return 2 * cabs(sum) / take.frames;
}

double take_sharpest(Take take)
{
    int sharpest = 0;
    for (int i = 4; i < 2 * take.frames; i++) {
        int bend = abs(take.stereo[i] - 2 * take.stereo[i - 2] + take.stereo[i - 4]);
        sharpest = bend > sharpest ? bend : sharpest;
    }
    return sharpest / 32768.0;
}

/* The standard's shelf and high-pass filters, at 48 kHz. */
static double weigh(double x, double state[4])
{
    double y = 1.53512485958697 * x + state[0];
    state[0] = -2.69169618940638 * x + 1.69065929318241 * y + state[1];
    state[1] = 1.19839281085285 * x - 0.73248077421585 * y;
    double z = y + state[2];
    state[2] = -2 * y + 1.99004745483398 * z + state[3];
    state[3] = y - 0.99007225036621 * z;
    return z;
}

static double loudest_run(Take take, int run_slices)
{
    int slices = take.frames / SLICE_FRAMES;
    double *energy_before = calloc((size_t)slices + 1, sizeof *energy_before);
    if (!energy_before)
        abort();
    double states[2][4] = {{0}}, energy = 0, loudest = 0;
    for (int slice = 1; slice <= slices; slice++) {
        for (int i = 2 * (slice - 1) * SLICE_FRAMES; i < 2 * slice * SLICE_FRAMES; i++) {
            double weighed = weigh(sample(take, i / 2, i % 2), states[i % 2]);
            energy += weighed * weighed;
        }
        energy_before[slice] = energy;
        if (slice >= run_slices)
            loudest = fmax(loudest, energy - energy_before[slice - run_slices]);
    }
    free(energy_before);
    return 10 * log10(loudest / (run_slices * SLICE_FRAMES)) - 0.691;
}

double take_loudness(Take take)
{
    return loudest_run(take, take.frames / SLICE_FRAMES);
}

double take_loudest_moment(Take take)
{
    return loudest_run(take, MOMENT_SLICES);
}

double note_hz(double note)
{
    return 440 * exp2((note - 69) / 12);
}
