/*
 * A scrolling window of empty, sand and rock cells, a bit a cell. Each step is exactly a bottom-up
 * scan, left to right on even rows and right to left on odd ones: a grain falls if it can, or else
 * slides to a free diagonal, drawing a random bit only when both are free.
 */
#pragma once

#include <stddef.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/rng.h"

constexpr int FIELD_WIDTH = 400;
constexpr int FIELD_HEIGHT = 225;

/* A row has room to spare, so scrolling moves memory only once in a word's width of columns. */
constexpr int FIELD_WORD_BITS = 64;
constexpr int FIELD_WORDS = 8;

typedef enum { FIELD_EMPTY, FIELD_SAND, FIELD_ROCK } FieldCell;

/* A new column has rock from `ground` down, and overhead from `roof` to just above `eaves`. */
typedef struct {
    uint8_t ground, roof, eaves;
} FieldColumn;

/* Rock is in neither plane, and nor is any column outside the window. */
typedef struct {
    /* This suits a vector. Any more would be more than calloc() gives on 32-bit ARM. */
    alignas(max_align_t) uint64_t sand[FIELD_WORDS];
    uint64_t empty[FIELD_WORDS];
} FieldRow;

/* Columns keep their numbers as the window moves over them. */
typedef struct {
    FieldRow rows[FIELD_HEIGHT];
    bool awake[FIELD_HEIGHT]; /* false where no grain of the row can move */
    int left;                 /* the first column in the window */
    Rng rng;
} Field;

/* Starts an empty field whose window is on columns 0 and up. */
void field_start(Field *field, uint32_t seed);

/* Lays rock from row `top` down, in a column of the window that holds no sand. */
void field_lay_rock(Field *field, int x, int top);

/* Returns the column that bit 0 of a row's first word stands for. */
static inline int field_origin(const Field *field)
{
    return field->left & -FIELD_WORD_BITS;
}

/* Returns the bits of a word from `start` to just before `end`. Either may lie outside the word. */
static inline uint64_t field_bits_between(int start, int end)
{
    if (end <= 0 || start >= FIELD_WORD_BITS)
        return 0;
    return UINT64_MAX << max_int(0, start) & UINT64_MAX >> max_int(0, FIELD_WORD_BITS - end);
}

static inline bool field_contain(const Field *field, int x, int y)
{
    return (unsigned)(x - field->left) < FIELD_WIDTH && (unsigned)y < FIELD_HEIGHT;
}

/* Everything outside the window is rock. */
static inline FieldCell field_at(const Field *field, int x, int y)
{
    if (!field_contain(field, x, y))
        return FIELD_ROCK;
    unsigned bit = (unsigned)(x - field_origin(field));
    const FieldRow *row = &field->rows[y];
    if (row->empty[bit / FIELD_WORD_BITS] >> bit % FIELD_WORD_BITS & 1)
        return FIELD_EMPTY;
    return row->sand[bit / FIELD_WORD_BITS] >> bit % FIELD_WORD_BITS & 1 ? FIELD_SAND : FIELD_ROCK;
}

/* Tells whether a cell is rock, or sand that cannot move because nothing under it can. */
bool field_is_at_rest(const Field *field, int x, int y);

/* Sets a cell, and returns whether it changed. Rock never does. */
bool field_put(Field *field, int x, int y, FieldCell cell);

/* Drops the leftmost column and adds one on the right. */
void field_scroll(Field *field, FieldColumn column);

/*
 * Moves the window back to start at `left`, which must be in the window of `earlier` and not past
 * the field's own. Every column that `earlier` holds is put back as it was there.
 */
void field_scroll_back(Field *field, const Field *earlier, int left);

void field_step(Field *field);

Hash field_hash(const Field *field, Hash hash);
