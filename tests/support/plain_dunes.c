#include "support/plain_dunes.h"

#include <string.h>

/* These visit 90,000 cells a tick, and are not what the sanitizers are there to watch. */
#define UNWATCHED [[gnu::no_sanitize("address", "undefined")]]

void plain_dunes_copy(PlainDunes *plain, const Dunes *dunes)
{
    plain->left = dunes->left;
    plain->rng = dunes->rng;
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        for (int x = 0; x < DUNES_WIDTH; x++)
            plain->cells[y][x] = (uint8_t)dunes_at(dunes, dunes->left + x, y);
    }
}

/* Eight bits of a row's plane, from any offset. */
UNWATCHED static unsigned byte_at(const uint64_t *plane, int offset)
{
    int word = offset / DUNES_WORD_BITS;
    int shift = offset % DUNES_WORD_BITS;
    uint64_t spill = shift > DUNES_WORD_BITS - 8 ? plane[word + 1] << (DUNES_WORD_BITS - shift) : 0;
    return (plane[word] >> shift | spill) & 0xff;
}

/* The lowest bit of each of eight bytes, gathered into one. */
UNWATCHED static unsigned gather(uint64_t bytes)
{
    return (bytes & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

UNWATCHED bool plain_dunes_equal(const PlainDunes *plain, const Dunes *dunes)
{
    int offset = dunes->left % DUNES_WORD_BITS;
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        for (int x = 0; x < DUNES_WIDTH; x += 8) {
            uint64_t cells;
            memcpy(&cells, &plain->cells[y][x], sizeof cells);
            if (byte_at(dunes->rows[y].sand, offset + x) != gather(cells) ||
                byte_at(dunes->rows[y].empty, offset + x) != gather(~(cells | cells >> 1)))
                return false;
        }
    }
    return plain->left == dunes->left && plain->rng.state == dunes->rng.state;
}

bool plain_dunes_put(PlainDunes *plain, int x, int y, DunesCell cell)
{
    x -= plain->left;
    if (x < 0 || x >= DUNES_WIDTH || y < 0 || y >= DUNES_HEIGHT)
        return false;
    if (plain->cells[y][x] == DUNES_ROCK || plain->cells[y][x] == cell)
        return false;
    plain->cells[y][x] = (uint8_t)cell;
    return true;
}

void plain_dunes_scroll(PlainDunes *plain, DunesColumn column)
{
    plain->left++;
    for (int y = 0; y < DUNES_HEIGHT; y++) {
        bool rock = y >= column.ground || (y >= column.roof && y < column.eaves);
        memmove(plain->cells[y], plain->cells[y] + 1, DUNES_WIDTH - 1);
        plain->cells[y][DUNES_WIDTH - 1] = rock ? DUNES_ROCK : DUNES_EMPTY;
    }
}

UNWATCHED void plain_dunes_step(PlainDunes *plain)
{
    for (int y = DUNES_HEIGHT - 2; y >= 0; y--) {
        uint8_t *row = plain->cells[y];
        uint8_t *below = plain->cells[y + 1];
        int direction = y % 2 == 0 ? 1 : -1;
        for (int i = 0, x = y % 2 == 0 ? 0 : DUNES_WIDTH - 1; i < DUNES_WIDTH;
             i++, x += direction) {
            if (row[x] != DUNES_SAND)
                continue;
            int to = x;
            if (below[x] != DUNES_EMPTY) {
                bool left = x > 0 && below[x - 1] == DUNES_EMPTY;
                bool right = x < DUNES_WIDTH - 1 && below[x + 1] == DUNES_EMPTY;
                if (!left && !right)
                    continue;
                to += (left && right ? rng_bit(&plain->rng) : right) ? 1 : -1;
            }
            row[x] = DUNES_EMPTY;
            below[to] = DUNES_SAND;
        }
    }
}
