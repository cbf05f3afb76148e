#include "synth/filter.h"

constexpr float LOWEST_HZ = 40.0F;
constexpr float HIGHEST_HZ = 12000.0F;
constexpr float RADIANS_PER_HZ = 6.2831853F / SYNTH_RATE;
/* A smaller change of cutoff than this is inaudible, so the filter is not retuned for it. */
constexpr float RETUNE_RATIO = 1.02F;

/* Returns the next four outputs of y[n] = a y[n-1] + b y[n-2], given the two before. */
static Quad continue_recurrence(float a, float b, float last, float last_but_one)
{
    float first = a * last + b * last_but_one;
    float second = a * first + b * last;
    float third = a * second + b * first;
    return (Quad){first, second, third, a * third + b * second};
}

static float square_root(float x)
{
    union {
        float value;
        int32_t bits;
    } guess = {x};
    guess.bits = guess.bits / 2 + (127 << 22);
    return (guess.value + x / guess.value) / 2;
}

void filter_tune(Filter *filter, float cutoff_hz, int resonance)
{
    cutoff_hz = min_float(max_float(cutoff_hz, LOWEST_HZ), HIGHEST_HZ);
    if (cutoff_hz < filter->cutoff_hz * RETUNE_RATIO &&
        cutoff_hz * RETUNE_RATIO > filter->cutoff_hz)
        return;
    filter->cutoff_hz = cutoff_hz;

    /* The poles are those of the analogue filter under the bilinear transform: always stable. */
    float half = cutoff_hz * (RADIANS_PER_HZ / 2);
    float tangent = half * (1 + half * half * 0.44F);
    float damping = tangent * (1.4F - 1.25F * per_cent(resonance));
    float scale = 1 / (1 + damping + tangent * tangent);
    float a = 2 * (1 - tangent * tangent) * scale;
    float b = 2 * damping * scale - 1;
    float gain = 1 - a - b;

    filter->from_last = continue_recurrence(a, b, 1, 0);
    filter->from_last_but_one = continue_recurrence(a, b, 0, 1);
    Quad tail = filter->from_last * gain;
    filter->from_input[0] = (Quad){gain, tail[0], tail[1], tail[2]};
    filter->from_input[1] = (Quad){0, gain, tail[0], tail[1]};
    filter->from_input[2] = (Quad){0, 0, gain, tail[0]};
    filter->from_input[3] = (Quad){0, 0, 0, gain};
    filter->noise_gain = square_root((1 + b) * (1 - b + a) / ((1 - b) * gain));
}
