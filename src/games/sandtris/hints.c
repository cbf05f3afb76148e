#include "games/sandtris/hints.h"

#include "sand/region.h"

/* Each side grows by this much, so gaps of up to three grains are found. */
constexpr int GAP_REACH = 2;

static void add_rims(Region *rims, const Region *left, const Region *right)
{
    RowMask above = {{0, 0}};
    for (int y = 0; y < GRID_HEIGHT; y++) {
        RowMask row = mask_or(left->rows[y], right->rows[y]);
        rims->rows[y] = mask_or(rims->rows[y], mask_without(row, above));
        above = row;
    }
}

static void add_gaps(Region *gaps, Region *left, Region *right, const Region *colour)
{
    Rect from_left = region_bounds(left);
    Rect from_right = region_bounds(right);
    if (!from_left.width || !from_right.width || from_left.width == GRID_WIDTH ||
        !rect_overlaps(rect_inset(from_left, -2 * GAP_REACH), from_right))
        return;
    for (int step = 0; step < GAP_REACH; step++) {
        region_grow(left, nullptr);
        region_grow(right, nullptr);
    }
    for (int y = 0; y < GRID_HEIGHT; y++) {
        RowMask near_both = mask_and(left->rows[y], right->rows[y]);
        gaps->rows[y] = mask_or(gaps->rows[y], mask_without(near_both, colour->rows[y]));
    }
}

void sandtris_hints_add(Hints *hints, const GrainGrid *grid, int colour)
{
    const Region *grains = grain_grid_colour(grid, colour);
    Region left, right;
    region_from_column(&left, grains, 0);
    region_from_column(&right, grains, GRID_WIDTH - 1);
    add_rims(&hints->rims, &left, &right);
    add_gaps(&hints->gaps, &left, &right, grains);
}
