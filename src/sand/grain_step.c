#include "sand/grain_step.h"

#include "base/maths.h"

/* Gives those grains in `cells` that have at least that reach. */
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

static RowMask movable_grains(const GrainGrid *grid, int y)
{
    RowMask filled = grid->filled.rows[y];
    RowMask below = grid->filled.rows[y + 1];
    RowMask drops = mask_without(mask_first(GRID_WIDTH), below);
    RowMask movable = mask_without(filled, below);
    RowMask from_left = drops;
    RowMask from_right = drops;
    for (int reach = 1; reach <= GRAIN_MAX_REACH; reach++) {
        from_left = mask_leftwards(from_left, 1);
        from_right = mask_rightwards(from_right, 1);
        RowMask near = mask_and(filled, mask_or(from_left, from_right));
        if (reach > 1)
            near = reaching(grid->grains[y], mask_without(near, movable), reach);
        movable = mask_or(movable, near);
        from_left = mask_without(from_left, filled);
        from_right = mask_without(from_right, filled);
    }
    return movable;
}

/* Gives the column where a roll to that side ends, or -1 if the grain cannot roll. */
static int roll_end(const GrainGrid *grid, int x, int y, int side)
{
    for (int left = grain_reach(grid->grains[y][x]); left > 0; left--) {
        x += side;
        if (x < 0 || x >= GRID_WIDTH)
            return -1;
        if (!grid->grains[y + 1][x])
            return x;
        if (grid->grains[y][x])
            return -1;
    }
    return -1;
}

static void take_turn(GrainGrid *grid, int x, int y, Rng *rng)
{
    int to = x;
    if (grid->grains[y + 1][x]) {
        int side = rng_bit(rng) ? 1 : -1;
        to = roll_end(grid, x, y, side);
        if (to < 0 && rng_bit(rng))
            to = roll_end(grid, x, y, -side);
        if (to < 0)
            return;
    }
    Grain grain = grid->grains[y][x];
    Region *coloured = &grid->coloured[grain_colour(grain) - 1];
    grid->grains[y][x] = 0;
    grid->grains[y + 1][to] = grain;
    mask_flip(&grid->filled.rows[y], x);
    mask_flip(&grid->filled.rows[y + 1], to);
    mask_flip(&coloured->rows[y], x);
    mask_flip(&coloured->rows[y + 1], to);
}

static void move_row(GrainGrid *grid, int y, RowMask movable, Rng *rng)
{
    /* Each grain joins the order at a random place, which shuffles it as it is listed. */
    uint8_t order[GRID_WIDTH];
    order[0] = (uint8_t)mask_take_leftmost(&movable);
    int count = 1;
    for (; mask_any(movable); count++) {
        int place = rng_below(rng, count + 1);
        order[count] = 0;
        order[count] = order[place];
        order[place] = (uint8_t)mask_take_leftmost(&movable);
    }
    for (int i = 0; i < count; i++)
        take_turn(grid, order[i], y, rng);
}

void grain_step(GrainGrid *grid, Rng *rng)
{
    Rng stream = *rng;
    int top = grid->moving_top;
    int y = min_int(grid->moving_end, GRID_HEIGHT - 1) - 1;
    int moved_top = 0;
    int moved_end = 0;
    for (; y >= top; y--) {
        RowMask movable = movable_grains(grid, y);
        if (!mask_any(movable))
            continue;
        move_row(grid, y, movable, &stream);
        moved_top = y;
        moved_end = max_int(moved_end, y + 2);
        top = clamp_int(y - 1, 0, top);
    }
    grid->moving_top = moved_top;
    grid->moving_end = moved_end;
    *rng = stream;
}
