#include "games/sandtris/draw/banners.h"

#include <stdio.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/cast.h"
#include "gfx/theme.h"

constexpr int OPENING_TICKS = 6;
constexpr int GO_TICKS = 40;

static void draw_timer(const WellView *view, Canvas field)
{
    const Well *well = view->well;
    int limit = well_timer_ticks(well);
    if (!limit)
        return;
    int left = max_int(1, limit - well->state_ticks);
    int seconds = ticks_to_seconds(left);
    bool urgent = seconds <= TIMER_WARNING_SECONDS;
    Size size = piece_size(well->piece);
    Rect meter = {well->piece_x, size.height + 2, size.width, 4};
    theme_meter(field, meter, left, limit, urgent ? THEME_DANGER : THEME_TEXT);
    if (urgent)
        text_print(field, (Point){well->aim, meter.y + 7},
                   (TextStyle){FONT_DISPLAY, THEME_TEXT, ALIGN_CENTRE, 1, true}, "%d", seconds);
}

/* It hangs over the columns that it will pour into, and trembles as its time comes. */
static void draw_queue(const WellView *view, Canvas field)
{
    const AttackQueue *queue = &view->contest->queues[view->player];
    if (!queue->grains)
        return;
    int depth = min_int(3 + sqrt_int((uint32_t)queue->grains) / 3, 22);
    bool trembling = queue->warning_ticks < TICKS_PER_SECOND && view->look->shake;
    int left = queue->spout + (trembling ? (int)(view->tick / 2 % 2) : 0);
    for (int x = -4; x < ATTACK_SPOUT_WIDTH + 4; x++) {
        int from_middle = abs_int(2 * x + 1 - ATTACK_SPOUT_WIDTH);
        int length = depth - depth * from_middle * from_middle / (33 * 33);
        for (int y = 0; y < length; y++) {
            Colour grey = sandtris_grain_colour(grain_from_noise(GRAIN_GREY, hash_noise_at(x, y)));
            canvas_plot(field, left + x, y, colour_shade(grey, y == length - 1 ? 110 : 35));
        }
    }
    Colour colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 30) / 2);
    int middle = clamp_int(queue->spout + ATTACK_SPOUT_WIDTH / 2, 16, HEAP_WIDTH - 16);
    text_print(field, (Point){middle, depth + 2},
               (TextStyle){FONT_SMALL, colour, ALIGN_CENTRE, 1, true}, "%d", queue->grains);
}

/* A ribbon across the field. `ticks` is the time since it opened or until it shuts. */
static void draw_ribbon(const WellView *view, Canvas field, int ticks, Colour colour,
                        const char *big, const char *small)
{
    int full = small ? 30 : 20;
    int height = full * min_int(ticks, OPENING_TICKS) / OPENING_TICKS;
    Rect band = {0, view->show->notice_row - height / 2, HEAP_WIDTH, height};
    canvas_tint(field, band, THEME_INK, 200);
    canvas_fill(field, (Rect){0, band.y - 1, HEAP_WIDTH, 1}, colour);
    canvas_fill(field, (Rect){0, band.y + height, HEAP_WIDTH, 1}, colour);
    Canvas inside = canvas_part(field, band);
    Point at = {HEAP_WIDTH / 2, (height - full) / 2 + 5};
    text_draw(inside, at, (TextStyle){FONT_DISPLAY, colour, ALIGN_CENTRE, 1, false}, big);
    at.y += DISPLAY_LINE;
    if (small)
        text_draw(inside, at, (TextStyle){FONT_SMALL, THEME_TEXT, ALIGN_CENTRE, 1, false}, small);
}

static void announce_player(const WellView *view, Canvas field)
{
    const Contest *contest = view->contest;
    const Character *character = cast_member(contest, view->player);
    char words[32];
    if (contest->challenger >> view->player & 1)
        snprintf(words, sizeof words, "A CHALLENGER!");
    else if (contest_has_rival(contest) && view->player)
        snprintf(words, sizeof words, "RIVAL %d OF %d", contest->round + 1, RIVAL_COUNT);
    else
        snprintf(words, sizeof words, "ROUND %d", contest->round + 1);
    int ticks = min_int(contest->phase_ticks, READY_TICKS - contest->phase_ticks);
    draw_ribbon(view, field, ticks, character->colour, character->name, words);
    int rise = max_int(0, 2 * OPENING_TICKS - ticks);
    cast_draw_face(field, (Point){HEAP_WIDTH / 2 - FACE_SIDE, 88 + rise * rise / 2}, character,
                   (SpriteStyle){.scale = 2});
}

static void announce_winner(const WellView *view, Canvas field)
{
    const Contest *contest = view->contest;
    bool champion = contest_is_decided(contest) && !(view->player && contest_has_rival(contest));
    char points[32];
    snprintf(points, sizeof points, "BONUS %s", theme_score(contest_win_points(contest)).text);
    int ticks = contest->phase == PHASE_OVER ? OPENING_TICKS : contest->phase_ticks;
    draw_ribbon(view, field, ticks, THEME_GOLD, champion ? "CHAMPION" : "WINNER", points);
}

static void draw_danger(const WellView *view, Canvas field)
{
    if (!view->well->overflow_ticks || view->well->clear_ticks_left)
        return;
    Colour colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 20) / 2);
    Point at = {HEAP_WIDTH / 2, view->show->line < HEAP_HEIGHT / 2 ? 94 : 40};
    text_draw(field, at, (TextStyle){FONT_DISPLAY, colour, ALIGN_CENTRE, 1, true}, "DANGER!");
    theme_meter(field, (Rect){at.x - 28, at.y + 13, 56, 5},
                OVERFLOW_TICKS - view->well->overflow_ticks, OVERFLOW_TICKS, THEME_DANGER);
}

static void announce_play(const WellView *view, Canvas field)
{
    int level_ticks = view->show->level_ticks;
    if (level_ticks) {
        char words[20];
        snprintf(words, sizeof words, "LEVEL %d", view->show->level);
        int ticks = min_int(level_ticks, LEVEL_BANNER_TICKS - level_ticks);
        draw_ribbon(view, field, ticks, THEME_GOLD, words, nullptr);
    } else if (view->well->mode == MODE_VERSUS && view->contest->phase_ticks < GO_TICKS) {
        draw_ribbon(view, field, GO_TICKS - view->contest->phase_ticks, THEME_GOLD, "GO!", nullptr);
    }
}

void banners_draw(const WellView *view, Canvas field)
{
    if (view->contest->phase == PHASE_READY) {
        announce_player(view, field);
    } else if (view->contest->phase == PHASE_PLAYING) {
        draw_queue(view, field);
        draw_timer(view, field);
        announce_play(view, field);
        draw_danger(view, field);
    } else if (!view->well->lost) {
        announce_winner(view, field);
    }
}
