#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"
#include "games/wizard/ending.h"
#include "gfx/theme.h"

constexpr Colour SAND = 0xe6bc78;
constexpr Colour CHARRED = 0x381018;

void wizard_death_draw_spotlight(const View *view)
{
    constexpr int CLOSING_TICKS = 50;
    constexpr int LEAST_RADIUS = 44;
    constexpr int DARKNESS = 140;
    int open = max_int(0, CLOSING_TICKS - view->world->dead_ticks);
    int radius = LEAST_RADIUS + open * open / 8;
    int darkness = DARKNESS * (CLOSING_TICKS - open) / CLOSING_TICKS;
    Point centre = view_screen_point(view, wizard_ending_site(view->world));
    for (int y = 0; y < view->canvas.height; y++) {
        int down = y - (centre.y - 20);
        int half = abs(down) < radius ? sqrt_int((uint32_t)(radius * radius - down * down)) : 0;
        canvas_tint(view->canvas, (Rect){0, y, centre.x - half, 1}, THEME_INK, darkness);
        canvas_tint(view->canvas, (Rect){centre.x + half, y, view->canvas.width, 1}, THEME_INK,
                    darkness);
    }
}

/* The hat is blown high, and rocks down like a leaf on to what is left of the wizard. */
static void draw_hat(const View *view, Point site)
{
    constexpr int RISE_TICKS = 26;
    constexpr int FALL_TICKS = 90;
    constexpr int HEIGHT = 44;
    constexpr int REST = 2;
    int ticks = view->world->dead_ticks;
    int rising = clamp_int(RISE_TICKS - ticks, 0, RISE_TICKS);
    int falling = clamp_int(RISE_TICKS + FALL_TICKS - ticks, 0, FALL_TICKS);
    int up = REST + HEIGHT * falling / FALL_TICKS -
             (HEIGHT + REST - BODY_HEIGHT) * rising * rising / (RISE_TICKS * RISE_TICKS);
    int sway = view_wave((uint32_t)falling, FALL_TICKS * 2 / 3, 6) * (rising == 0);
    view_draw_sprite(view, (Point){site.x + sway, site.y - up},
                     &wizard_hats[falling && ticks / 15 % 2]);
}

static SpriteStyle turning_to(Colour colour, int ticks)
{
    return (SpriteStyle){.tint = colour,
                         .tint_amount = min_int(OPAQUE, ticks * OPAQUE / CRUMBLED_TICKS * 2)};
}

/* The wizard turns to sand, and the sand runs down into a heap. */
static void draw_crumbling(const View *view, Point foot)
{
    int gone = wizard_ending_progress(view->world, BODY_HEIGHT);
    Sprite remains = wizard_bodies[POSE_FALLING];
    remains.rows += gone;
    remains.height -= gone;
    wizard_draw_outlined(view->canvas, foot, &remains, turning_to(SAND, view->world->dead_ticks));
    int heap = wizard_ending_progress(view->world, 4);
    for (int row = 0; row < heap; row++)
        canvas_fill(view->canvas,
                    (Rect){foot.x - 2 * (heap - row), foot.y - 1 - row, 4 * (heap - row), 1},
                    colour_shade(SAND, row * 14));
}

static void draw_sinking(const View *view, Point foot)
{
    Sprite remains = wizard_bodies[POSE_FALLING];
    remains.height -= wizard_ending_progress(view->world, BODY_HEIGHT);
    wizard_draw_outlined(view->canvas, foot, &remains,
                         turning_to(CHARRED, view->world->dead_ticks));
}

/* A squashed wizard lies flat, with stars circling over him. */
static void draw_squashed(const View *view, Point foot)
{
    constexpr int STARS = 3;
    view_draw_sprite(view, foot, &wizard_pancake);
    for (uint32_t star = 0; star < STARS; star++) {
        Point turn = view_orbit((Point){0, 0}, view->tick * 1200 + star * FULL_TURN / STARS, 11);
        view_draw_sprite(view, (Point){foot.x + turn.x, foot.y - 12 + turn.y / 3}, &wizard_star);
    }
}

static void draw_whirled(const View *view, Point foot)
{
    wizard_draw_outlined(view->canvas, foot,
                         &wizard_bodies[view->tick / 4 % 2 ? POSE_FALLING : POSE_PUSHING],
                         (SpriteStyle){.mirror = view->tick / 8 % 2});
}

void wizard_death_draw(const View *view)
{
    static void (*const painters[])(const View *, Point) = {[ENDING_CRUMBLED] = draw_crumbling,
                                                            [ENDING_SUNK] = draw_sinking,
                                                            [ENDING_SQUASHED] = draw_squashed,
                                                            [ENDING_WHIRLED] = draw_whirled};
    painters[wizard_ending_of(view->world)](
        view, view_screen_point(view, wizard_ending_body(view->world)));
    draw_hat(view, view_screen_point(view, wizard_ending_site(view->world)));
}
