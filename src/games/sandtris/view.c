#include "games/sandtris/view.h"

#include <string.h>

#include "games/sandtris/banners.h"
#include "games/sandtris/desert.h"
#include "games/sandtris/field.h"
#include "games/sandtris/gate.h"
#include "games/sandtris/hud.h"
#include "gfx/theme.h"

int well_view_pulse(const WellView *view, int period)
{
    return view->look->flash ? theme_pulse(view->tick, period) : OPAQUE * 3 / 4;
}

static int shake_drop(const WellView *view)
{
    static const int drops[SHAKE_TICKS] = {2, 0, 0, 1, 1, 0, 0, 2};
    int ticks = view->show->shake_ticks;
    return view->look->shake && ticks ? drops[ticks % SHAKE_TICKS] : 0;
}

static void draw_well(const WellView *view, Canvas canvas, Rect field, const char *title)
{
    Rect shaken = field;
    shaken.y += shake_drop(view);
    canvas_fill(canvas, (Rect){field.x, field.y, field.width, shaken.y - field.y}, THEME_INK);
    Canvas inside = canvas_part(canvas, shaken);
    field_draw(view, inside);
    field_draw_hints(view, inside);
    banners_draw(view, inside);
    gate_draw(view, canvas, field, title);
    particles_draw(&view->show->particles, canvas, (Point){field.x, field.y});
}

void sandtris_draw(const Sandtris *game, Canvas canvas, const GameLook *look, const GameKind *kind)
{
    int wells = contest_well_count(&game->contest);
    SandtrisLayout layout = sandtris_layout(canvas_size(canvas), wells);
    desert_draw(canvas, &layout, &game->show);
    if (layout.logo.width)
        logo_draw(canvas, layout.logo, kind->title, kind->logo, game->show.tick);
    for (int player = 0; player < wells; player++) {
        WellView view = well_view(game, player, look);
        draw_well(&view, canvas, layout.wells[player].field, kind->title);
    }
    sandtris_hud_draw(game, canvas, &layout, look);
}

/* Shrinks the field to the card's width, and shows the rows round the top of the sand. */
static void preview_well(const WellView *view, Canvas card)
{
    Colour pixels[HEAP_HEIGHT * HEAP_WIDTH];
    Canvas field = {pixels, HEAP_WIDTH, HEAP_HEIGHT, HEAP_WIDTH};
    field_draw(view, field);
    particles_draw(&view->show->particles, field, (Point){0, 0});

    Fixed step = fixed_from(HEAP_WIDTH) / card.width;
    int rows = fixed_floor(step * card.height) + 1;
    int top = min_int(max_int(view->show->surface - rows * 2 / 3, 0), HEAP_HEIGHT - rows);
    for (int y = 0; y < card.height; y++) {
        const Colour *from = canvas_row(field, max_int(0, top + fixed_floor(step * y)));
        Colour *to = canvas_row(card, y);
        if (card.width == HEAP_WIDTH)
            memcpy(to, from, sizeof(Colour[HEAP_WIDTH]));
        else
            for (int x = 0; x < card.width; x++)
                to[x] = from[fixed_floor(step * x)];
    }
}

void sandtris_draw_preview(const Sandtris *game, Canvas canvas, const GameLook *look)
{
    int wells = contest_well_count(&game->contest);
    int divide = wells == 1 ? 0 : PILLAR_WIDTH / 2;
    int width = min_int(HEAP_WIDTH, (canvas.width - divide) / wells);
    int left = (canvas.width - wells * width - divide) / 2;
    int right = left + wells * width + divide;
    gate_draw_wall(canvas, (Rect){0, 0, left, canvas.height});
    gate_draw_wall(canvas, (Rect){left + width, 0, divide, canvas.height});
    gate_draw_wall(canvas, (Rect){right, 0, canvas.width - right, canvas.height});
    for (int player = 0; player < wells; player++) {
        WellView view = well_view(game, player, look);
        Rect card = {left + player * (width + divide), 0, width, canvas.height};
        preview_well(&view, canvas_part(canvas, card));
    }
}
