#include "support/plain_tumble.h"

#include <string.h>

constexpr int NOWHERE = -1;

void plain_heap_copy(PlainHeap *plain, const Heap *heap)
{
    memcpy(plain->grains, heap->grains, sizeof plain->grains);
}

static int drop_on_side(const PlainHeap *plain, int x, int y, int side)
{
    for (int distance = 1; distance <= grain_reach(plain->grains[y][x]); distance++) {
        int column = x + side * distance;
        if (column < 0 || column >= HEAP_WIDTH)
            break;
        if (!plain->grains[y + 1][column])
            return column;
        if (plain->grains[y][column])
            break;
    }
    return NOWHERE;
}

static bool can_move(const PlainHeap *plain, int x, int y)
{
    return plain->grains[y][x] &&
           (!plain->grains[y + 1][x] || drop_on_side(plain, x, y, -1) != NOWHERE ||
            drop_on_side(plain, x, y, 1) != NOWHERE);
}

static int destination(const PlainHeap *plain, int x, int y, Rng *rng)
{
    if (!plain->grains[y + 1][x])
        return x;
    int side = rng_bit(rng) ? 1 : -1;
    int first = drop_on_side(plain, x, y, side);
    if (first != NOWHERE || !rng_bit(rng))
        return first;
    return drop_on_side(plain, x, y, -side);
}

static void shuffle_and_move(PlainHeap *plain, int y, int columns[], int count, Rng *rng)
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

void plain_tumble_step(PlainHeap *plain, Rng *rng)
{
    for (int y = HEAP_HEIGHT - 2; y >= 0; y--) {
        int columns[HEAP_WIDTH];
        int count = 0;
        for (int x = 0; x < HEAP_WIDTH; x++)
            if (can_move(plain, x, y))
                columns[count++] = x;
        shuffle_and_move(plain, y, columns, count, rng);
    }
}

void plain_tumble_whole_rows(PlainHeap *plain, Rng *rng)
{
    Rng stream = *rng;
    int columns[HEAP_WIDTH];
    for (int x = 0; x < HEAP_WIDTH; x++)
        columns[x] = x;
    for (int y = HEAP_HEIGHT - 2; y >= 0; y--)
        shuffle_and_move(plain, y, columns, HEAP_WIDTH, &stream);
    *rng = stream;
}
