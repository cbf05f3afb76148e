/* Four pixels side by side, in one SSE2 or NEON register. */
#pragma once

#include <stdint.h>

constexpr int QUAD = 4;

typedef int32_t PixelQuad [[gnu::vector_size(16)]];
/* A quad at any pixel's address. Use only pointers to it: passing one crashes GCC 14 for arm64. */
typedef int32_t PixelQuadAt [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]];

static inline PixelQuad quad_of(uint32_t colour)
{
    return (PixelQuad){} + (int32_t)colour;
}

/* `mask` is the result of comparing two of them. */
static inline PixelQuad quad_choose(PixelQuad mask, PixelQuad if_set, PixelQuad if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}
