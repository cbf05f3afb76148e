/*
 * The scan, without visiting cells. A sleeping row is skipped; a row in which nothing slides drops
 * as vectors; any other is solved a word at a time, looping only over grains that need a coin.
 */
#include "sand/field.h"

/* A pair of words fills one SSE2 or NEON register. */
typedef uint64_t Pair [[gnu::vector_size(16), gnu::may_alias]];

constexpr int PAIRS = FIELD_WORDS / 2;
constexpr int LAST_BIT = FIELD_WORD_BITS - 1;

/* Each direction of scan gets its own copy, with `rightward` folded away. */
#define SPECIALISED [[gnu::always_inline]] static inline

SPECIALISED uint64_t onward(uint64_t cells, int count, bool rightward)
{
    return rightward ? cells << count : cells >> count;
}

SPECIALISED uint64_t backward(uint64_t cells, int count, bool rightward)
{
    return onward(cells, count, !rightward);
}

SPECIALISED uint64_t first_of(uint64_t cells, bool rightward)
{
    return UINT64_C(1) << (rightward ? __builtin_ctzll(cells) : LAST_BIT - __builtin_clzll(cells));
}

/* A grain that slides onward takes the cell under the next, which must then slide onward too. */
SPECIALISED uint64_t with_followers(uint64_t leaders, uint64_t able, bool rightward)
{
    uint64_t all = 0;
    for (; leaders; leaders = onward(leaders, 1, rightward) & able)
        all |= leaders;
    return all;
}

/* Returns the grains that slide onward, of those that are stuck and have a free diagonal. */
SPECIALISED uint64_t choose_onward(Rng *rng, uint64_t stuck, uint64_t free_on, uint64_t free_back,
                                   bool rightward)
{
    uint64_t chosen = with_followers(stuck & free_on & ~free_back, free_on, rightward);
    for (uint64_t torn = stuck & free_on & free_back; torn;) {
        uint64_t grain = first_of(torn, rightward);
        torn ^= grain;
        bool back_taken = onward(chosen, 2, rightward) & grain;
        if (back_taken || rng_bit(rng) == rightward)
            chosen |= with_followers(grain, free_on, rightward);
    }
    return chosen;
}

static bool is_word(int word)
{
    return word >= 0 && word < FIELD_WORDS;
}

static uint64_t empty_word(const FieldRow *row, int word)
{
    return is_word(word) ? row->empty[word] : 0;
}

static void land(FieldRow *row, int word, uint64_t grains)
{
    row->sand[word] |= grains;
    row->empty[word] &= ~grains;
}

SPECIALISED void settle_word(FieldRow *row, int word, Rng *rng, bool rightward)
{
    FieldRow *below = row + 1;
    int next = rightward ? word + 1 : word - 1;
    int previous = rightward ? word - 1 : word + 1;
    uint64_t sand = row->sand[word];
    uint64_t holes = below->empty[word];
    uint64_t free_on = sand & (backward(holes, 1, rightward) |
                               onward(empty_word(below, next), LAST_BIT, rightward));
    /* A hole under an earlier grain is always filled by the time the scan has passed it. */
    uint64_t free_back = sand & (onward(holes & ~sand, 1, rightward) |
                                 backward(empty_word(below, previous), LAST_BIT, rightward));
    if (!((sand & holes) | free_on | free_back))
        return;

    uint64_t stuck = sand & ~holes;
    uint64_t on = choose_onward(rng, stuck, free_on, free_back, rightward);
    uint64_t back = stuck & free_back & ~on & ~onward(on, 2, rightward);
    uint64_t down = sand & holes & ~onward(on, 1, rightward);
    row->sand[word] ^= on | back | down;
    row->empty[word] |= on | back | down;
    land(below, word, down | onward(on, 1, rightward) | backward(back, 1, rightward));
    if (is_word(next) && backward(on, LAST_BIT, rightward))
        land(below, next, backward(on, LAST_BIT, rightward));
    if (is_word(previous) && onward(back, LAST_BIT, rightward))
        land(below, previous, onward(back, LAST_BIT, rightward));
}

SPECIALISED void settle_row(FieldRow *row, Rng *rng, bool rightward)
{
#pragma GCC unroll 8
    for (int i = 0; i < FIELD_WORDS; i++)
        settle_word(row, rightward ? i : FIELD_WORDS - 1 - i, rng, rightward);
}

static bool any(Pair cells)
{
    return cells[0] | cells[1];
}

/* Tells whether any grain with no hole under it has one to either side of that. */
static bool may_slide(const FieldRow *row)
{
    const Pair *sand = (const Pair *)row->sand;
    const Pair *holes = (const Pair *)row[1].empty;
    const Pair none = {};
    Pair sliding = none;
#pragma GCC unroll 4
    for (int i = 0; i < PAIRS; i++) {
        Pair before = __builtin_shufflevector(i > 0 ? holes[i - 1] : none, holes[i], 1, 2);
        Pair after = __builtin_shufflevector(holes[i], i < PAIRS - 1 ? holes[i + 1] : none, 1, 2);
        Pair beside = holes[i] << 1 | before >> LAST_BIT | holes[i] >> 1 | after << LAST_BIT;
        sliding |= sand[i] & ~holes[i] & beside;
    }
    return any(sliding);
}

/* Drops every grain that has a hole under it, and returns whether there was one. */
static bool drop_row(FieldRow *row)
{
    Pair *sand = (Pair *)row->sand;
    Pair *empty = (Pair *)row->empty;
    Pair *sand_below = (Pair *)row[1].sand;
    Pair *holes = (Pair *)row[1].empty;
    Pair fallen = {};
#pragma GCC unroll 4
    for (int i = 0; i < PAIRS; i++) {
        Pair falling = sand[i] & holes[i];
        sand[i] ^= falling;
        empty[i] ^= falling;
        sand_below[i] ^= falling;
        holes[i] ^= falling;
        fallen |= falling;
    }
    return any(fallen);
}

void field_step(Field *field)
{
    for (int y = FIELD_HEIGHT - 2; y >= 0; y--) {
        if (!field->awake[y])
            continue;
        /* Whatever stays in this row is held until a cell below it empties. */
        field->awake[y] = false;
        FieldRow *row = &field->rows[y];
        if (!may_slide(row)) {
            if (!drop_row(row))
                continue;
        } else if (y % 2 == 0) {
            settle_row(row, &field->rng, true);
        } else {
            settle_row(row, &field->rng, false);
        }
        field->awake[y + 1] = true;
        if (y > 0)
            field->awake[y - 1] = true;
    }
}
