#include "games/sandtris/draw/banners.h"

#include <stdio.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/characters.h"

constexpr int OPENING_TICKS = 6;
constexpr int GO_TICKS = 40;

static void draw_timer(const WellView *view, Canvas field)
{
    const Well *well = view->well;
    int limit = sandtris_well_timer_ticks(well);
    if (!limit)
        return;
    int left = max_int(1, limit - well->falling.state_ticks);
    int seconds = ticks_to_seconds(left);
    bool urgent = seconds <= TIMER_WARNING_SECONDS;
    Size size = sandtris_piece_size(well->falling.piece);
    Rect meter = {well->falling.x, size.height + 2, size.width, 4};
    theme_meter(field, meter, left, limit, urgent ? THEME_DANGER : THEME_TEXT);
    if (urgent)
        text_print(field, (Point){well->falling.aim, meter.y + 7},
                   (TextStyle){FONT_DISPLAY, THEME_TEXT, ALIGN_CENTRE, 1, true}, "%d", seconds);
}

/* Queued grey sand hangs over the columns that it will pour into, and trembles just before. */
static void draw_queue(const WellView *view, Canvas field)
{
    const AttackQueue *queue = &view->match->queues[view->player];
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
    int middle = clamp_int(queue->spout + ATTACK_SPOUT_WIDTH / 2, 16, GRID_WIDTH - 16);
    text_print(field, (Point){middle, depth + 2},
               (TextStyle){FONT_SMALL, colour, ALIGN_CENTRE, 1, true}, "%d", queue->grains);
}

/* Draws a ribbon across the field. `ticks` is the time since it opened or until it shuts. */
static void draw_ribbon(const WellView *view, Canvas field, int ticks, Colour colour,
                        const char *big, const char *small)
{
    int full = small ? 30 : 20;
    int height = full * min_int(ticks, OPENING_TICKS) / OPENING_TICKS;
    Rect band = {0, view->feedback->notice_row - height / 2, GRID_WIDTH, height};
    canvas_tint(field, band, THEME_INK, 200);
    canvas_fill(field, (Rect){0, band.y - 1, GRID_WIDTH, 1}, colour);
    canvas_fill(field, (Rect){0, band.y + height, GRID_WIDTH, 1}, colour);
    Canvas inside = canvas_part(field, band);
    Point at = {GRID_WIDTH / 2, (height - full) / 2 + 5};
    text_draw(inside, at, (TextStyle){FONT_DISPLAY, colour, ALIGN_CENTRE, 1, false}, big);
    at.y += DISPLAY_LINE;
    if (small)
        text_draw(inside, at, (TextStyle){FONT_SMALL, THEME_TEXT, ALIGN_CENTRE, 1, false}, small);
}

static void announce_player(const WellView *view, Canvas field)
{
    const Match *match = view->match;
    const Character *character = sandtris_character(match, view->player);
    char words[32];
    if (match->challenger >> view->player & 1)
        snprintf(words, sizeof words, "A CHALLENGER!");
    else if (match_has_rival(match) && view->player)
        snprintf(words, sizeof words, "RIVAL %d OF %d", match->round + 1, RIVAL_COUNT);
    else
        snprintf(words, sizeof words, "ROUND %d", match->round + 1);
    int ticks = min_int(match->phase_ticks, READY_TICKS - match->phase_ticks);
    draw_ribbon(view, field, ticks, character->colour, character->name, words);
    int rise = max_int(0, 2 * OPENING_TICKS - ticks);
    sandtris_character_draw(field, (Point){GRID_WIDTH / 2 - FACE_SIDE, 88 + rise * rise / 2},
                            character, (SpriteStyle){.scale = 2});
}

static void announce_winner(const WellView *view, Canvas field)
{
    const Match *match = view->match;
    bool champion = sandtris_match_is_decided(match) && !(view->player && match_has_rival(match));
    char points[32];
    snprintf(points, sizeof points, "BONUS %s", theme_score(sandtris_match_win_points(match)).text);
    int ticks = match->phase == PHASE_OVER ? OPENING_TICKS : match->phase_ticks;
    draw_ribbon(view, field, ticks, THEME_GOLD, champion ? "CHAMPION" : "WINNER", points);
}

static void draw_danger(const WellView *view, Canvas field)
{
    if (!view->well->overflow_ticks || view->well->clear_ticks_left)
        return;
    Colour colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 20) / 2);
    Point at = {GRID_WIDTH / 2, view->feedback->line < GRID_HEIGHT / 2 ? 94 : 40};
    text_draw(field, at, (TextStyle){FONT_DISPLAY, colour, ALIGN_CENTRE, 1, true}, "DANGER!");
    theme_meter(field, (Rect){at.x - 28, at.y + 13, 56, 5},
                OVERFLOW_TICKS - view->well->overflow_ticks, OVERFLOW_TICKS, THEME_DANGER);
}

static void announce_play(const WellView *view, Canvas field)
{
    int level_ticks = view->feedback->level_ticks;
    int go_ticks = GO_TICKS - view->match->phase_ticks;
    if (level_ticks) {
        char words[20];
        snprintf(words, sizeof words, "LEVEL %d", view->feedback->level);
        int ticks = min_int(level_ticks, LEVEL_BANNER_TICKS - level_ticks);
        draw_ribbon(view, field, ticks, THEME_GOLD, words, nullptr);
    } else if (view->well->mode == MODE_VERSUS && go_ticks > 0) {
        draw_ribbon(view, field, go_ticks, THEME_GOLD, "GO!", nullptr);
    }
}

void sandtris_banners_draw(const WellView *view, Canvas field)
{
    if (view->match->phase == PHASE_READY) {
        announce_player(view, field);
    } else if (view->match->phase == PHASE_PLAYING) {
        draw_queue(view, field);
        draw_timer(view, field);
        announce_play(view, field);
        draw_danger(view, field);
    } else if (!view->well->lost) {
        announce_winner(view, field);
    }
}
