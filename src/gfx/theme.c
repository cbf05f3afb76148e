#include "gfx/theme.h"

#include <inttypes.h>
#include <stdio.h>

void theme_frame(Canvas canvas, Rect rect, int cut, Colour colour)
{
    int right = rect.x + rect.width - 1;
    int bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x + cut, rect.y, rect.width - 2 * cut, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x + cut, bottom, rect.width - 2 * cut, 1}, colour);
    canvas_column(canvas, rect.x, rect.y + cut, bottom - cut + 1, colour);
    canvas_column(canvas, right, rect.y + cut, bottom - cut + 1, colour);
    for (int step = 1; step < cut; step++) {
        canvas_plot(canvas, rect.x + cut - step, rect.y + step, colour);
        canvas_plot(canvas, right - cut + step, rect.y + step, colour);
        canvas_plot(canvas, rect.x + cut - step, bottom - step, colour);
        canvas_plot(canvas, right - cut + step, bottom - step, colour);
    }
}

void theme_box(Canvas canvas, Rect rect, Colour edge)
{
    Rect inside = rect_inset(rect, 1);
    canvas_fill(canvas, inside, THEME_BOX);
    canvas_fill(canvas, (Rect){inside.x, inside.y, inside.width, 1},
                colour_mix(THEME_BOX, edge, 70));
    canvas_fill(canvas, (Rect){inside.x, inside.y + inside.height - 1, inside.width, 1},
                THEME_NIGHT);
    theme_frame(canvas, rect, 2, edge);
    theme_frame(canvas, rect_inset(rect, -1), 2, THEME_INK);
}

void theme_meter(Canvas canvas, Rect rect, int value, int limit, Colour colour)
{
    Rect bar = rect_inset(rect, 1);
    canvas_fill(canvas, bar, THEME_INK);
    theme_frame(canvas, rect, 1, THEME_DUSK);
    bar.width = (int)((int64_t)bar.width * clamp_int(value, 0, limit) / max_int(1, limit));
    canvas_gradient(canvas, bar, colour_shade(colour, 70), colour_shade(colour, -50));
}

int theme_pulse(uint32_t tick, int period)
{
    uint32_t angle = tick % (uint32_t)period * FULL_TURN / (uint32_t)period;
    return clamp_int(fixed_mul(FIXED_ONE - fixed_cos(angle), OPAQUE / 2), 0, OPAQUE);
}

ShortText theme_score(uint32_t score)
{
    char digits[12];
    int count = snprintf(digits, sizeof digits, "%" PRIu32, score);
    ShortText marked = {{0}};
    char *next = marked.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return marked;
}
