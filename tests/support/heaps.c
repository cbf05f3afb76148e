#include "support/heaps.h"

#include <string.h>

#include "sand/tumble.h"
#include "support/plain_tumble.h"
#include "support/unit.h"

void heaps_fill(Heap *heap, Rect rect, int colour)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            heap_set(heap, x, y, grain_make(colour, 0, 1));
}

void heaps_layer(Heap *heap, int top, int rows, int colour)
{
    heaps_fill(heap, (Rect){0, top, HEAP_WIDTH, rows}, colour);
}

void heaps_scatter(Heap *heap, Rng *rng, int percent, int colours)
{
    memset(heap, 0, sizeof *heap);
    for (int y = 0; y < HEAP_HEIGHT; y++)
        for (int x = 0; x < HEAP_WIDTH; x++) {
            int colour = rng_between(rng, 1, colours);
            if (rng_chance(rng, percent))
                heap_set(heap, x, y, grain_from_noise(colour, hash_noise(rng->state)));
        }
}

int heaps_count(const Heap *heap, int colour)
{
    return region_count(heap_colour(heap, colour));
}

int heaps_settle(Heap *heap, Rng *rng)
{
    int steps = 0;
    for (; !heap_is_at_rest(heap); steps++) {
        assert_true(steps < 5000);
        tumble_step(heap, rng);
    }
    return steps;
}

void heaps_assert_step_is_plain(Heap *heap, Rng *rng)
{
    static PlainHeap plain;
    Rng plain_rng = *rng;
    plain_heap_copy(&plain, heap);
    plain_tumble_step(&plain, &plain_rng);
    tumble_step(heap, rng);
    assert_true(memcmp(heap->grains, plain.grains, sizeof plain.grains) == 0);
    assert_int_equal(rng->state, plain_rng.state);
}
