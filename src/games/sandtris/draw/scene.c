#include "games/sandtris/draw/scene.h"

#include "games/sandtris/draw/layers.h"

static int shake_drop(const WellView *view)
{
    static const int drops[SHAKE_TICKS] = {2, 0, 0, 1, 1, 0, 0, 2};
    int ticks = view->feedback->shake_ticks;
    return view->look->shake && ticks ? drops[ticks % SHAKE_TICKS] : 0;
}

static void draw_well(const WellView *view, Canvas canvas, Rect field, const char *title)
{
    Rect shaken = field;
    shaken.y += shake_drop(view);
    canvas_fill(canvas, (Rect){field.x, field.y, field.width, shaken.y - field.y}, THEME_INK);
    Canvas inside = canvas_part(canvas, shaken);
    sandtris_field_draw(view, inside, 0);
    sandtris_field_draw_hints(view, inside);
    sandtris_banners_draw(view, inside);
    sandtris_field_draw_piece(view, inside, 0);
    sandtris_gate_draw(view, canvas, field, title);
    particles_draw(&view->feedback->particles, canvas, (Point){field.x, field.y});
}

void sandtris_draw(const SandtrisState *game, Canvas canvas, const GameLook *look,
                   const GameKind *kind)
{
    int wells = match_well_count(&game->match);
    SandtrisLayout layout = sandtris_layout(canvas_size(canvas), wells);
    sandtris_desert_draw(canvas, &layout, game);
    if (layout.logo.width)
        logo_draw(canvas, layout.logo, kind->title, kind->logo, game->feedback.tick);
    for (int player = 0; player < wells; player++) {
        WellView view = well_view(game, player, look);
        draw_well(&view, canvas, layout.wells[player].field,
                  layout.logo.width ? nullptr : kind->title);
    }
    sandtris_hud_draw(game, canvas, &layout, look);
}
