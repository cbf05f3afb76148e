#include "synth/oscillator.h"

#include "base/rng.h"

constexpr float HALF_TURN = 2147483648.0F;
constexpr uint32_t QUARTER_TURN = 1U << 30;
constexpr float HIGHEST_HZ = SYNTH_RATE / 4.0F;

/* The phases of four neighbouring samples. */
typedef struct {
    UnsignedQuad phase;
    uint32_t stride;
    float per_sample; /* how far position() moves */
} Sweep;

Oscillator oscillator_start(uint32_t seed)
{
    Oscillator oscillator = {};
    Rng rng = {seed};
    for (int lane = 0; lane < 4; lane++)
        oscillator.noise[lane] = rng_next(&rng) | 1; /* xorshift sticks at zero */
    return oscillator;
}

/* Maps a phase to a ramp that rises from 0 to 1 in half a turn, and then from -1 to 0. */
static inline Quad position(UnsignedQuad phase)
{
    return __builtin_convertvector((IntQuad)phase, Quad) * (1 / HALF_TURN);
}

/* Folds that ramp into a triangle wave. */
static inline Quad zigzag(UnsignedQuad phase)
{
    return 2 * quad_abs(position(phase + QUARTER_TURN)) - 1;
}

static inline Quad sine(UnsignedQuad phase)
{
    Quad x = zigzag(phase);
    Quad square = x * x;
    return x * (1.570320F - square * (0.642113F - square * 0.071860F));
}

/* Returns 1 where x is 1 or -1, falling to 0 at `width` from there. */
static inline Quad nearness_to_edge(Quad x, float width)
{
    return quad_above_zero(quad_abs(x) * (1 / width) + (1 - 1 / width));
}

/* A saw wave whose jump is smoothed by a polynomial band-limited step (PolyBLEP). */
static inline Quad saw(UnsignedQuad phase, float per_sample)
{
    Quad x = position(phase);
    Quad near = nearness_to_edge(x, per_sample);
    return x - quad_times_sign(near * near, x);
}

static void render_sine(Sweep sweep, Block *out)
{
    for (int i = 0; i < BLOCK_QUADS; i++, sweep.phase += sweep.stride)
        out->quads[i] = sine(sweep.phase);
}

static void render_fm_sine(Sweep sweep, const Tone *tone, Block *out)
{
    UnsignedQuad modulator = sweep.phase * (uint32_t)tone->fm_ratio;
    uint32_t modulator_stride = sweep.stride * (uint32_t)tone->fm_ratio;
    /* The depth is a quarter of the phase shift, so that it fits in an int. */
    float depth = tone->fm_turns * QUARTER_TURN;
    for (int i = 0; i < BLOCK_QUADS;
         i++, sweep.phase += sweep.stride, modulator += modulator_stride) {
        IntQuad bend = __builtin_convertvector(sine(modulator) * depth, IntQuad);
        out->quads[i] = sine(sweep.phase + 4 * (UnsignedQuad)bend);
    }
}

/* The triangle's corners are rounded by the integral of the saw's step. */
static void render_triangle(Sweep sweep, Block *out)
{
    float per_sample = 2 * sweep.per_sample;
    for (int i = 0; i < BLOCK_QUADS; i++, sweep.phase += sweep.stride) {
        Quad x = zigzag(sweep.phase);
        Quad near = nearness_to_edge(x, per_sample);
        out->quads[i] = 1.15F * (x - quad_times_sign(near * near * near * (per_sample / 3), x));
    }
}

/* The difference of two saws has no offset at any width. */
static void render_square(Sweep sweep, int width, Block *out)
{
    uint32_t lag = UINT32_MAX / 100 * (uint32_t)width;
    for (int i = 0; i < BLOCK_QUADS; i++, sweep.phase += sweep.stride)
        out->quads[i] =
            0.62F * (saw(sweep.phase, sweep.per_sample) - saw(sweep.phase + lag, sweep.per_sample));
}

static void render_saw(Sweep sweep, Block *out)
{
    for (int i = 0; i < BLOCK_QUADS; i++, sweep.phase += sweep.stride)
        out->quads[i] = saw(sweep.phase, sweep.per_sample);
}

static void render_noise(Oscillator *oscillator, Block *out)
{
    UnsignedQuad bits = oscillator->noise;
    for (int i = 0; i < BLOCK_QUADS; i++) {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        out->quads[i] = position(bits);
    }
    oscillator->noise = bits;
}

void oscillator_render(Oscillator *oscillator, const Tone *tone, Block *out)
{
    float per_sample = min_float(tone->hz, HIGHEST_HZ) * (2.0F / SYNTH_RATE);
    uint32_t step = (uint32_t)(int32_t)(per_sample * HALF_TURN);
    Sweep sweep = {oscillator->phase + (UnsignedQuad){0, step, 2 * step, 3 * step}, 4 * step,
                   per_sample};
    oscillator->phase += BLOCK_FRAMES * step;

    if (tone->wave == WAVE_NOISE)
        render_noise(oscillator, out);
    else if (tone->wave == WAVE_SAW)
        render_saw(sweep, out);
    else if (tone->wave == WAVE_SQUARE)
        render_square(sweep, tone->width ? tone->width : 50, out);
    else if (tone->wave == WAVE_TRIANGLE)
        render_triangle(sweep, out);
    else if (tone->fm_ratio)
        render_fm_sine(sweep, tone, out);
    else
        render_sine(sweep, out);
}
