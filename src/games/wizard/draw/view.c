#include "games/wizard/draw/view.h"

#include "gfx/theme.h"

static void draw_standing(Canvas canvas, Point foot, const Sprite *sprite, SpriteStyle style)
{
    int scale = max_int(1, style.scale);
    Rect box = {foot.x - sprite->width * scale / 2, foot.y - sprite->height * scale,
                sprite->width * scale, sprite->height * scale};
    if (rect_overlaps(box, canvas_bounds(canvas)))
        sprite_draw(canvas, (Point){box.x, box.y}, sprite, style);
}

void view_figure(Canvas canvas, Point foot, const Sprite *sprite, SpriteStyle style)
{
    static const Point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    SpriteStyle edge = {style.mirror, style.scale, THEME_INK, OPAQUE};
    for (int i = 0; i < COUNT_OF(sides); i++)
        draw_standing(canvas, (Point){foot.x + sides[i].x, foot.y + sides[i].y}, sprite, edge);
    draw_standing(canvas, foot, sprite, style);
}

void view_silhouette(Canvas canvas, Point foot, const Sprite *sprite, Colour colour, bool mirror)
{
    draw_standing(canvas, foot, sprite, (SpriteStyle){mirror, 1, colour, OPAQUE});
}

void view_ring(Canvas canvas, Point centre, int radius, Colour colour, int amount)
{
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            if (abs_int(x * x + y * y - radius * radius) < radius)
                canvas_blend(canvas, centre.x + x, centre.y + y, colour, amount);
        }
    }
}
