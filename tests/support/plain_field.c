#include "support/plain_field.h"

#include <string.h>

/* These visit 90,000 cells a tick, and are not what the sanitizers are there to watch. */
#define UNWATCHED [[gnu::no_sanitize("address", "undefined")]]

void plain_field_copy(PlainField *plain, const Field *field)
{
    plain->left = field->left;
    plain->rng = field->rng;
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++)
            plain->cells[y][x] = (uint8_t)field_at(field, field->left + x, y);
    }
}

/* Eight bits of a row's plane, from any offset. */
UNWATCHED static unsigned byte_at(const uint64_t *plane, int offset)
{
    int word = offset / FIELD_WORD_BITS;
    int shift = offset % FIELD_WORD_BITS;
    uint64_t spill = shift > FIELD_WORD_BITS - 8 ? plane[word + 1] << (FIELD_WORD_BITS - shift) : 0;
    return (plane[word] >> shift | spill) & 0xff;
}

/* The lowest bit of each of eight bytes, gathered into one. */
UNWATCHED static unsigned gather(uint64_t bytes)
{
    return (bytes & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

UNWATCHED bool plain_field_equal(const PlainField *plain, const Field *field)
{
    int offset = field->left % FIELD_WORD_BITS;
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x += 8) {
            uint64_t cells;
            memcpy(&cells, &plain->cells[y][x], sizeof cells);
            if (byte_at(field->rows[y].sand, offset + x) != gather(cells) ||
                byte_at(field->rows[y].empty, offset + x) != gather(~(cells | cells >> 1)))
                return false;
        }
    }
    return plain->left == field->left && plain->rng.state == field->rng.state;
}

bool plain_field_put(PlainField *plain, int x, int y, FieldCell cell)
{
    x -= plain->left;
    if (x < 0 || x >= FIELD_WIDTH || y < 0 || y >= FIELD_HEIGHT)
        return false;
    if (plain->cells[y][x] == FIELD_ROCK || plain->cells[y][x] == cell)
        return false;
    plain->cells[y][x] = (uint8_t)cell;
    return true;
}

void plain_field_scroll(PlainField *plain, FieldColumn column)
{
    plain->left++;
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        bool rock = y >= column.ground || (y >= column.roof && y < column.eaves);
        memmove(plain->cells[y], plain->cells[y] + 1, FIELD_WIDTH - 1);
        plain->cells[y][FIELD_WIDTH - 1] = rock ? FIELD_ROCK : FIELD_EMPTY;
    }
}

UNWATCHED void plain_field_step(PlainField *plain)
{
    for (int y = FIELD_HEIGHT - 2; y >= 0; y--) {
        uint8_t *row = plain->cells[y];
        uint8_t *below = plain->cells[y + 1];
        int direction = y % 2 == 0 ? 1 : -1;
        for (int i = 0, x = y % 2 == 0 ? 0 : FIELD_WIDTH - 1; i < FIELD_WIDTH;
             i++, x += direction) {
            if (row[x] != FIELD_SAND)
                continue;
            int to = x;
            if (below[x] != FIELD_EMPTY) {
                bool left = x > 0 && below[x - 1] == FIELD_EMPTY;
                bool right = x < FIELD_WIDTH - 1 && below[x + 1] == FIELD_EMPTY;
                if (!left && !right)
                    continue;
                to += (left && right ? rng_bit(&plain->rng) : right) ? 1 : -1;
            }
            row[x] = FIELD_EMPTY;
            below[to] = FIELD_SAND;
        }
    }
}
