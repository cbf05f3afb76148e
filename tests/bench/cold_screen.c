#include "bench/cold_screen.h"

#include <string.h>

constexpr int RING_PIXELS = 64 << 20;
constexpr int PAGE_PIXELS = 1024;

Canvas cold_screen(Size size)
{
    static alignas(PAGE_PIXELS * sizeof(Colour)) Colour ring[RING_PIXELS];
    static int used = -1;
    int pixels = (size.width * size.height + PAGE_PIXELS - 1) / PAGE_PIXELS * PAGE_PIXELS;
    if (used < 0)
        memset(ring, 1, sizeof ring); /* takes the page faults */
    if (used < 0 || used + pixels > RING_PIXELS)
        used = 0;
    used += pixels;
    return (Canvas){ring + used - pixels, size.width, size.height, size.width};
}

void cold_screen_fill(Size size)
{
    memset(cold_screen(size).pixels, 0x55, (size_t)size.width * size.height * sizeof(Colour));
}
