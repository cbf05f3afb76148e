#include "support/fields.h"

void fields_fill(Field *field, Rect rect, FieldCell cell)
{
    for (int i = 0; i < rect.width * rect.height; i++)
        field_put(field, rect.x + i % rect.width, rect.y + i / rect.width, cell);
}

void fields_heap(Field *field, Point peak)
{
    for (int down = 0; peak.y + down < FIELD_HEIGHT; down++)
        fields_fill(field, (Rect){peak.x - down, peak.y + down, 2 * down + 1, 1}, FIELD_SAND);
}

int fields_count(const Field *field, Rect rect, FieldCell cell)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++)
        count += field_at(field, rect.x + i % rect.width, rect.y + i / rect.width) == cell;
    return count;
}

int fields_count_sand(const Field *field)
{
    return fields_count(field, (Rect){field->left, 0, FIELD_WIDTH, FIELD_HEIGHT}, FIELD_SAND);
}

void fields_scatter(Field *field, uint32_t seed, int sand_per_cent, int rock_per_cent)
{
    Rng rng = {seed};
    field_start(field, seed);
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            int roll = rng_below(&rng, 100);
            if (roll < sand_per_cent + rock_per_cent)
                field_put(field, x, y, roll < sand_per_cent ? FIELD_SAND : FIELD_ROCK);
        }
    }
}
