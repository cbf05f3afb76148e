/* Coloured grains between two walls, kept both as cells and as row masks. */
#pragma once

#include "base/hash.h"
#include "sand/row_mask.h"

constexpr int GRID_WIDTH = 94;
constexpr int GRID_HEIGHT = 153;

/* Colours run from 1. Grey joins nothing. */
constexpr int GRAIN_COLOURS = 5;
constexpr int GRAIN_GREY = GRAIN_COLOURS + 1;
constexpr int GRAIN_SHADES = 8;
constexpr int GRAIN_MAX_REACH = 3;

/* A grain is its colour, shade and reach (how far it can roll) in one byte. 0 is an empty cell. */
typedef uint8_t Grain;

static inline Grain grain_make(int colour, int shade, int reach)
{
    return (Grain)(colour | shade << 3 | reach << 6);
}

static inline int grain_colour(Grain grain)
{
    return grain & 7;
}

static inline int grain_shade(Grain grain)
{
    return grain >> 3 & 7;
}

static inline int grain_reach(Grain grain)
{
    return grain >> 6;
}

/*
 * Fine colours have grains that roll further, and so settle flatter than the coarse ones. Were all
 * alike, each piece dropped on a central peak would coat it from wall to wall, and always clear.
 */
static inline bool grain_colour_is_fine(int colour)
{
    return colour == 1 || colour == 3 || colour == GRAIN_GREY;
}

/* Makes a grain whose shade and reach are picked by 32 random bits. */
static inline Grain grain_from_noise(int colour, uint32_t noise)
{
    static const uint8_t fine_reaches[] = {1, 1, 1, 2, 3, 3, 3, 3};
    int reach = grain_colour_is_fine(colour) ? fine_reaches[noise >> 29] : 1;
    return grain_make(colour, (int)(noise % GRAIN_SHADES), reach);
}

/* A set of cells. */
typedef struct {
    RowMask rows[GRID_HEIGHT];
} Region;

/* A zeroed grid is empty. Change a grid only through these functions and grain_step. */
typedef struct {
    Grain grains[GRID_HEIGHT][GRID_WIDTH];
    Region filled;
    Region coloured[GRAIN_GREY]; /* see grain_grid_colour */
    int moving_top, moving_end;  /* no grain outside these rows can move */
} GrainGrid;

static inline const Region *grain_grid_colour(const GrainGrid *grid, int colour)
{
    return &grid->coloured[colour - 1];
}

static inline bool grain_grid_is_at_rest(const GrainGrid *grid)
{
    return grid->moving_top == grid->moving_end;
}

/* Replaces whatever is in the cell. */
void grain_grid_set(GrainGrid *grid, int x, int y, Grain grain);

/* Puts the grain in the first empty cell from there up, or in the nearest column that has one. */
void grain_grid_squeeze_in(GrainGrid *grid, int x, int y, Grain grain);

void grain_grid_remove(GrainGrid *grid, const Region *region);

/* Finds the grains that stand on the floor, or on a grain that does. */
void grain_grid_supported(const GrainGrid *grid, Region *supported);

/* Gives the highest row with supported sand, or GRID_HEIGHT. */
int grain_grid_summit(const GrainGrid *grid);

/* Finds the row of each column's highest supported grain, or GRID_HEIGHT. */
void grain_grid_surface(const GrainGrid *grid, int tops[GRID_WIDTH]);

Hash grain_grid_hash(const GrainGrid *grid, Hash hash);
