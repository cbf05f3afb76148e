#include "games/sandtris/draw/layers.h"

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/block.h"
#include "games/sandtris/draw/characters.h"
#include "games/sandtris/draw/score_box.h"

/* In Versus a box's edge has its owner's colour. */
static Colour edge_colour(const WellView *view)
{
    if (view->well->mode != MODE_VERSUS)
        return THEME_DUSK;
    return colour_mix(THEME_DUSK, sandtris_character(view->match, view->player)->colour, 150);
}

static void draw_next(const WellView *view, Canvas canvas, Rect box)
{
    Piece next = view->well->falling.next;
    theme_box(canvas, box, edge_colour(view));
    if (box.height > PIECE_MAX_HEIGHT + SMALL_LINE) {
        box_draw_label(canvas, box, 4, "NEXT");
        box.y += SMALL_LINE + 1;
        box.height -= SMALL_LINE + 2;
    }
    Rect place = rect_centred_in(box, sandtris_piece_size(next));
    sandtris_block_draw(canvas, (Point){place.x, place.y}, next, view->look->patterns);
}

typedef struct {
    const char *label, *short_label, *prefix;
    int value;
    Colour colour;
    int filled, limit;
} Gauge;

static void draw_gauge(Canvas canvas, Rect row, Gauge gauge)
{
    text_draw(canvas, (Point){row.x, row.y}, (TextStyle){.colour = THEME_MUTED},
              row.width >= 48 ? gauge.label : gauge.short_label);
    text_print(canvas, (Point){row.x + row.width, row.y}, text_small(gauge.colour, ALIGN_RIGHT),
               "%s%d", gauge.prefix, gauge.value);
    Rect bar = {row.x, row.y + SMALL_HEIGHT + 1, row.width, row.height >= 14 ? 3 : 1};
    canvas_fill(canvas, bar, THEME_INK);
    bar.width = bar.width * gauge.filled / gauge.limit;
    canvas_gradient(canvas, bar, gauge.colour, colour_shade(gauge.colour, -80));
}

static void draw_progress(const WellView *view, Canvas canvas, Rect box)
{
    const Well *well = view->well;
    Colour chain_colour = well->chain ? sandtris_chain_colour(well->chain) : THEME_DUSK;
    theme_box(canvas, box, view->feedback->level_ticks ? THEME_GOLD : edge_colour(view));
    Rect row = {box.x + BOX_MARGIN, box.y + (box.height - 16) / 4, box.width - 2 * BOX_MARGIN,
                (box.height - 4) / 2};
    bool top_speed = !mode_piece_waits(well->mode) && well_pace(well).fall_speed == FASTEST_FALL;
    draw_gauge(canvas, row,
               (Gauge){"LEVEL", "LV", "", well_level(well), top_speed ? THEME_DANGER : THEME_GOLD,
                       well->clears % CLEARS_PER_LEVEL, CLEARS_PER_LEVEL});
    row.y += row.height;
    Gauge chain = {"CHAIN",
                   "CH",
                   "x",
                   max_int(1, well->chain),
                   chain_colour,
                   well->chain ? well->chain_left : 0,
                   well_chain_length(well)};
    int made = min_int(well->clears, SPRINT_CLEARS);
    Gauge clears = {"CLEARS", "CL", "", made, THEME_OASIS, made, SPRINT_CLEARS};
    draw_gauge(canvas, row, well->mode == MODE_SPRINT ? clears : chain);
}

static void draw_pip(Canvas canvas, Point centre, Colour colour)
{
    canvas_disc(canvas, centre, 2, THEME_INK, OPAQUE);
    canvas_fill(canvas, (Rect){centre.x - 1, centre.y - 1, 3, 3}, colour);
}

static void draw_face(const WellView *view, Canvas canvas, Rect box)
{
    const Character *character = sandtris_character(view->match, view->player);
    theme_box(canvas, box, character->colour);
    SpriteStyle style = {.tint = THEME_DANGER};
    if (view->well->lost)
        style = (SpriteStyle){.tint = THEME_NIGHT, .tint_amount = 170};
    else if (sandtris_well_danger(view->well) >= WARNING_DANGER)
        style.tint_amount = well_view_pulse(view, 50) / 3;
    int hop = view->well->clear_ticks_left / 4 % 2 * 2;
    sandtris_character_draw(
        canvas,
        (Point){rect_centre(box).x - FACE_SIDE / 2, box.y + box.height - FACE_SIDE - 2 - hop},
        character, style);
    for (int win = 0; win < ROUNDS_TO_WIN && !match_has_rival(view->match); win++)
        draw_pip(canvas, (Point){win ? box.x + box.width - 4 : box.x + 3, box.y + 3},
                 view->match->wins[view->player] > win ? THEME_GOLD : THEME_DUSK);
}

static void draw_ladder(const Match *match, Canvas canvas, Rect box)
{
    theme_box(canvas, box, THEME_DUSK);
    int pitch = box.width / RIVAL_COUNT;
    Point at = {box.x + pitch / 2, rect_centre(box).y};
    canvas_fill(canvas, (Rect){at.x, at.y, pitch * (RIVAL_COUNT - 1), 1}, THEME_DUSK);
    for (int rival = 0; rival < RIVAL_COUNT; rival++, at.x += pitch) {
        if (rival == match->round)
            canvas_disc(canvas, at, 3, THEME_TEXT, OPAQUE);
        draw_pip(canvas, at, rival < match->wins[0] ? THEME_GOLD : THEME_DUSK);
    }
}

void sandtris_hud_draw(const SandtrisState *game, Canvas canvas, const SandtrisLayout *layout,
                       const GameLook *look)
{
    for (int player = 0; player < match_well_count(&game->match); player++) {
        WellView view = well_view(game, player, look);
        const WellLayout *boxes = &layout->wells[player];
        if (boxes->face.width)
            draw_face(&view, canvas, boxes->face);
        draw_next(&view, canvas, boxes->next);
        draw_progress(&view, canvas, boxes->progress);
    }
    sandtris_score_box_draw(game, canvas, layout->score, look);
    if (layout->ladder.width && match_has_rival(&game->match))
        draw_ladder(&game->match, canvas, layout->ladder);
}
