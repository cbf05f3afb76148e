#include "sand/region.h"

/* Spreads the seeds both ways along their runs in `within`, doubling the stride each time. */
static RowMask fill_runs(RowMask seeds, RowMask within)
{
    RowMask open_left = within;
    RowMask open_right = within;
    for (int stride = 1;; stride = min_int(2 * stride, 32)) {
        RowMask reached = mask_or(mask_and(mask_leftwards(seeds, stride), open_left),
                                  mask_and(mask_rightwards(seeds, stride), open_right));
        if (!mask_any(mask_without(reached, seeds)))
            return seeds;
        seeds = mask_or(seeds, reached);
        if (stride < 32) {
            open_left = mask_and(open_left, mask_leftwards(open_left, stride));
            open_right = mask_and(open_right, mask_rightwards(open_right, stride));
        }
    }
}

/* Adds what is joined to the seeds of row y. A row waits its turn at most once at a time. */
static void flood(Region *found, const Region *within, int y, RowMask seeds)
{
    uint8_t waiting[GRID_HEIGHT] = {(uint8_t)y};
    bool is_waiting[GRID_HEIGHT] = {false};
    found->rows[y] = mask_or(found->rows[y], seeds);
    for (int count = 1; count > 0;) {
        y = waiting[--count];
        is_waiting[y] = false;
        RowMask row = found->rows[y] = fill_runs(found->rows[y], within->rows[y]);
        for (int next = y ? y - 1 : 1; next <= y + 1 && next < GRID_HEIGHT; next += 2) {
            RowMask fresh = mask_without(mask_and(row, within->rows[next]), found->rows[next]);
            if (!mask_any(fresh))
                continue;
            found->rows[next] = mask_or(found->rows[next], fresh);
            if (!is_waiting[next])
                waiting[count++] = (uint8_t)next;
            is_waiting[next] = true;
        }
    }
}

void region_from_cell(Region *found, const Region *within, Point cell)
{
    *found = (Region){};
    flood(found, within, cell.y, mask_span(cell.x, 1));
}

void region_from_column(Region *found, const Region *within, int x)
{
    *found = (Region){};
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (mask_has(&within->rows[y], x) && !mask_has(&found->rows[y], x))
            flood(found, within, y, mask_span(x, 1));
}

void region_grow(Region *region, const Region *within)
{
    RowMask above = {{0, 0}};
    for (int y = 0; y < GRID_HEIGHT; y++) {
        RowMask row = region->rows[y];
        RowMask touching = mask_or(mask_beside(row, 1), above);
        if (y + 1 < GRID_HEIGHT)
            touching = mask_or(touching, region->rows[y + 1]);
        RowMask allowed = within ? within->rows[y] : mask_first(GRID_WIDTH);
        region->rows[y] = mask_or(row, mask_and(touching, allowed));
        above = row;
    }
}

int region_count(const Region *region)
{
    int count = 0;
    for (int y = 0; y < GRID_HEIGHT; y++)
        count += mask_count(region->rows[y]);
    return count;
}

Rect region_bounds(const Region *region)
{
    RowMask columns = {{0, 0}};
    int top = GRID_HEIGHT;
    int bottom = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        if (!mask_any(region->rows[y]))
            continue;
        columns = mask_or(columns, region->rows[y]);
        top = min_int(top, y);
        bottom = y;
    }
    if (!mask_any(columns))
        return (Rect){};
    int left = mask_leftmost(columns);
    return (Rect){left, top, mask_rightmost(columns) - left + 1, bottom - top + 1};
}

static int add_spanning_groups(Region *found, const Region *colour, int least)
{
    Region from_left;
    region_from_column(&from_left, colour, 0);
    int groups = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        if (!mask_has(&from_left.rows[y], GRID_WIDTH - 1))
            continue;
        Region group;
        region_from_cell(&group, colour, (Point){GRID_WIDTH - 1, y});
        bool counts = region_count(&group) >= least;
        groups += counts;
        for (int row = 0; row < GRID_HEIGHT; row++) {
            from_left.rows[row] = mask_without(from_left.rows[row], group.rows[row]);
            if (counts)
                found->rows[row] = mask_or(found->rows[row], group.rows[row]);
        }
    }
    return groups;
}

int region_spanning(Region *found, const GrainGrid *grid, int least)
{
    *found = (Region){};
    int groups = 0;
    for (int colour = 1; colour <= GRAIN_COLOURS; colour++)
        groups += add_spanning_groups(found, grain_grid_colour(grid, colour), least);
    return groups;
}
