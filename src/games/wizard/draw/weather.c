#include "games/wizard/draw/layers.h"

/* Returns where a speck is along one axis, round which it wraps. */
static int speck_place(uint32_t start, uint32_t time, int speed, int length)
{
    constexpr int SPEED_UNIT = 16;
    return (int)((start + time * (uint32_t)speed + (UINT32_C(1) << 31)) / SPEED_UNIT %
                 (uint32_t)length);
}

/* Every other speck is further off, and so smaller, slower and fainter. */
void wizard_weather_draw(const View *view)
{
    const Weather *weather = &view->place->weather;
    Canvas canvas = view->canvas;
    int count = weather->count * view->presence / OPAQUE * canvas.width * canvas.height /
                (FIELD_WIDTH * FIELD_HEIGHT);
    for (int i = 0; i < count; i++) {
        uint32_t noise = hash_noise((uint32_t)i + 99);
        int far = i % 2;
        uint32_t time = view_steps(view) * (uint32_t)(4 - far) / 4;
        Point at = {speck_place(noise & 0xffff, time, weather->speed.x, canvas.width),
                    speck_place(noise >> 16, time, weather->speed.y, canvas.height)};
        at.x += view_wave(time + noise, 140, weather->sway);
        for (int y = 0; y < max_int(1, weather->size.height - far); y++) {
            int slant = weather->size.height > 2 ? y * weather->speed.x / weather->speed.y : 0;
            for (int x = 0; x < max_int(1, weather->size.width - far); x++)
                canvas_blend(canvas, at.x + x + slant, at.y + y, weather->colour, far ? 130 : 200);
        }
    }
}
