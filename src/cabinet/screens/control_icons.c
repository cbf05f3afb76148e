#include "cabinet/screens/control_icons.h"

#include "gfx/sprite.h"
#include "gfx/theme.h"

static const Palette palette = {{['k'] = THEME_INK, ['w'] = THEME_TEXT, ['s'] = THEME_SAND}};

/* clang-format off */
static const Sprite hand = SPRITE(&palette,
    "...kk.......",
    "..kwwk......",
    "..kwwk......",
    "..kwwkkk....",
    "..kwwkwwkkk.",
    "kkkwwkwwkwwk",
    "kwkwwwwwwwwk",
    "kwwwwwwwwwsk",
    ".kwwwwwwwwsk",
    "..kwwwwwwsk.",
    "...kssssssk.",
    "...kkkkkkkk.");
/* clang-format on */

static void draw_ball(Canvas canvas, Point centre, int radius, Colour colour)
{
    canvas_disc(canvas, centre, radius + 1, THEME_INK, OPAQUE);
    canvas_disc(canvas, centre, radius, colour_shade(colour, -70), OPAQUE);
    canvas_disc(canvas, (Point){centre.x - 1, centre.y - 1}, radius - 1, colour, OPAQUE);
}

static void draw_base(Canvas canvas, Point centre)
{
    canvas_fill(canvas, (Rect){centre.x - 7, centre.y + 5, 15, 1}, THEME_MUTED);
    canvas_fill(canvas, (Rect){centre.x - 8, centre.y + 6, 17, 3}, THEME_DUSK);
}

static void draw_stick(Canvas canvas, Point centre, int lean)
{
    Point knob = {centre.x + lean, centre.y - 5 + abs(lean) / 3};
    for (int side = 0; side < 2; side++)
        canvas_line(canvas, (Point){centre.x + side, centre.y + 5}, (Point){knob.x + side, knob.y},
                    side ? THEME_MUTED : THEME_TEXT);
    draw_base(canvas, centre);
    draw_ball(canvas, knob, 3, THEME_DANGER);
    canvas_plot(canvas, knob.x - 1, knob.y - 2, THEME_TEXT);
}

static void draw_trackball(Canvas canvas, Point centre, int lean)
{
    draw_ball(canvas, centre, 6, THEME_OASIS);
    canvas_disc(canvas, (Point){centre.x + lean * 2 / 3, centre.y - 2}, 1, THEME_TEXT, OPAQUE);
    draw_base(canvas, centre);
}

static void draw_button(Canvas canvas, Point centre, const char *letter, Colour colour, bool pushed)
{
    canvas_disc(canvas, (Point){centre.x, centre.y + 1}, 7, colour_shade(colour, -150), OPAQUE);
    centre.y += pushed ? 1 : -1;
    canvas_disc(canvas, centre, 6, colour_shade(colour, pushed ? 70 : 0), OPAQUE);
    text_draw(canvas, (Point){centre.x, centre.y - 3}, text_small(THEME_INK, ALIGN_CENTRE), letter);
}

void control_icon_draw(Canvas canvas, Point at, ControlIcon icon, uint32_t tick)
{
    Point centre = {at.x + ICON_SIZE / 2, at.y + ICON_SIZE / 2};
    int lean = fixed_round(fixed_sin(tick * 600) * 4);
    uint32_t beat = tick / 24 % 4;
    switch (icon) {
    case ICON_STICK:
        draw_stick(canvas, centre, lean);
        break;
    case ICON_TRACKBALL:
        draw_trackball(canvas, centre, lean);
        break;
    case ICON_BUTTON_A:
        draw_button(canvas, centre, "A", THEME_GOLD, beat == 0);
        break;
    case ICON_BUTTON_B:
        draw_button(canvas, centre, "B", THEME_EMBER, beat == 2);
        break;
    case ICON_FINGER:
        sprite_draw(canvas, (Point){at.x + 3 + lean * 3 / 4, at.y + 3}, &hand, (SpriteStyle){});
        break;
    }
}
