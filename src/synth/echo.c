#include "synth/echo.h"

constexpr float RETURNED = 0.7F;
constexpr float BOUNCED = 0.6F;
/* Keeps a dying echo out of the subnormal numbers, which are very slow on some processors. */
constexpr float FLOOR = 1e-15F;

/* Averages each sample with the three before it. */
static Quad dull(Quad before, Quad now)
{
    Quad one_ago = {before[3], now[0], now[1], now[2]};
    Quad two_ago = {before[2], before[3], now[0], now[1]};
    Quad three_ago = {before[1], before[2], before[3], now[0]};
    return (now + one_ago + two_ago + three_ago) * 0.25F;
}

void echo_render(Echo *echo, Bus *bus)
{
    Quad *left = echo->left[echo->left_at].quads;
    Quad *right = echo->right[echo->right_at].quads;
    for (int i = 0; i < BLOCK_QUADS; i++) {
        bus->left.quads[i] += left[i];
        bus->right.quads[i] += right[i];
        Quad sent = bus->echo.quads[i] * RETURNED + right[i] * BOUNCED + FLOOR;
        right[i] = left[i] * BOUNCED;
        left[i] = dull(echo->last_sent, sent);
        echo->last_sent = sent;
    }
    echo->left_at = (echo->left_at + 1) % ECHO_LEFT_BLOCKS;
    echo->right_at = (echo->right_at + 1) % ECHO_RIGHT_BLOCKS;
}
