#include "sand/tumble.h"

#include "base/maths.h"

/* Of the grains in `cells`, those with at least that reach. */
static inline RowMask reaching(const Grain *row, RowMask cells, int reach)
{
    RowMask found = {{0, 0}};
    for (int word = 0; word < 2; word++)
        for (uint64_t bits = cells.words[word]; bits; bits &= bits - 1) {
            Grain grain = row[word * 64 + __builtin_ctzll(bits)];
            found.words[word] |= grain_reach(grain) >= reach ? bits & -bits : 0;
        }
    return found;
}

static RowMask movable_grains(const Heap *heap, int y)
{
    RowMask filled = heap->filled.rows[y];
    RowMask below = heap->filled.rows[y + 1];
    RowMask drops = mask_without(mask_first(HEAP_WIDTH), below);
    RowMask movable = mask_without(filled, below);
    RowMask from_left = drops;
    RowMask from_right = drops;
    for (int reach = 1; reach <= GRAIN_MAX_REACH; reach++) {
        from_left = mask_leftwards(from_left, 1);
        from_right = mask_rightwards(from_right, 1);
        RowMask near = mask_and(filled, mask_or(from_left, from_right));
        if (reach > 1)
            near = reaching(heap->grains[y], mask_without(near, movable), reach);
        movable = mask_or(movable, near);
        from_left = mask_without(from_left, filled);
        from_right = mask_without(from_right, filled);
    }
    return movable;
}

/* The column where a roll to that side ends, or -1. */
static int roll_end(const Heap *heap, int x, int y, int side)
{
    for (int left = grain_reach(heap->grains[y][x]); left > 0; left--) {
        x += side;
        if (x < 0 || x >= HEAP_WIDTH)
            return -1;
        if (!heap->grains[y + 1][x])
            return x;
        if (heap->grains[y][x])
            return -1;
    }
    return -1;
}

static void take_turn(Heap *heap, int x, int y, Rng *rng)
{
    int to = x;
    if (heap->grains[y + 1][x]) {
        int side = rng_bit(rng) ? 1 : -1;
        to = roll_end(heap, x, y, side);
        if (to < 0 && rng_bit(rng))
            to = roll_end(heap, x, y, -side);
        if (to < 0)
            return;
    }
    Grain grain = heap->grains[y][x];
    Region *coloured = &heap->coloured[grain_colour(grain) - 1];
    heap->grains[y][x] = 0;
    heap->grains[y + 1][to] = grain;
    mask_flip(&heap->filled.rows[y], x);
    mask_flip(&heap->filled.rows[y + 1], to);
    mask_flip(&coloured->rows[y], x);
    mask_flip(&coloured->rows[y + 1], to);
}

static void move_row(Heap *heap, int y, RowMask movable, Rng *rng)
{
    /* Each grain joins the order at a random place, which shuffles it as it is listed. */
    uint8_t order[HEAP_WIDTH];
    order[0] = (uint8_t)mask_take_leftmost(&movable);
    int count = 1;
    for (; mask_any(movable); count++) {
        int place = rng_below(rng, count + 1);
        order[count] = 0;
        order[count] = order[place];
        order[place] = (uint8_t)mask_take_leftmost(&movable);
    }
    for (int i = 0; i < count; i++)
        take_turn(heap, order[i], y, rng);
}

void tumble_step(Heap *heap, Rng *rng)
{
    Rng stream = *rng;
    int top = heap->restless_top;
    int y = min_int(heap->restless_end, HEAP_HEIGHT - 1) - 1;
    int moved_top = 0;
    int moved_end = 0;
    for (; y >= top; y--) {
        RowMask movable = movable_grains(heap, y);
        if (!mask_any(movable))
            continue;
        move_row(heap, y, movable, &stream);
        moved_top = y;
        moved_end = max_int(moved_end, y + 2);
        top = clamp_int(y - 1, 0, top);
    }
    heap->restless_top = moved_top;
    heap->restless_end = moved_end;
    *rng = stream;
}
