#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/theme.h"

void wizard_pickup_draw(const View *view)
{
    const Pickup *pickup = &view->world->course.pickup;
    Point centre = rect_centre(view_rect(view, pickup->box));
    if (pickup->taken || centre.x < -16 || centre.x > view->canvas.width + 16)
        return;
    Colour colour = wizard_power_colours[pickup->power];
    centre.y += view_wave(view->tick, 80, 2);
    canvas_disc(view->canvas, centre, 11 + view_wave(view->tick, 40, 1), colour, 56);
    canvas_disc(view->canvas, centre, 8, THEME_NIGHT, 220);
    wizard_draw_ring(view->canvas, centre, 8, colour, OPAQUE);
    sprite_draw(view->canvas, (Point){centre.x - 4, centre.y - 4}, &wizard_powers[pickup->power],
                (SpriteStyle){});
    wizard_draw_glint(view->canvas, view_orbit(centre, view->tick * 900, 8));
}

/* A gem has a flat crown and a pointed base, and a highlight that travels across it. */
static void draw_gem(const View *view, Point top, Colour colour)
{
    static const int halves[] = {2, 3, 4, 4, 3, 2, 1, 0};
    Canvas canvas = view->canvas;
    for (int row = -1; row <= GEM_SIDE; row++) {
        int half = halves[clamp_int(row, 0, GEM_SIDE - 1)] + (row >= 0 && row < GEM_SIDE);
        view_fill_span(canvas, top.y + row, top.x - half, top.x + half + 1, THEME_INK);
    }
    for (int row = 0; row < GEM_SIDE; row++) {
        int half = halves[row];
        view_fill_span(canvas, top.y + row, top.x - half, top.x + half + 1,
                       colour_shade(colour, row < 3 ? 90 : 0));
        view_fill_span(canvas, top.y + row, top.x - half, top.x - half / 3,
                       colour_shade(colour, row < 3 ? 0 : -80));
    }
    int sweep = (int)(view->tick / 4 % 14) - 2;
    if (sweep <= 2)
        canvas_line(canvas, (Point){top.x + sweep, top.y}, (Point){top.x + sweep / 2, top.y + 5},
                    0xffffff);
}

/* A buried gem shows through its mound. In the first stage, words say how to get it. */
void wizard_pickup_draw_gems(const View *view)
{
    for (int i = 0; i < MAX_GEMS; i++) {
        const Gem *gem = &view->world->course.gems.slots[i];
        Rect box = view_rect(view, gem->box);
        if (!gem->kind || !rect_overlaps(rect_inset(box, -GEM_SIDE), canvas_bounds(view->canvas)))
            continue;
        Colour colour = wizard_gem_colours[gem->kind];
        Point top = {rect_centre(box).x, box.y};
        if (gem->kind != GEM_BURIED)
            top.y += view_wave(view->tick + (uint32_t)gem->box.x, 70, 1);
        draw_gem(view, top, colour);
        if (gem->kind == GEM_BURIED && stage_number(view->stage) == 0 &&
            gem->box.x > view->world->walker.x)
            text_draw(view->canvas, (Point){top.x, box.y + box.height + 7},
                      text_heading(FONT_SMALL, colour, 1), "ERASE TO DIG");
    }
}
