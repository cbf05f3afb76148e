#include "games/sandtris/feedback.h"

#include <string.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/sounds.h"
#include "gfx/theme.h"
#include "sand/region.h"

constexpr int HIGH_NOTICE_ROW = 60;
constexpr int LOW_NOTICE_ROW = 132;
constexpr int MOVE_SOUND_TICKS = 4;
constexpr int WARNING_TICKS = 50;
constexpr int ALARM_TICKS = 20;
constexpr int POUR_SOUND_TICKS = 12;
constexpr int HINT_TICKS = 8;

/* One well, with the feedback and the sound cues that its events go to. */
typedef struct {
    const Match *match;
    const Well *well;
    WellFeedback *feedback;
    uint32_t tick;
    Cues *cues;
    int pan;
} Context;

static void sound(const Context *context, SandtrisSound which, int transpose)
{
    cues_add(context->cues, (Cue){&sandtris_sounds[which], transpose, context->pan});
}

static void spray(const Context *context, Rect from, int count, Colour colour, Fixed lift)
{
    particles_spray(&context->feedback->particles, (Spray){.from = from,
                                                           .count = count,
                                                           .colour = colour,
                                                           .speed = FIXED(1.1),
                                                           .dy = -lift,
                                                           .gravity = FIXED(0.06),
                                                           .ticks = 36});
}

static void react_to_piece(const Context *context, const WellEvents *events, bool is_rival)
{
    const Well *well = context->well;
    if (events->moved && !is_rival && !context->feedback->move_quiet_ticks) {
        sound(context, SANDTRIS_MOVE, 0);
        context->feedback->move_quiet_ticks = MOVE_SOUND_TICKS;
    }
    if (events->dropped && !is_rival)
        sound(context, SANDTRIS_DROP, 0);
    if (!events->landed)
        return;
    Size size = sandtris_piece_size(well->falling.piece);
    Rect foot = {well->falling.x - 2, falling_corner(&well->falling).y + size.height - 4,
                 size.width + 4, 3};
    spray(context, foot, 28, colour_shade(sandtris_colour(well->falling.piece.colour), 60),
          FIXED(0.7));
    sound(context, SANDTRIS_LAND, 4 - sandtris_piece_grain_count(well->falling.piece) / 64);
    context->feedback->shake_ticks = SHAKE_TICKS;
}

static int count_bonuses(const ClearFacts *clear)
{
    int count = 0;
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        count += sandtris_bonus_points(bonus, clear) > 0;
    return count;
}

static void announce_points(const Context *context, const WellEvents *events, Point at, int pitch)
{
    WellFeedback *feedback = context->feedback;
    int chain = context->well->chain;
    particles_caption(&feedback->particles, at, FONT_DISPLAY, THEME_TEXT, "+%s",
                      theme_score(events->points).text);
    feedback->clear = events->clear;
    feedback->bonus_ticks = count_bonuses(&events->clear) ? BONUS_BANNER_TICKS : 0;
    at.y -= DISPLAY_LINE;
    if (events->clear.lesson)
        particles_caption(&feedback->particles, at, FONT_SMALL, THEME_GOLD, "WALL TO WALL!");
    if (chain < 2)
        return;
    particles_caption(&feedback->particles, at, FONT_DISPLAY, sandtris_chain_colour(chain),
                      "CHAIN X%d", chain);
    sound(context, SANDTRIS_CHAIN, pitch);
}

static void announce_clear(const Context *context, const WellEvents *events)
{
    static const int scale[MAX_CHAIN] = {0, 2, 3, 5, 7, 8, 10, 12, 14, 15};
    const Well *well = context->well;
    WellFeedback *feedback = context->feedback;
    bool has_room = grain_grid_summit(&well->sand) >= HIGH_NOTICE_ROW + 20;
    feedback->notice_row = has_room ? HIGH_NOTICE_ROW : LOW_NOTICE_ROW;
    feedback->level_ticks = 0;
    for (int i = 0; i < MAX_CAPTIONS; i++)
        feedback->particles.captions[i].ticks_left = 0;
    Point at = {GRID_WIDTH / 2, feedback->notice_row + 10};
    sound(context, SANDTRIS_CLEAR, scale[well->chain - 1]);
    if (well->mode == MODE_VERSUS)
        sound(context, SANDTRIS_ATTACK, 0);
    if (well->mode != MODE_SPRINT)
        announce_points(context, events, at, scale[well->chain - 1]);
    else if (well->clears < SPRINT_CLEARS)
        particles_caption(&feedback->particles, at, FONT_DISPLAY, THEME_GOLD, "%d TO GO",
                          SPRINT_CLEARS - well->clears);
}

/* Each bonus rings higher than the last, as its line appears. */
static void ring_bonuses(const Context *context)
{
    static const int scale[BONUS_COUNT] = {0, 3, 7, 10, 12};
    int age = BONUS_BANNER_TICKS - context->feedback->bonus_ticks;
    int line = age / BONUS_LINE_TICKS - 1;
    if (age % BONUS_LINE_TICKS == 0 && line >= 0 && line < count_bonuses(&context->feedback->clear))
        sound(context, SANDTRIS_BONUS, scale[line]);
}

static void scatter_clear(const Context *context)
{
    const Well *well = context->well;
    int x = feedback_clear_front(well) - CLEAR_FRINGE / 2;
    if (x < 0 || x >= GRID_WIDTH)
        return;
    for (int y = (int)(context->tick % 2); y < GRID_HEIGHT; y += 2)
        if (mask_has(&well->clearing.rows[y], x)) {
            Colour colour = sandtris_colour(grain_colour(well->sand.grains[y][x]));
            spray(context, (Rect){x - 3, y, 6, 2}, 2, colour_shade(colour, 90), FIXED(1.1));
        }
}

static bool has_caption(const Particles *particles)
{
    for (int i = 0; i < MAX_CAPTIONS; i++)
        if (particles->captions[i].ticks_left)
            return true;
    return false;
}

/* A new level waits for the captions of the clear that earned it,  so that each can be read. */
static void announce_level(const Context *context)
{
    if (well_level(context->well) == context->feedback->level || context->feedback->bonus_ticks ||
        has_caption(&context->feedback->particles))
        return;
    context->feedback->level = well_level(context->well);
    context->feedback->level_ticks = LEVEL_BANNER_TICKS;
    sound(context, SANDTRIS_LEVEL, 0);
}

static void warn(const Context *context)
{
    const Well *well = context->well;
    int left = sandtris_well_timer_ticks(well) - well->falling.state_ticks;
    if (left > 0 && well->falling.state_ticks && left % TICKS_PER_SECOND == 0 &&
        left <= TIMER_WARNING_SECONDS * TICKS_PER_SECOND)
        sound(context, SANDTRIS_TIMER, left == TICKS_PER_SECOND ? 5 : 0);
    int clock = match_timed_ticks_left(context->match);
    if (well->mode == MODE_TIMED && clock % TICKS_PER_SECOND == 0 &&
        clock <= CLOCK_WARNING_SECONDS * TICKS_PER_SECOND)
        sound(context, SANDTRIS_TIMER, 5);
    if (well->overflow_ticks && context->tick % ALARM_TICKS == 0)
        sound(context, SANDTRIS_ALARM, 0);
    else if (context->tick % WARNING_TICKS == 0 && sandtris_well_danger(well) >= WARNING_DANGER)
        sound(context, SANDTRIS_WARNING, 0);
}

/* The hints take a colour a tick and then change all at once, so no frame is slow and none
 * flickers. */
static void refresh_hints(const Context *context)
{
    WellFeedback *feedback = context->feedback;
    const Well *well = context->well;
    int colour = (int)(context->tick % HINT_TICKS);
    if (well->clear_ticks_left || well->drain_ticks_left) {
        feedback->hints = feedback->next_hints = (Hints){};
        feedback->guide = (Guide){};
    } else if (colour == 0) {
        feedback->hints = feedback->next_hints;
        feedback->next_hints = (Hints){};
        feedback->guide = sandtris_advice_guide(well);
    } else if (colour <= GRAIN_COLOURS) {
        sandtris_hints_add(&feedback->next_hints, &well->sand, colour);
    }
}

static void react_to_drain(const Context *context)
{
    const Well *well = context->well;
    if (well->drain_ticks_left == DRAIN_TICKS) {
        sound(context, SANDTRIS_DRAIN, 0);
        context->feedback->shake_ticks = 3 * SHAKE_TICKS;
    }
    int hole = well_trapdoor(well);
    if (hole && !grain_grid_is_at_rest(&well->sand))
        spray(context, (Rect){GRID_WIDTH / 2 - hole, GRID_HEIGHT, 2 * hole, 4}, 7, THEME_SAND, 0);
}

static void react_to_play(const Context *context, const WellEvents *events, bool is_rival)
{
    react_to_piece(context, events, is_rival);
    refresh_hints(context);
    if (events->cleared_grains)
        announce_clear(context, events);
    if (events->topped_out) {
        context->feedback->missing = sandtris_advice_missing(&context->well->sand);
        context->feedback->penalised = !match_is_safe(context->match);
    }
    if (context->well->clear_ticks_left)
        scatter_clear(context);
    else if (!is_rival)
        warn(context);
    if (!is_rival) {
        ring_bonuses(context);
        announce_level(context);
    }
    if (events->poured_grains && context->tick % POUR_SOUND_TICKS == 0)
        sound(context, SANDTRIS_POUR, 0);
}

static void react_to_loss(const Context *context)
{
    if (context->match->phase_ticks == 0) {
        sound(context, SANDTRIS_PETRIFY, 0);
        context->feedback->shake_ticks = 3 * SHAKE_TICKS;
    }
    int row = feedback_stone_front(context->match);
    int x = (int)(hash_noise(context->tick) % GRID_WIDTH);
    if (row < GRID_HEIGHT && context->well->sand.grains[row][x])
        spray(context, (Rect){0, row, GRID_WIDTH, 1}, 5, THEME_TEXT, FIXED(0.3));
}

static void react_to_win(const Context *context, bool is_rival)
{
    constexpr int FANFARE_AT_TICKS = 45;
    constexpr int FIREWORK_TICKS = 14;
    int ticks = context->match->phase_ticks;
    context->feedback->notice_row = HIGH_NOTICE_ROW;
    if (ticks == FANFARE_AT_TICKS && !is_rival)
        sound(context, SANDTRIS_WIN, 0);
    if (ticks % FIREWORK_TICKS)
        return;
    uint32_t noise = hash_noise(context->tick);
    Rect from = {15 + (int)(noise % 64), (noise & 0x80 ? 12 : 92) + (int)(noise >> 8) % 20, 1, 1};
    Colour colour = sandtris_colour(1 + ticks / FIREWORK_TICKS % GRAIN_COLOURS);
    spray(context, from, 70, colour_shade(colour, 60), FIXED(0.8));
}

static void animate(WellFeedback *feedback, const Well *well, uint32_t tick)
{
    particles_tick(&feedback->particles, 0);
    feedback->shake_ticks -= feedback->shake_ticks > 0;
    feedback->level_ticks -= feedback->level_ticks > 0;
    feedback->bonus_ticks -= feedback->bonus_ticks > 0;
    feedback->move_quiet_ticks -= feedback->move_quiet_ticks > 0;
    feedback->score += well->score > feedback->score ? (well->score - feedback->score + 5) / 6 : 0;
    if (tick % 4)
        return;
    feedback->line += sign_int(well_pace(well).line - feedback->line);
    int mean_surface = GRID_HEIGHT - region_count(&well->sand.filled) / GRID_WIDTH;
    feedback->surface += sign_int(mean_surface - feedback->surface);
}

static void reset_wells(Feedback *feedback, const Match *match)
{
    for (int player = 0; player < match_well_count(match); player++) {
        const Well *well = &match->wells[player];
        feedback->wells[player] = (WellFeedback){.guide = sandtris_advice_guide(well),
                                                 .level = well_level(well),
                                                 .notice_row = HIGH_NOTICE_ROW,
                                                 .line = well_pace(well).line,
                                                 .surface = GRID_HEIGHT,
                                                 .score = well->score};
    }
}

void sandtris_feedback_start(Feedback *feedback, const Match *match)
{
    memset(feedback, 0, sizeof *feedback);
    reset_wells(feedback, match);
}

static void announce_round(Feedback *feedback, const Match *match, Cues *cues)
{
    if (match->phase == PHASE_READY && match->phase_ticks <= 1)
        reset_wells(feedback, match);
    if (match->phase == PHASE_READY && match->challenger)
        memset(feedback->histories, 0, sizeof feedback->histories);
    if (match->phase == PHASE_READY && match->phase_ticks == 1)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_READY]});
    if (match->phase == PHASE_PLAYING && match->phase_ticks == 0)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_GO]});
}

static void keep_history(Feedback *feedback, const Match *match,
                         const WellEvents events[MAX_PLAYERS])
{
    for (int player = 0; player < match->setup.players; player++) {
        PlayHistory *history = &feedback->histories[player];
        history->aimed |= events[player].moved;
        history->blocks += events[player].landed;
        history->best_chain = max_int(history->best_chain, match->wells[player].chain);
        history->penalties +=
            events[player].topped_out && match->mode == MODE_TIMED && !match_is_safe(match);
    }
    int scorer = sandtris_match_status(match).scorer;
    if (match->phase == PHASE_ENDING && match->phase_ticks == 0)
        feedback->tip = sandtris_advice_tip(match, scorer, &feedback->histories[scorer]);
}

void sandtris_feedback_tick(Feedback *feedback, const Match *match,
                            const WellEvents events[MAX_PLAYERS], Cues *cues)
{
    feedback->tick++;
    announce_round(feedback, match, cues);
    keep_history(feedback, match, events);
    bool versus = match->mode == MODE_VERSUS;
    int time_of_day = versus ? match->round * SKIES_A_PLACE : feedback->wells[0].level - 1;
    feedback->sky += sign_int(time_of_day * SKY_CHANGE_TICKS - feedback->sky);
    for (int player = 0; player < match_well_count(match); player++) {
        const Well *well = &match->wells[player];
        int pan =
            versus ? (player ? PAN_RIGHT : PAN_LEFT) * 2 / 3 : well->falling.aim - GRID_WIDTH / 2;
        Context context = {match, well, &feedback->wells[player], feedback->tick, cues, pan};
        bool is_rival = player && match_has_rival(match);
        animate(context.feedback, well, feedback->tick);
        react_to_drain(&context);
        if (match->phase == PHASE_PLAYING)
            react_to_play(&context, &events[player], is_rival);
        else if (match->phase == PHASE_ENDING && well->lost)
            react_to_loss(&context);
        else if (match->phase == PHASE_ENDING)
            react_to_win(&context, is_rival);
    }
}
