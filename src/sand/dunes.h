/*
 * A scrolling window of empty, sand and rock cells, a bit a cell. Each step is exactly a bottom-up
 * scan, left to right on even rows and right to left on odd ones: a grain falls if it can, or else
 * slides to a free diagonal, drawing a random bit only when both are free.
 */
#pragma once

#include <stddef.h>

#include "base/hash.h"
#include "base/rng.h"

constexpr int DUNES_WIDTH = 400;
constexpr int DUNES_HEIGHT = 225;

/* A row has room to spare, so scrolling moves memory only once in a word's width of columns. */
constexpr int DUNES_WORD_BITS = 64;
constexpr int DUNES_WORDS = 8;

typedef enum { DUNES_EMPTY, DUNES_SAND, DUNES_ROCK } DunesCell;

/* The rock in a new column: from `ground` down, and overhead from `roof` to just above `eaves`. */
typedef struct {
    uint8_t ground, roof, eaves;
} DunesColumn;

/* Rock is in neither plane, and nor is any column outside the window. */
typedef struct {
    /* Enough for a vector. Any more would be more than calloc() gives on 32-bit ARM. */
    alignas(max_align_t) uint64_t sand[DUNES_WORDS];
    uint64_t empty[DUNES_WORDS];
} DunesRow;

/* Columns keep their numbers as the window moves over them. */
typedef struct {
    DunesRow rows[DUNES_HEIGHT];
    bool awake[DUNES_HEIGHT]; /* false where no grain of the row can move */
    int left;                 /* the first column in the window */
    Rng rng;
} Dunes;

/* An empty window on columns 0 and up. */
void dunes_start(Dunes *dunes, uint32_t seed);

/* From row `top` down, in a column of the window that holds no sand. */
void dunes_lay_rock(Dunes *dunes, int x, int top);

/* The column that bit 0 of a row's first word stands for. */
static inline int dunes_origin(const Dunes *dunes)
{
    return dunes->left & -DUNES_WORD_BITS;
}

static inline bool dunes_contain(const Dunes *dunes, int x, int y)
{
    return (unsigned)(x - dunes->left) < DUNES_WIDTH && (unsigned)y < DUNES_HEIGHT;
}

/* Everything outside the window is rock. */
static inline DunesCell dunes_at(const Dunes *dunes, int x, int y)
{
    if (!dunes_contain(dunes, x, y))
        return DUNES_ROCK;
    unsigned bit = (unsigned)(x - dunes_origin(dunes));
    const DunesRow *row = &dunes->rows[y];
    if (row->empty[bit / DUNES_WORD_BITS] >> bit % DUNES_WORD_BITS & 1)
        return DUNES_EMPTY;
    return row->sand[bit / DUNES_WORD_BITS] >> bit % DUNES_WORD_BITS & 1 ? DUNES_SAND : DUNES_ROCK;
}

/* Whether the cell changed. Rock never does. */
bool dunes_put(Dunes *dunes, int x, int y, DunesCell cell);

/* Drops the leftmost column and adds one on the right. */
void dunes_scroll(Dunes *dunes, DunesColumn column);

void dunes_step(Dunes *dunes);

Hash dunes_hash(const Dunes *dunes, Hash hash);
