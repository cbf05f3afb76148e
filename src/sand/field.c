#include "sand/field.h"

#include <string.h>

/* A slot says where a column is kept in every row. */
typedef struct {
    int word;
    uint64_t bit;
} Slot;

static Slot slot_of(const Field *field, int x)
{
    unsigned offset = (unsigned)(x - field_origin(field));
    return (Slot){(int)(offset / FIELD_WORD_BITS), UINT64_C(1) << offset % FIELD_WORD_BITS};
}

static void open_column(Field *field, int x, int top, int bottom)
{
    Slot slot = slot_of(field, x);
    for (int y = top; y < bottom; y++)
        field->rows[y].empty[slot.word] |= slot.bit;
}

void field_start(Field *field, uint32_t seed)
{
    memset(field, 0, sizeof *field);
    field->rng.state = seed;
    for (int x = 0; x < FIELD_WIDTH; x++)
        open_column(field, x, 0, 1);
    for (int y = 1; y < FIELD_HEIGHT; y++)
        field->rows[y] = field->rows[0];
}

void field_lay_rock(Field *field, int x, int top)
{
    Slot slot = slot_of(field, x);
    for (int y = top; y < FIELD_HEIGHT; y++)
        field->rows[y].empty[slot.word] &= ~slot.bit;
}

/* Returns a row's cells in the 64 columns from `first`, which is counted from the row's bit 0. */
static uint64_t cells_from(const uint64_t words[FIELD_WORDS], int first)
{
    int shift = first & (FIELD_WORD_BITS - 1);
    unsigned word = (unsigned)((first - shift) / FIELD_WORD_BITS);
    uint64_t low = word < FIELD_WORDS ? words[word] : 0;
    uint64_t high = word + 1 < FIELD_WORDS ? words[word + 1] : 0;
    return shift ? low >> shift | high << (FIELD_WORD_BITS - shift) : low;
}

/* A grain rests on the three cells below it. Those more than 31 columns away are not looked at. */
bool field_is_at_rest(const Field *field, int x, int y)
{
    constexpr int MIDDLE = FIELD_WORD_BITS / 2;
    int first = x - MIDDLE - field_origin(field);
    for (uint64_t needed = UINT64_C(1) << MIDDLE; needed && (unsigned)y < FIELD_HEIGHT; y++) {
        if (needed & cells_from(field->rows[y].empty, first))
            return false;
        needed &= cells_from(field->rows[y].sand, first);
        needed |= needed << 1 | needed >> 1;
    }
    return true;
}

bool field_put(Field *field, int x, int y, FieldCell cell)
{
    FieldCell old = field_at(field, x, y);
    if (old == FIELD_ROCK || old == cell)
        return false;
    Slot slot = slot_of(field, x);
    FieldRow *row = &field->rows[y];
    row->sand[slot.word] &= ~slot.bit;
    row->empty[slot.word] &= ~slot.bit;
    if (cell == FIELD_SAND) {
        row->sand[slot.word] |= slot.bit;
        field->awake[y] = true;
    } else if (cell == FIELD_EMPTY) {
        row->empty[slot.word] |= slot.bit;
        if (y > 0)
            field->awake[y - 1] = true;
    }
    return true;
}

static void drop_first_word(uint64_t words[FIELD_WORDS])
{
    memmove(words, words + 1, (FIELD_WORDS - 1) * sizeof *words);
    words[FIELD_WORDS - 1] = 0;
}

void field_scroll(Field *field, FieldColumn column)
{
    Slot first = slot_of(field, field->left);
    Slot last = slot_of(field, field->left + FIELD_WIDTH - 1);
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        FieldRow *row = &field->rows[y];
        row->sand[first.word] &= ~first.bit;
        row->empty[first.word] &= ~first.bit;
        /* Sand that leant on the edge has somewhere to go now. */
        if (row->sand[last.word] & last.bit)
            field->awake[y] = true;
    }
    if (++field->left % FIELD_WORD_BITS == 0) {
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            drop_first_word(field->rows[y].sand);
            drop_first_word(field->rows[y].empty);
        }
    }
    int x = field->left + FIELD_WIDTH - 1;
    open_column(field, x, 0, column.roof);
    open_column(field, x, column.eaves, column.ground);
}

void field_scroll_back(Field *field, const Field *earlier, int left)
{
    int old_origin = field_origin(field);
    field->left = left;
    /* Words go from right to left, so that none is overwritten before it has been moved. */
    for (int word = FIELD_WORDS - 1; word >= 0; word--) {
        int x = field_origin(field) + word * FIELD_WORD_BITS;
        uint64_t window = field_bits_between(left - x, left + FIELD_WIDTH - x);
        uint64_t restored = window & field_bits_between(0, earlier->left + FIELD_WIDTH - x);
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            FieldRow *row = &field->rows[y];
            const FieldRow *was = &earlier->rows[y];
            row->sand[word] = (cells_from(was->sand, x - field_origin(earlier)) & restored) |
                              (cells_from(row->sand, x - old_origin) & (window ^ restored));
            row->empty[word] = (cells_from(was->empty, x - field_origin(earlier)) & restored) |
                               (cells_from(row->empty, x - old_origin) & (window ^ restored));
        }
    }
    memset(field->awake, true, sizeof field->awake);
}

Hash field_hash(const Field *field, Hash hash)
{
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        const FieldRow *row = &field->rows[y];
        for (int word = 0; word < FIELD_WORDS; word++)
            hash = HASH_INTS(hash, (int64_t)row->sand[word], (int64_t)row->empty[word]);
    }
    return HASH_INTS(hash, field->left, field->rng.state);
}
