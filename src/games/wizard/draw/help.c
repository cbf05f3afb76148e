#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"
#include "games/wizard/hints.h"
#include "gfx/theme.h"

static const char *const hint_words[HINT_KINDS] = {
    [HINT_BURY] = "POUR HERE",   [HINT_CATCH] = "POUR ON IT", [HINT_FILL] = "FILL IT",
    [HINT_RAMP] = "POUR A RAMP", [HINT_LIFT] = "POUR ON HIM", [HINT_FREE] = "ERASE HERE"};

/* The spot lights up while it holds a brush. Near the top of the picture its words go under it. */
static void draw_hint(const View *view)
{
    constexpr int HUD_ROWS = 52;
    const World *world = view->world;
    Rect spot = view_rect(view, world->hint.spot);
    if (!world->hint.kind || spot.x >= view->canvas.width)
        return;
    Colour colour = hint_mode(world->hint.kind) == BRUSH_ERASING ? THEME_ROSE : THEME_GOLD;
    bool held = world->brushes[0].guided || world->brushes[1].guided;
    canvas_tint(view->canvas, spot, colour, held ? 80 : 20 + theme_pulse(view->tick, 40) / 8);
    wizard_draw_brackets(view->canvas, spot, colour);

    const char *words = hint_words[world->hint.kind];
    TextStyle style = text_heading(FONT_SMALL, colour, 1);
    int half = text_width(style, words) / 2 + 2;
    Point at = {rect_centre(spot).x, spot.y - 2 + view_wave(view->tick, 36, 2)};
    bool below = spot.y < HUD_ROWS;
    if (!below)
        view_draw_sprite(view, at, &wizard_pointer);
    text_draw(view->canvas,
              (Point){clamp_int(at.x, half, view->canvas.width - half),
                      below ? spot.y + spot.height + 4 : spot.y - 20},
              style, words);
}

/* The ghost's heap grows again and again, to a little over the height that the job needs. */
static void draw_ghost_heap(const View *view, const Job *job)
{
    constexpr int PERIOD_TICKS = 60;
    constexpr int GROWING_TICKS = 20;
    constexpr int SPARE_ROWS = 3;
    const Course *course = &view->world->course;
    int base = course_column(course, job->top.x).ground;
    int age = min_int((int)(view->tick % PERIOD_TICKS), GROWING_TICKS);
    int height = (base - job->top.y + SPARE_ROWS) * age / GROWING_TICKS;
    for (int across = -height; across <= (job->against_wall ? 0 : height); across++) {
        int x = job->top.x + across;
        int top = base - height + abs(across);
        Rect column = view_rect(
            view, (Rect){x, top, 1, min_int(course_column(course, x).ground, base) - top});
        canvas_tint(view->canvas, column, GHOST_COLOUR, 120);
        if (column.height > 0)
            canvas_plot(view->canvas, column.x, column.y, 0xffffff);
    }
}

static void draw_ghost(const View *view)
{
    const Ghost *ghost = &view->safe->ghost;
    const Job *jobs = ghost->bot.doing.jobs;
    Point at = view_screen_point(view, wizard_brush_cell(&ghost->brush));
    for (int i = 0; ghost->mode == GHOST_SHOWING && i < PLANNED_JOBS; i++) {
        if (jobs[i].mode == BRUSH_CONJURING && !jobs[i].in_mid_air)
            draw_ghost_heap(view, &jobs[i]);
    }
    for (int grain = 0; ghost->brush.mode == BRUSH_CONJURING && grain < 14; grain++)
        canvas_plot(view->canvas, at.x + grain % 7 - 3,
                    at.y + (int)((hash_noise((uint32_t)grain) + view->tick) % 16), GHOST_COLOUR);
    canvas_disc(view->canvas, at, BRUSH_RADIUS + 2, GHOST_COLOUR, 90);
    wizard_draw_ring(view->canvas, at, BRUSH_RADIUS + 2, GHOST_COLOUR, OPAQUE);
    view_draw_sprite(view, (Point){at.x + 9, at.y - 5 + view_wave(view->tick, 50, 1)},
                     &wizard_ghost);
}

/* Returns the colour at a point of an upright hourglass, or 0. Its sand is in the lower half. */
static Colour hourglass_colour(int x, int y)
{
    constexpr int HALF_HEIGHT = 18;
    constexpr int HALF_WIDTH = 13;
    int across = abs(x);
    int along = abs(y);
    if (across > HALF_WIDTH || along > HALF_HEIGHT + 3)
        return 0;
    if (along > HALF_HEIGHT - 1)
        return along > HALF_HEIGHT + 1 ? 0xa87038 : THEME_GOLD;
    int bulb = min_int(2 + along * along / 10, HALF_WIDTH - 3);
    if (across > bulb)
        return across >= HALF_WIDTH - 1 ? 0xa87038 : 0;
    if (across >= bulb - 1)
        return 0xffffff;
    return y > 5 + across / 2 ? THEME_SAND : 0x6a58b8;
}

/* The hourglass turns over while streaks rush the wrong way across the picture. */
static void draw_rewind(const View *view)
{
    constexpr int RADIUS = 26;
    constexpr int STREAKS = 14;
    Canvas canvas = view->canvas;
    int age = REWIND_TICKS - view->safe->rewind_ticks;
    for (int i = 0; i < STREAKS; i++) {
        uint32_t noise = hash_noise((uint32_t)i + 1);
        int x = (int)((noise >> 8) + (uint32_t)age * 17) % (canvas.width + 80) - 80;
        canvas_tint(canvas, (Rect){x, i * canvas.height / STREAKS + (int)(noise % 9), 80, 1},
                    GHOST_COLOUR, 110);
    }
    Point centre = {canvas.width / 2, view->origin.y + 72};
    uint32_t angle = (uint32_t)min_int(age * FULL_TURN * 3 / 4 / REWIND_TICKS, FULL_TURN / 2);
    Fixed sine = fixed_sin(angle);
    Fixed cosine = fixed_cos(angle);
    canvas_disc(canvas, centre, RADIUS + 2, THEME_NIGHT, 210);
    wizard_draw_ring(canvas, centre, RADIUS + 2, GHOST_COLOUR, OPAQUE);
    for (int y = -RADIUS; y <= RADIUS; y++) {
        for (int x = -RADIUS; x <= RADIUS; x++) {
            Colour colour = hourglass_colour(fixed_round(x * cosine - y * sine),
                                             fixed_round(x * sine + y * cosine));
            if (colour)
                canvas_plot(canvas, centre.x + x, centre.y + y, colour);
        }
    }
    text_draw(canvas, (Point){centre.x, centre.y + RADIUS + 8},
              text_heading(FONT_DISPLAY, GHOST_COLOUR, 1), "TIME TURNS BACK");
}

void wizard_help_draw(const View *view)
{
    if (view->safe->rewind_ticks) {
        draw_rewind(view);
    } else if (view->world->fate == FATE_ALIVE) {
        if (view->safe->ghost.mode != GHOST_POURING)
            draw_hint(view);
        if (view->safe->ghost.mode != GHOST_ABSENT)
            draw_ghost(view);
    }
}
