#include "sand/dunes.h"

#include <string.h>

/* Where a column is kept in every row. */
typedef struct {
    int word;
    uint64_t bit;
} Slot;

static Slot slot_of(const Dunes *dunes, int x)
{
    unsigned offset = (unsigned)(x - dunes_origin(dunes));
    return (Slot){(int)(offset / DUNES_WORD_BITS), UINT64_C(1) << offset % DUNES_WORD_BITS};
}

static void open_column(Dunes *dunes, int x, int top, int bottom)
{
    Slot slot = slot_of(dunes, x);
    for (int y = top; y < bottom; y++)
        dunes->rows[y].empty[slot.word] |= slot.bit;
}

void dunes_start(Dunes *dunes, uint32_t seed)
{
    memset(dunes, 0, sizeof *dunes);
    dunes->rng.state = seed;
    for (int x = 0; x < DUNES_WIDTH; x++)
        open_column(dunes, x, 0, 1);
    for (int y = 1; y < DUNES_HEIGHT; y++)
        dunes->rows[y] = dunes->rows[0];
}

void dunes_lay_rock(Dunes *dunes, int x, int top)
{
    Slot slot = slot_of(dunes, x);
    for (int y = top; y < DUNES_HEIGHT; y++)
        dunes->rows[y].empty[slot.word] &= ~slot.bit;
}

bool dunes_put(Dunes *dunes, int x, int y, DunesCell cell)
{
    DunesCell old = dunes_at(dunes, x, y);
    if (old == DUNES_ROCK || old == cell)
        return false;
    Slot slot = slot_of(dunes, x);
    DunesRow *row = &dunes->rows[y];
    row->sand[slot.word] &= ~slot.bit;
    row->empty[slot.word] &= ~slot.bit;
    if (cell == DUNES_SAND) {
        row->sand[slot.word] |= slot.bit;
        dunes->awake[y] = true;
    } else if (cell == DUNES_EMPTY) {
        row->empty[slot.word] |= slot.bit;
        if (y > 0)
            dunes->awake[y - 1] = true;
    }
    return true;
}

static void drop_first_word(uint64_t words[DUNES_WORDS])
{
    memmove(words, words + 1, (DUNES_WORDS - 1) * sizeof *words);
    words[DUNES_WORDS - 1] = 0;
}

void dunes_scroll(Dunes *dunes, DunesColumn column)
{
    Slot first = slot_of(dunes, dunes->left);
    Slot last = slot_of(dunes, dunes->left + DUNES_WIDTH - 1);
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        DunesRow *row = &dunes->rows[y];
        row->sand[first.word] &= ~first.bit;
        row->empty[first.word] &= ~first.bit;
        /* Sand that leant on the edge has somewhere to go now. */
        if (row->sand[last.word] & last.bit)
            dunes->awake[y] = true;
    }
    if (++dunes->left % DUNES_WORD_BITS == 0) {
        for (int y = 0; y < DUNES_HEIGHT; y++) {
            drop_first_word(dunes->rows[y].sand);
            drop_first_word(dunes->rows[y].empty);
        }
    }
    int x = dunes->left + DUNES_WIDTH - 1;
    open_column(dunes, x, 0, column.roof);
    open_column(dunes, x, column.eaves, column.ground);
}

Hash dunes_hash(const Dunes *dunes, Hash hash)
{
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        const DunesRow *row = &dunes->rows[y];
        for (int word = 0; word < DUNES_WORDS; word++)
            hash = HASH_INTS(hash, (int64_t)row->sand[word], (int64_t)row->empty[word]);
    }
    return HASH_INTS(hash, dunes->left, dunes->rng.state);
}
