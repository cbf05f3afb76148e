/* Coloured grains between two walls, kept both as cells and as row masks. */
#pragma once

#include "base/hash.h"
#include "sand/row_mask.h"

constexpr int HEAP_WIDTH = 94;
constexpr int HEAP_HEIGHT = 153;

/* Colours run from 1. Grey joins nothing. */
constexpr int GRAIN_COLOURS = 5;
constexpr int GRAIN_GREY = GRAIN_COLOURS + 1;
constexpr int GRAIN_SHADES = 8;
constexpr int GRAIN_MAX_REACH = 3;

/* Colour, shade and reach (how far it can roll) in one byte; 0 is an empty cell. */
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

/* A grain whose shade and reach are picked by 32 random bits. */
static inline Grain grain_from_noise(int colour, uint32_t noise)
{
    static const uint8_t fine_reaches[] = {1, 1, 1, 2, 3, 3, 3, 3};
    int reach = grain_colour_is_fine(colour) ? fine_reaches[noise >> 29] : 1;
    return grain_make(colour, (int)(noise % GRAIN_SHADES), reach);
}

/* A set of cells. */
typedef struct {
    RowMask rows[HEAP_HEIGHT];
} Region;

/* Zeroed, it is empty. Change it only through these functions and tumble_step. */
typedef struct {
    Grain grains[HEAP_HEIGHT][HEAP_WIDTH];
    Region filled;
    Region coloured[GRAIN_GREY];    /* see heap_colour */
    int restless_top, restless_end; /* no grain outside these rows can move */
} Heap;

static inline const Region *heap_colour(const Heap *heap, int colour)
{
    return &heap->coloured[colour - 1];
}

static inline bool heap_is_at_rest(const Heap *heap)
{
    return heap->restless_top == heap->restless_end;
}

/* Replaces whatever is in the cell. */
void heap_set(Heap *heap, int x, int y, Grain grain);

/* Puts it in the first empty cell from there up, or in the nearest column that has one. */
void heap_squeeze_in(Heap *heap, int x, int y, Grain grain);

void heap_remove(Heap *heap, const Region *region);

/* The grains that stand on the floor, or on one that does. */
void heap_supported(const Heap *heap, Region *supported);

/* The highest row with supported sand, or HEAP_HEIGHT. */
int heap_summit(const Heap *heap);

/* The row of each column's highest supported grain, or HEAP_HEIGHT. */
void heap_surface(const Heap *heap, int tops[HEAP_WIDTH]);

Hash heap_hash(const Heap *heap, Hash hash);
