#include "games/wizard/draw/view.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

static Rect box_on(Point foot, const Sprite *sprite)
{
    return (Rect){foot.x - sprite->width / 2, foot.y - sprite->height, sprite->width,
                  sprite->height};
}

/* Most of the sprites drawn are scenery, so this clips once and looks up no colours. */
void wizard_draw_silhouette(Canvas canvas, Point foot, const Sprite *sprite, Colour colour,
                            bool mirror)
{
    Rect box = box_on(foot, sprite);
    Rect seen = rect_intersection(box, canvas_bounds(canvas));
    int first = mirror ? box.x + box.width - 1 - seen.x : seen.x - box.x;
    for (int y = seen.y; seen.width && y < seen.y + seen.height; y++) {
        Colour *pixels = canvas_row(canvas, y) + seen.x;
        const char *cells = sprite->rows[y - box.y] + first;
        for (int x = 0; x < seen.width; x++) {
            if (cells[mirror ? -x : x] != '.')
                pixels[x] = colour;
        }
    }
}

/* Returns a bit for each cell that a row of a sprite covers, leaving bit 0 free for an edge. */
static uint64_t row_mask(const Sprite *sprite, int y, bool mirror)
{
    uint64_t mask = 0;
    for (int x = 0; y < sprite->height && x < sprite->width; x++)
        mask = (mask | (sprite->rows[y][mirror ? x : sprite->width - 1 - x] != '.')) << 1;
    return mask;
}

void wizard_draw_outlined(Canvas canvas, Point foot, const Sprite *sprite, SpriteStyle style)
{
    Rect box = box_on(foot, sprite);
    if (!rect_overlaps(rect_inset(box, -1), canvas_bounds(canvas)))
        return;
    uint64_t above = 0;
    uint64_t here = 0;
    for (int y = -1; y <= sprite->height; y++) {
        uint64_t below = row_mask(sprite, y + 1, style.mirror);
        for (uint64_t edge = (above | below | here << 1 | here >> 1) & ~here; edge;
             edge &= edge - 1)
            canvas_plot(canvas, box.x - 1 + __builtin_ctzll(edge), box.y + y, THEME_INK);
        above = here;
        here = below;
    }
    sprite_draw(canvas, (Point){box.x, box.y}, sprite, style);
}

void wizard_draw_ring(Canvas canvas, Point centre, int radius, Colour colour, int amount)
{
    for (int y = -radius; y <= radius; y++) {
        int room = radius * radius - y * y;
        for (int x = sqrt_int((uint32_t)(room + radius - 1)); x >= 0 && x * x > room - radius;
             x--) {
            canvas_blend(canvas, centre.x + x, centre.y + y, colour, amount);
            if (x > 0)
                canvas_blend(canvas, centre.x - x, centre.y + y, colour, amount);
        }
    }
}

void wizard_draw_glint(Canvas canvas, Point centre)
{
    wizard_draw_silhouette(canvas, (Point){centre.x, centre.y + 2}, &wizard_star, 0xffffff, false);
}

void wizard_draw_brackets(Canvas canvas, Rect frame, Colour colour)
{
    constexpr int ARM = 6;
    constexpr int THICK = 2;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        canvas_fill(canvas,
                    (Rect){frame.x + right * (frame.width - ARM),
                           frame.y + low * (frame.height - THICK), ARM, THICK},
                    colour);
        canvas_fill(canvas,
                    (Rect){frame.x + right * (frame.width - THICK),
                           frame.y + low * (frame.height - ARM), THICK, ARM},
                    colour);
    }
}

void wizard_draw_solid_disc(Canvas canvas, Point centre, int radius, Colour colour)
{
    int half = radius;
    for (int down = 0; down <= radius; down++) {
        while (half * half + down * down > radius * radius + radius)
            half--;
        view_fill_span(canvas, centre.y - down, centre.x - half, centre.x + half + 1, colour);
        view_fill_span(canvas, centre.y + down, centre.x - half, centre.x + half + 1, colour);
    }
}
