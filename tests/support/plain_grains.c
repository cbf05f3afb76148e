#include "support/plain_grains.h"

#include <string.h>

constexpr int NOWHERE = -1;

void plain_grains_copy(PlainGrains *plain, const GrainGrid *grid)
{
    memcpy(plain->grains, grid->grains, sizeof plain->grains);
}

static int drop_on_side(const PlainGrains *plain, int x, int y, int side)
{
    for (int distance = 1; distance <= grain_reach(plain->grains[y][x]); distance++) {
        int column = x + side * distance;
        if (column < 0 || column >= GRID_WIDTH)
            break;
        if (!plain->grains[y + 1][column])
            return column;
        if (plain->grains[y][column])
            break;
    }
    return NOWHERE;
}

static bool can_move(const PlainGrains *plain, int x, int y)
{
    return plain->grains[y][x] &&
           (!plain->grains[y + 1][x] || drop_on_side(plain, x, y, -1) != NOWHERE ||
            drop_on_side(plain, x, y, 1) != NOWHERE);
}

static int destination(const PlainGrains *plain, int x, int y, Rng *rng)
{
    if (!plain->grains[y + 1][x])
        return x;
    int side = rng_bit(rng) ? 1 : -1;
    int first = drop_on_side(plain, x, y, side);
    if (first != NOWHERE || !rng_bit(rng))
        return first;
    return drop_on_side(plain, x, y, -side);
}

static void shuffle_and_move(PlainGrains *plain, int y, int columns[], int count, Rng *rng)
{
    for (int i = 1; i < count; i++) {
        int other = rng_below(rng, i + 1);
        int column = columns[i];
        columns[i] = columns[other];
        columns[other] = column;
    }
    for (int i = 0; i < count; i++) {
        int x = columns[i];
        int to = plain->grains[y][x] ? destination(plain, x, y, rng) : NOWHERE;
        if (to != NOWHERE) {
            plain->grains[y + 1][to] = plain->grains[y][x];
            plain->grains[y][x] = 0;
        }
    }
}

void plain_grains_step(PlainGrains *plain, Rng *rng)
{
    for (int y = GRID_HEIGHT - 2; y >= 0; y--) {
        int columns[GRID_WIDTH];
        int count = 0;
        for (int x = 0; x < GRID_WIDTH; x++)
            if (can_move(plain, x, y))
                columns[count++] = x;
        shuffle_and_move(plain, y, columns, count, rng);
    }
}
