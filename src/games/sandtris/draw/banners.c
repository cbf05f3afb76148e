#include "games/sandtris/draw/layers.h"

#include <stdio.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/characters.h"

constexpr int OPENING_TICKS = 6;
constexpr int GO_TICKS = 40;

static void draw_timer(const WellView *view, Canvas field)
{
    const Well *well = view->well;
    int limit = sandtris_well_timer_ticks(well);
    if (limit <= UNATTENDED_TIMER_TICKS)
        return;
    int left = max_int(1, limit - well->falling.state_ticks);
    int seconds = ticks_to_seconds(left);
    bool urgent = seconds <= TIMER_WARNING_SECONDS;
    Size size = sandtris_piece_size(well->falling.piece);
    Rect meter = {well->falling.x, size.height + 2, size.width, 4};
    theme_meter(field, meter, left, limit, urgent ? THEME_DANGER : THEME_TEXT);
    if (urgent)
        text_print(field, (Point){well->falling.aim, meter.y + 7},
                   text_heading(FONT_DISPLAY, THEME_TEXT, 1), "%d", seconds);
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
        int from_middle = abs(2 * x + 1 - ATTACK_SPOUT_WIDTH);
        int length = depth - depth * from_middle * from_middle / (33 * 33);
        for (int y = 0; y < length; y++) {
            Colour grey = sandtris_grain_colour(grain_from_noise(GRAIN_GREY, hash_noise_at(x, y)));
            canvas_plot(field, left + x, y, colour_shade(grey, y == length - 1 ? 110 : 35));
        }
    }
    Colour colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 30) / 2);
    int middle = clamp_int(queue->spout + ATTACK_SPOUT_WIDTH / 2, 16, GRID_WIDTH - 16);
    text_print(field, (Point){middle, depth + 2}, text_heading(FONT_SMALL, colour, 1), "%d",
               queue->grains);
}

static void draw_band(Canvas field, Rect band, Colour edge)
{
    canvas_tint(field, band, THEME_INK, 200);
    canvas_fill(field, (Rect){0, band.y - 1, GRID_WIDTH, 1}, edge);
    canvas_fill(field, (Rect){0, band.y + band.height, GRID_WIDTH, 1}, edge);
}

/* Draws a ribbon across the field. `ticks` is the time since it opened or until it shuts. */
static void draw_ribbon(const WellView *view, Canvas field, int ticks, Colour colour,
                        const char *big, const char *small)
{
    int full = small ? 30 : 20;
    int height = full * min_int(ticks, OPENING_TICKS) / OPENING_TICKS;
    Rect band = {0, view->feedback->notice_row - height / 2, GRID_WIDTH, height};
    draw_band(field, band, colour);
    Canvas inside = canvas_part(field, band);
    Point at = {GRID_WIDTH / 2, (height - full) / 2 + 5};
    text_draw(inside, at, text_large(colour, ALIGN_CENTRE), big);
    at.y += DISPLAY_LINE;
    if (small)
        text_draw(inside, at, text_small(THEME_TEXT, ALIGN_CENTRE), small);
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
    ShortText points = short_text("BONUS %s", theme_score(sandtris_match_win_points(match)).text);
    int ticks = match->phase == PHASE_OVER ? OPENING_TICKS : match->phase_ticks;
    draw_ribbon(view, field, ticks, THEME_GOLD, champion ? "CHAMPION" : "WINNER", points.text);
}

static void announce_goal(const WellView *view, Canvas field)
{
    const Match *match = view->match;
    GameStatus status = sandtris_match_status(match);
    bool sprint = match->mode == MODE_SPRINT;
    ShortText result = (sprint ? scoring_time : scoring_points).print(status.score);
    int ticks = match->phase == PHASE_OVER ? OPENING_TICKS : match->phase_ticks;
    draw_ribbon(view, field, ticks, THEME_GOLD, sprint ? "FINISH!" : "TIME UP", result.text);
}

static void announce_drain(const WellView *view, Canvas field)
{
    constexpr Rect BAND = {0, 30, GRID_WIDTH, 54};
    bool penalised = view->feedback->penalised;
    Colour colour = penalised ? THEME_DANGER : THEME_OASIS;
    draw_band(field, BAND, colour);
    TextStyle style = text_large(colour, ALIGN_CENTRE);
    Point at = {GRID_WIDTH / 2, BAND.y + 5};
    if (penalised)
        text_print(field, at, style, "-%d SEC", TIMED_PENALTY_SECONDS);
    else
        text_draw(field, at, style, "SAVED!");
    text_wrap(field, (Rect){2, at.y + DISPLAY_LINE + 1, GRID_WIDTH - 4, 3 * SMALL_LINE},
              text_small(THEME_TEXT, ALIGN_CENTRE), view->feedback->missing.text);
}

/* The lines appear one by one, and stack away from the clear's own captions. */
static void announce_bonuses(const WellView *view, Canvas field)
{
    static const struct {
        const char *name;
        Colour colour;
    } labels[BONUS_COUNT] = {
        [BONUS_FEW_BLOCKS] = {"THRIFTY", THEME_SAND}, [BONUS_TWO_COLOURS] = {"CASCADE", THEME_ROSE},
        [BONUS_RESCUE] = {"RESCUE", THEME_EMBER},     [BONUS_LOW_SAND] = {"LOW SAND", THEME_OASIS},
        [BONUS_EMPTIED] = {"EMPTIED", THEME_GOLD},
    };
    const WellFeedback *feedback = view->feedback;
    int lines = (BONUS_BANNER_TICKS - feedback->bonus_ticks) / BONUS_LINE_TICKS;
    bool downwards = feedback->notice_row < GRID_HEIGHT / 2;
    int y = feedback->notice_row + (downwards ? 24 : -32);
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++) {
        uint32_t points = sandtris_bonus_points(bonus, &feedback->clear);
        if (!points || lines-- <= 0)
            continue;
        canvas_tint(field, (Rect){0, y - 2, GRID_WIDTH, SMALL_LINE + 1}, THEME_INK, 200);
        text_draw(field, (Point){2, y}, (TextStyle){.colour = labels[bonus].colour},
                  labels[bonus].name);
        text_print(field, (Point){GRID_WIDTH - 2, y}, text_small(THEME_TEXT, ALIGN_RIGHT), "+%s",
                   theme_score(points).text);
        y += (downwards ? 1 : -1) * (SMALL_LINE + 1);
    }
}

static void draw_danger(const WellView *view, Canvas field)
{
    if (!view->well->overflow_ticks || view->well->clear_ticks_left)
        return;
    Colour colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 20) / 2);
    Point at = {GRID_WIDTH / 2, view->feedback->line < GRID_HEIGHT / 2 ? 94 : 40};
    text_draw(field, at, text_heading(FONT_DISPLAY, colour, 1), "DANGER!");
    theme_meter(field, (Rect){at.x - 28, at.y + 13, 56, 5},
                OVERFLOW_TICKS - view->well->overflow_ticks, OVERFLOW_TICKS, THEME_DANGER);
}

static void announce_play(const WellView *view, Canvas field)
{
    int level_ticks = view->feedback->level_ticks;
    int go_ticks = GO_TICKS - view->match->phase_ticks;
    if (view->well->drain_ticks_left) {
        announce_drain(view, field);
    } else if (view->feedback->bonus_ticks) {
        announce_bonuses(view, field);
    } else if (level_ticks) {
        ShortText words = short_text("LEVEL %d", view->feedback->level);
        int ticks = min_int(level_ticks, LEVEL_BANNER_TICKS - level_ticks);
        draw_ribbon(view, field, ticks, THEME_GOLD, words.text, nullptr);
    } else if (view->well->mode == MODE_VERSUS && go_ticks > 0) {
        draw_ribbon(view, field, go_ticks, THEME_GOLD, "GO!", nullptr);
    } else {
        sandtris_guide_draw(view, field);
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
        (view->well->mode == MODE_VERSUS ? announce_winner : announce_goal)(view, field);
    }
}
