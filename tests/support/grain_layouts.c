#include "support/grain_layouts.h"

#include <string.h>

#include "sand/grain_step.h"
#include "support/plain_grains.h"
#include "support/unit.h"

void grains_fill(GrainGrid *grid, Rect rect, int colour)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            grain_grid_set(grid, x, y, grain_make(colour, 0, 1));
}

void grains_layer(GrainGrid *grid, int top, int rows, int colour)
{
    grains_fill(grid, (Rect){0, top, GRID_WIDTH, rows}, colour);
}

void grains_scatter(GrainGrid *grid, Rng *rng, int percent, int colours)
{
    memset(grid, 0, sizeof *grid);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            int colour = rng_between(rng, 1, colours);
            if (rng_chance(rng, percent))
                grain_grid_set(grid, x, y, grain_from_noise(colour, hash_noise(rng->state)));
        }
}

int grains_count(const GrainGrid *grid, int colour)
{
    return region_count(grain_grid_colour(grid, colour));
}

int grains_settle(GrainGrid *grid, Rng *rng)
{
    int steps = 0;
    for (; !grain_grid_is_at_rest(grid); steps++) {
        assert_true(steps < 5000);
        grain_step(grid, rng);
    }
    return steps;
}

void grains_assert_step_is_plain(GrainGrid *grid, Rng *rng)
{
    static PlainGrains plain;
    Rng plain_rng = *rng;
    plain_grains_copy(&plain, grid);
    plain_grains_step(&plain, &plain_rng);
    grain_step(grid, rng);
    assert_true(memcmp(grid->grains, plain.grains, sizeof plain.grains) == 0);
    assert_int_equal(rng->state, plain_rng.state);
}
