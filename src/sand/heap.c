#include "sand/heap.h"

#include "base/maths.h"

static void flip_masks(Heap *heap, int x, int y, Grain grain)
{
    if (!grain)
        return;
    mask_flip(&heap->filled.rows[y], x);
    mask_flip(&heap->coloured[grain_colour(grain) - 1].rows[y], x);
}

void heap_set(Heap *heap, int x, int y, Grain grain)
{
    flip_masks(heap, x, y, heap->grains[y][x]);
    flip_masks(heap, x, y, grain);
    heap->grains[y][x] = grain;

    int above = max_int(0, y - 1);
    heap->restless_top = heap_is_at_rest(heap) ? above : min_int(heap->restless_top, above);
    heap->restless_end = max_int(heap->restless_end, y + 1);
}

static bool squeeze_into_column(Heap *heap, int x, int y, Grain grain)
{
    if (x < 0 || x >= HEAP_WIDTH)
        return false;
    while (y >= 0 && heap->grains[y][x])
        y--;
    if (y >= 0)
        heap_set(heap, x, y, grain);
    return y >= 0;
}

void heap_squeeze_in(Heap *heap, int x, int y, Grain grain)
{
    if (squeeze_into_column(heap, x, y, grain))
        return;
    for (int distance = 0; distance < HEAP_WIDTH; distance++)
        if (squeeze_into_column(heap, x - distance, HEAP_HEIGHT - 1, grain) ||
            squeeze_into_column(heap, x + distance, HEAP_HEIGHT - 1, grain))
            return;
}

void heap_remove(Heap *heap, const Region *region)
{
    for (int y = 0; y < HEAP_HEIGHT; y++)
        for (RowMask left = region->rows[y]; mask_any(left);)
            heap_set(heap, mask_take_leftmost(&left), y, 0);
}

void heap_supported(const Heap *heap, Region *supported)
{
    RowMask standing = mask_first(HEAP_WIDTH);
    for (int y = HEAP_HEIGHT - 1; y >= 0; y--) {
        standing = mask_and(standing, heap->filled.rows[y]);
        supported->rows[y] = standing;
    }
}

int heap_summit(const Heap *heap)
{
    RowMask standing = mask_first(HEAP_WIDTH);
    int y = HEAP_HEIGHT;
    while (y > 0 && mask_any(standing = mask_and(standing, heap->filled.rows[y - 1])))
        y--;
    return y;
}

void heap_surface(const Heap *heap, int tops[HEAP_WIDTH])
{
    RowMask standing = mask_first(HEAP_WIDTH);
    for (int y = HEAP_HEIGHT - 1; mask_any(standing); y--) {
        RowMask ended = y < 0 ? standing : mask_without(standing, heap->filled.rows[y]);
        standing = mask_without(standing, ended);
        while (mask_any(ended))
            tops[mask_take_leftmost(&ended)] = y + 1;
    }
}

Hash heap_hash(const Heap *heap, Hash hash)
{
    return hash_bytes(hash, heap->grains, sizeof heap->grains);
}
