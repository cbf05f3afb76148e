#include "support/grids.h"

void grids_fill(Dunes *dunes, Rect rect, DunesCell cell)
{
    for (int i = 0; i < rect.width * rect.height; i++)
        dunes_put(dunes, rect.x + i % rect.width, rect.y + i / rect.width, cell);
}

void grids_heap(Dunes *dunes, Point peak)
{
    for (int down = 0; peak.y + down < DUNES_HEIGHT; down++)
        grids_fill(dunes, (Rect){peak.x - down, peak.y + down, 2 * down + 1, 1}, DUNES_SAND);
}

int grids_count(const Dunes *dunes, Rect rect, DunesCell cell)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++)
        count += dunes_at(dunes, rect.x + i % rect.width, rect.y + i / rect.width) == cell;
    return count;
}

int grids_count_sand(const Dunes *dunes)
{
    return grids_count(dunes, (Rect){dunes->left, 0, DUNES_WIDTH, DUNES_HEIGHT}, DUNES_SAND);
}

void grids_scatter(Dunes *dunes, uint32_t seed, int sand_per_cent, int rock_per_cent)
{
    Rng rng = {seed};
    dunes_start(dunes, seed);
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        for (int x = 0; x < DUNES_WIDTH; x++) {
            int roll = rng_below(&rng, 100);
            if (roll < sand_per_cent + rock_per_cent)
                dunes_put(dunes, x, y, roll < sand_per_cent ? DUNES_SAND : DUNES_ROCK);
        }
    }
}
