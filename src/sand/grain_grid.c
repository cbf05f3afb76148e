#include "sand/grain_grid.h"

#include "base/maths.h"

static void flip_masks(GrainGrid *grid, int x, int y, Grain grain)
{
    if (!grain)
        return;
    mask_flip(&grid->filled.rows[y], x);
    mask_flip(&grid->coloured[grain_colour(grain) - 1].rows[y], x);
}

void grain_grid_set(GrainGrid *grid, int x, int y, Grain grain)
{
    flip_masks(grid, x, y, grid->grains[y][x]);
    flip_masks(grid, x, y, grain);
    grid->grains[y][x] = grain;

    int above = max_int(0, y - 1);
    grid->moving_top = grain_grid_is_at_rest(grid) ? above : min_int(grid->moving_top, above);
    grid->moving_end = max_int(grid->moving_end, y + 1);
}

[[nodiscard]] static bool squeeze_into_column(GrainGrid *grid, int x, int y, Grain grain)
{
    if (x < 0 || x >= GRID_WIDTH)
        return false;
    while (y >= 0 && grid->grains[y][x])
        y--;
    if (y >= 0)
        grain_grid_set(grid, x, y, grain);
    return y >= 0;
}

void grain_grid_squeeze_in(GrainGrid *grid, int x, int y, Grain grain)
{
    if (squeeze_into_column(grid, x, y, grain))
        return;
    for (int distance = 0; distance < GRID_WIDTH; distance++)
        if (squeeze_into_column(grid, x - distance, GRID_HEIGHT - 1, grain) ||
            squeeze_into_column(grid, x + distance, GRID_HEIGHT - 1, grain))
            return;
}

void grain_grid_remove(GrainGrid *grid, const Region *region)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (RowMask left = region->rows[y]; mask_any(left);)
            grain_grid_set(grid, mask_take_leftmost(&left), y, 0);
}

void grain_grid_supported(const GrainGrid *grid, Region *supported)
{
    RowMask standing = mask_first(GRID_WIDTH);
    for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
        standing = mask_and(standing, grid->filled.rows[y]);
        supported->rows[y] = standing;
    }
}

int grain_grid_summit(const GrainGrid *grid)
{
    RowMask standing = mask_first(GRID_WIDTH);
    int y = GRID_HEIGHT;
    while (y > 0 && mask_any(standing = mask_and(standing, grid->filled.rows[y - 1])))
        y--;
    return y;
}

void grain_grid_surface(const GrainGrid *grid, int tops[GRID_WIDTH])
{
    RowMask standing = mask_first(GRID_WIDTH);
    for (int y = GRID_HEIGHT - 1; mask_any(standing); y--) {
        RowMask ended = y < 0 ? standing : mask_without(standing, grid->filled.rows[y]);
        standing = mask_without(standing, ended);
        while (mask_any(ended))
            tops[mask_take_leftmost(&ended)] = y + 1;
    }
}

Hash grain_grid_hash(const GrainGrid *grid, Hash hash)
{
    return hash_bytes(hash, grid->grains, sizeof grid->grains);
}
