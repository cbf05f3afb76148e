#include "games/sandtris/draw/score_box.h"

#include <string.h>

constexpr int TALL_HEIGHT = 51; /* a box this high has a line for each label and each number */
constexpr int TURN_TICKS = 4 * TICKS_PER_SECOND;

/* A score to set beside the player's own. */
typedef struct {
    const char *label;
    uint32_t score;
    Colour colour;
} Mark;

/* A number that does not fit takes the small font, and then is cut to thousands or millions. */
static void draw_number(Canvas canvas, Rect box, int y, TextStyle style, uint32_t number)
{
    ShortText digits = theme_score(number);
    int room = box.width - BOX_MARGIN;
    style.align = ALIGN_CENTRE;
    if (style.font == FONT_DISPLAY && text_width(style, digits.text) > room) {
        style.font = FONT_SMALL;
        y += 2;
    }
    if (number >= 1000 && text_width(style, digits.text) > room) {
        bool millions = number >= 1000000;
        digits =
            short_text("%d%c", (int)number / (millions ? 1000000 : 1000), millions ? 'M' : 'K');
    }
    text_draw(canvas, (Point){rect_centre(box).x, box.y + y}, style, digits.text);
}

static bool is_person(const char *name)
{
    return strlen(name) <= 3;
}

static void draw_mark_on_two_lines(Canvas canvas, Rect box, int y, Mark mark)
{
    box_draw_label(canvas, box, y, mark.label);
    draw_number(canvas, box, y + SMALL_LINE, (TextStyle){.colour = mark.colour}, mark.score);
}

static void draw_mark_on_one_line(Canvas canvas, Rect box, int y, Mark mark)
{
    TextStyle style = {.colour = THEME_MUTED};
    text_draw(canvas, (Point){box.x + BOX_MARGIN - 1, box.y + y}, style, mark.label);
    int taken = text_width(style, mark.label) + BOX_MARGIN + 1;
    style.colour = mark.colour;
    draw_number(canvas, (Rect){box.x + taken, box.y, box.width - taken, 0}, y, style, mark.score);
}

static void draw_scores(const SandtrisState *game, Canvas canvas, Rect box, const GameLook *look)
{
    uint32_t score = game->feedback.wells[sandtris_match_status(&game->match).scorer].score;
    bool record = look->best_score && score > look->best_score;
    TextStyle big = text_large(record ? THEME_GOLD : THEME_TEXT, ALIGN_LEFT);
    Mark best = {"BEST", score > look->best_score ? score : look->best_score,
                 record ? THEME_GOLD : THEME_SAND};
    const char *name = look->to_beat.name;
    Mark next = {name, look->to_beat.score, THEME_OASIS};
    bool tall = box.height >= TALL_HEIGHT;
    if (tall && !next.score)
        box.height = TALL_HEIGHT;
    theme_box(canvas, box, record ? THEME_GOLD : THEME_DUSK);
    if (tall) {
        ShortText challenge = short_text(is_person(name) ? "BEAT %s" : "%s", name);
        next.label = challenge.text;
        best.label = record ? "RECORD!" : best.label;
        box_draw_label(canvas, box, 4, "SCORE");
        draw_number(canvas, box, 14, big, score);
        draw_mark_on_two_lines(canvas, box, 30, best);
        if (next.score)
            draw_mark_on_two_lines(canvas, box, 53, next);
        return;
    }
    /* A small box has room for one mark, so the two take turns, and the name has the longer. */
    bool shows_best =
        !next.score || (look->best_score && game->feedback.tick / TURN_TICKS % 3 == 2);
    Mark mark = shows_best ? best : next;
    if (game->match.mode != MODE_VERSUS) {
        mark.label = shows_best ? "HI" : is_person(name) ? name : "GOAL";
        draw_number(canvas, box, 4, big, score);
        draw_mark_on_one_line(canvas, box, 17, mark);
    } else if (box.height > 2 * SMALL_LINE) {
        draw_mark_on_two_lines(canvas, box, 3, mark);
    } else {
        draw_mark_on_one_line(canvas, box, 3, mark);
    }
}

static void draw_runner(Canvas canvas, Rect row, const char *name, Colour colour, Fixed clears)
{
    constexpr int NAME_WIDTH = 25;
    text_draw(canvas, (Point){row.x, row.y}, (TextStyle){.colour = colour}, name);
    Rect track = {row.x + NAME_WIDTH, row.y + 1, row.width - NAME_WIDTH, 5};
    theme_meter(canvas, track, clears / 256, fixed_from(SPRINT_CLEARS) / 256, colour);
}

/* The time to beat runs beside the player, making its clears at an even pace. */
static void draw_race(const Match *match, Canvas canvas, Rect box, const ScoreToBeat *to_beat)
{
    int clears = min_int(match->wells[0].clears, SPRINT_CLEARS);
    uint32_t now = match_hundredths(match);
    int64_t their_clears =
        to_beat->score ? (int64_t)fixed_from(SPRINT_CLEARS) * now / to_beat->score : 0;
    bool too_late = to_beat->score && now >= to_beat->score;
    int lead = too_late ? -1 : clears - (int)(their_clears / FIXED_ONE);
    Colour colour = lead > 0 ? THEME_OASIS : lead < 0 ? THEME_DANGER : THEME_TEXT;
    box.height = to_beat->score ? box.height : 15;
    theme_box(canvas, box, THEME_DUSK);
    Rect row = {box.x + BOX_MARGIN, box.y + 4, box.width - 2 * BOX_MARGIN, SMALL_HEIGHT};
    draw_runner(canvas, row, "YOU", colour, fixed_from(clears));
    if (!to_beat->score)
        return;
    row.y += SMALL_LINE + 2;
    draw_runner(canvas, row, is_person(to_beat->name) ? to_beat->name : "GOAL", THEME_SAND,
                too_late ? fixed_from(SPRINT_CLEARS) : (Fixed)their_clears);
    if (box.height < TALL_HEIGHT)
        return;
    TextStyle style = text_small(colour, ALIGN_CENTRE);
    Point at = {rect_centre(box).x, box.y + 33};
    text_draw(canvas, at, style, lead > 0 ? "AHEAD" : lead < 0 ? "BEHIND" : "ON PACE");
    box_draw_label(canvas, box, 53, "TO BEAT");
    style.colour = THEME_SAND;
    text_draw(canvas, (Point){at.x, box.y + 63}, style, scoring_time.print(to_beat->score).text);
}

void sandtris_score_box_draw(const SandtrisState *game, Canvas canvas, Rect box,
                             const GameLook *look)
{
    if (game->match.mode == MODE_SPRINT)
        draw_race(&game->match, canvas, box, &look->to_beat);
    else
        draw_scores(game, canvas, box, look);
}
