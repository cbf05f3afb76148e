/* One bit for each cell of a row up to 128 wide. Bit 0 is the leftmost cell. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t words[2];
} RowMask;

static inline RowMask mask_and(RowMask a, RowMask b)
{
    return (RowMask){{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
}

static inline RowMask mask_or(RowMask a, RowMask b)
{
    return (RowMask){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}

static inline RowMask mask_without(RowMask a, RowMask b)
{
    return (RowMask){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1]}};
}

/* Moves every cell from 1 to 63 places to the right. */
static inline RowMask mask_rightwards(RowMask mask, int cells)
{
    return (RowMask){
        {mask.words[0] << cells, mask.words[1] << cells | mask.words[0] >> (64 - cells)}};
}

static inline RowMask mask_leftwards(RowMask mask, int cells)
{
    return (RowMask){
        {mask.words[0] >> cells | mask.words[1] << (64 - cells), mask.words[1] >> cells}};
}

/* Gives the cells that have one of the mask's exactly that far to either side. */
static inline RowMask mask_beside(RowMask mask, int cells)
{
    return mask_or(mask_leftwards(mask, cells), mask_rightwards(mask, cells));
}

/* Gives the first `count` cells, for a count under 128. */
static inline RowMask mask_first(int count)
{
    uint64_t part = (UINT64_C(1) << (count & 63)) - 1;
    return count < 64 ? (RowMask){{part, 0}} : (RowMask){{UINT64_MAX, part}};
}

static inline RowMask mask_span(int x, int count)
{
    return mask_without(mask_first(x + count), mask_first(x));
}

static inline bool mask_any(RowMask mask)
{
    return (mask.words[0] | mask.words[1]) != 0;
}

static inline bool mask_has(const RowMask *mask, int x)
{
    return mask->words[x >> 6] >> (x & 63) & 1;
}

static inline void mask_flip(RowMask *mask, int x)
{
    mask->words[x >> 6] ^= UINT64_C(1) << (x & 63);
}

static inline int mask_count(RowMask mask)
{
    return __builtin_popcountll(mask.words[0]) + __builtin_popcountll(mask.words[1]);
}

/* These three need a mask that is not empty. */
static inline int mask_leftmost(RowMask mask)
{
    return mask.words[0] ? __builtin_ctzll(mask.words[0]) : 64 + __builtin_ctzll(mask.words[1]);
}

static inline int mask_rightmost(RowMask mask)
{
    return mask.words[1] ? 127 - __builtin_clzll(mask.words[1])
                         : 63 - __builtin_clzll(mask.words[0]);
}

static inline int mask_take_leftmost(RowMask *mask)
{
    int x = mask_leftmost(*mask);
    mask->words[1] &= mask->words[1] - !mask->words[0];
    mask->words[0] &= mask->words[0] - 1;
    return x;
}
