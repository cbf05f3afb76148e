#include "synth/limiter.h"

/* This much of a gain reduction is left after a block, so it halves in 110 ms. */
constexpr float RECOVERY = 0.99F;
constexpr float INAUDIBLE = 1e-4F;

static Quad quad_max(Quad a, Quad b)
{
    IntQuad a_wins = a > b;
    return (Quad)(((IntQuad)a & a_wins) | ((IntQuad)b & ~a_wins));
}

static float room_in(const Bus *bus)
{
    Quad peaks = {1, 1, 1, 1};
    for (int i = 0; i < BLOCK_QUADS; i++)
        peaks =
            quad_max(peaks, quad_max(quad_abs(bus->left.quads[i]), quad_abs(bus->right.quads[i])));
    return 1 / max_float(max_float(peaks[0], peaks[1]), max_float(peaks[2], peaks[3]));
}

static void interleave(const Limiter *limiter, Ramp gain, int16_t *restrict stereo)
{
    for (int i = 0; i < BLOCK_QUADS; i++) {
        Quad now = ramp_next(&gain);
        IntQuad left = __builtin_convertvector(limiter->left.quads[i] * now, IntQuad);
        IntQuad right = __builtin_convertvector(limiter->right.quads[i] * now, IntQuad);
        for (int lane = 0; lane < 4; lane++) {
            *stereo++ = (int16_t)left[lane];
            *stereo++ = (int16_t)right[lane];
        }
    }
}

void limiter_render(Limiter *limiter, const Bus *bus, float volume,
                    int16_t stereo[2 * BLOCK_FRAMES])
{
    /* The gain is low enough for the held block at both ends of its ramp, so no sample clips. */
    float room = room_in(bus);
    float recovered = limiter->reduction > INAUDIBLE ? limiter->reduction * RECOVERY : 0;
    limiter->reduction = max_float(recovered, max_float(1 - room, limiter->held_excess));
    float gain = (1 - limiter->reduction) * volume * LIMITER_CEILING;
    interleave(limiter, ramp_between(limiter->gain, gain), stereo);

    limiter->gain = gain;
    limiter->held_excess = 1 - room;
    limiter->left = bus->left;
    limiter->right = bus->right;
}
