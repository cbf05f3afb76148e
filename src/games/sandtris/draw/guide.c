#include "games/sandtris/draw/layers.h"

#include "games/sandtris/colours.h"

constexpr int WORDS_ROW = 56;
constexpr int ARROW_ROW = 108;
constexpr int ON_TARGET_GRAINS = 6;

static const Palette inks = {{['k'] = THEME_INK, ['w'] = THEME_TEXT}};

/* clang-format off */
static const Sprite arrow = SPRITE(&inks,
    "...kwwwk...",
    "...kwwwk...",
    "...kwwwk...",
    "kkkkwwwkkkk",
    "kwwwwwwwwwk",
    ".kwwwwwwwk.",
    "..kwwwwwk..",
    "...kwwwk...",
    "....kwk....");
/* clang-format on */

/* The path is solid where the sand has joined a wall, and its dashes march across the rest. */
static void draw_path(const WellView *view, Canvas field)
{
    const Guide *guide = &view->feedback->guide;
    Colour colour = sandtris_colour(LESSON_COLOUR);
    int tops[GRID_WIDTH];
    grain_grid_surface(&view->well->sand, tops);
    for (int x = 0; x < GRID_WIDTH; x++) {
        if (x < guide->gap_left || x >= guide->gap_end)
            canvas_column(field, x, tops[x], tops[x] + 2, THEME_TEXT);
        else if (wrap_int(x - (int)(view->tick / 4 % 6), 6) < 3)
            canvas_column(field, x, tops[x] - 4, tops[x] - 2, colour);
    }
    int glow = OPAQUE / 3 + well_view_pulse(view, 50) * 2 / 3;
    if (guide->gap_left == 0)
        canvas_tint(field, (Rect){0, GRID_HEIGHT - 14, 2, 14}, colour, glow);
    if (guide->gap_end == GRID_WIDTH)
        canvas_tint(field, (Rect){GRID_WIDTH - 2, GRID_HEIGHT - 14, 2, 14}, colour, glow);
}

static void draw_arrow(const WellView *view, Canvas field)
{
    int x = view->feedback->guide.arrow;
    bool on_target = abs(view->well->falling.aim - x) <= ON_TARGET_GRAINS;
    bool touch_only = view->look->controls == HAS_TOUCH;
    const char *words = !on_target ? "AIM HERE" : touch_only ? "LIFT!" : "PRESS A";
    TextStyle style = {FONT_SMALL, on_target ? THEME_OASIS : THEME_TEXT, ALIGN_CENTRE, 1, true};
    int half_width = text_width(style, words) / 2 + 2;
    text_draw(field, (Point){clamp_int(x, half_width, GRID_WIDTH - half_width), ARROW_ROW - 11},
              style, words);
    int bob = theme_pulse(view->tick, 40) * 4 / OPAQUE;
    sprite_draw(field, (Point){x - arrow.width / 2, ARROW_ROW + bob}, &arrow,
                (SpriteStyle){.tint = THEME_OASIS, .tint_amount = on_target ? OPAQUE : 0});
}

void sandtris_guide_draw(const WellView *view, Canvas field)
{
    if (!view->feedback->guide.shown || view->player >= view->match->setup.players)
        return;
    draw_path(view, field);
    TextStyle style = {FONT_SMALL, THEME_GOLD, ALIGN_CENTRE, 1, true};
    text_draw(field, (Point){GRID_WIDTH / 2, WORDS_ROW}, style, "Join gold from");
    text_draw(field, (Point){GRID_WIDTH / 2, WORDS_ROW + SMALL_LINE}, style, "wall to wall");
    if (view->well->falling.state == PIECE_OFFERED)
        draw_arrow(view, field);
}
