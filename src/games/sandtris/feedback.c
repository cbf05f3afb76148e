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

static void announce_clear(const Context *context, const WellEvents *events)
{
    static const int scale[MAX_CHAIN] = {0, 2, 3, 5, 7, 8, 10, 12, 14, 15};
    const Well *well = context->well;
    WellFeedback *feedback = context->feedback;
    feedback->notice_row =
        grain_grid_summit(&well->sand) >= HIGH_NOTICE_ROW + 20 ? HIGH_NOTICE_ROW : LOW_NOTICE_ROW;
    feedback->level_ticks = 0;
    for (int i = 0; i < MAX_CAPTIONS; i++)
        feedback->particles.captions[i].ticks_left = 0;
    Point at = {GRID_WIDTH / 2, feedback->notice_row + 10};
    particles_caption(&feedback->particles, at, FONT_DISPLAY, THEME_TEXT, "+%s",
                      theme_score(events->points).text);
    sound(context, SANDTRIS_CLEAR, scale[well->chain - 1]);
    if (well->mode == MODE_VERSUS)
        sound(context, SANDTRIS_ATTACK, 0);
    if (well->chain < 2)
        return;
    at.y -= DISPLAY_LINE;
    particles_caption(&feedback->particles, at, FONT_DISPLAY, sandtris_chain_colour(well->chain),
                      "CHAIN X%d", well->chain);
    sound(context, SANDTRIS_CHAIN, scale[well->chain - 1]);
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

/* A new level waits for the caption of the clear that earned it, so that the two are told apart. */
static void announce_level(const Context *context)
{
    if (well_level(context->well) == context->feedback->level ||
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
    if (well->overflow_ticks && context->tick % ALARM_TICKS == 0)
        sound(context, SANDTRIS_ALARM, 0);
    else if (context->tick % WARNING_TICKS == 0 && sandtris_well_danger(well) >= WARNING_DANGER)
        sound(context, SANDTRIS_WARNING, 0);
}

/* Finding hints on every tick would double the picture's cost, and make them flicker. */
static void refresh_hints(const Context *context)
{
    if (context->well->clear_ticks_left)
        context->feedback->hints = (Hints){};
    else if (context->tick % HINT_TICKS == 0)
        sandtris_hints_find(&context->feedback->hints, &context->well->sand);
}

static void react_to_play(const Context *context, const WellEvents *events, bool is_rival)
{
    react_to_piece(context, events, is_rival);
    refresh_hints(context);
    if (events->cleared_grains)
        announce_clear(context, events);
    if (context->well->clear_ticks_left)
        scatter_clear(context);
    else if (!is_rival)
        warn(context);
    if (!is_rival)
        announce_level(context);
    if (events->poured_grains && context->tick % POUR_SOUND_TICKS == 0)
        sound(context, SANDTRIS_POUR, 0);
}

static void react_to_loss(const Context *context)
{
    int ticks = context->match->phase_ticks;
    if (ticks == 0 || ticks == PETRIFY_TICKS) {
        sound(context, ticks ? SANDTRIS_DRAIN : SANDTRIS_PETRIFY, 0);
        context->feedback->shake_ticks = 3 * SHAKE_TICKS;
    }
    int row = feedback_stone_front(context->match);
    int x = (int)(hash_noise(context->tick) % GRID_WIDTH);
    if (row < GRID_HEIGHT && context->well->sand.grains[row][x])
        spray(context, (Rect){0, row, GRID_WIDTH, 1}, 5, THEME_TEXT, FIXED(0.3));
    int hole = sandtris_match_trapdoor(context->match);
    if (hole && !grain_grid_is_at_rest(&context->well->sand))
        spray(context, (Rect){GRID_WIDTH / 2 - hole, GRID_HEIGHT, 2 * hole, 4}, 7, THEME_SAND, 0);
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
    Rect from = {15 + (int)(noise % 64), 15 + (int)(noise >> 8) % 70, 1, 1};
    Colour colour = sandtris_colour(1 + ticks / FIREWORK_TICKS % GRAIN_COLOURS);
    spray(context, from, 70, colour_shade(colour, 60), FIXED(0.8));
}

static void animate(WellFeedback *feedback, const Well *well, uint32_t tick)
{
    particles_tick(&feedback->particles, 0);
    feedback->shake_ticks -= feedback->shake_ticks > 0;
    feedback->level_ticks -= feedback->level_ticks > 0;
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
        feedback->wells[player] = (WellFeedback){.level = well_level(well),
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
    if (match->phase == PHASE_READY && match->phase_ticks == 1)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_READY]});
    if (match->phase == PHASE_PLAYING && match->phase_ticks == 0)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_GO]});
}

void sandtris_feedback_tick(Feedback *feedback, const Match *match,
                            const WellEvents events[MAX_PLAYERS], Cues *cues)
{
    feedback->tick++;
    announce_round(feedback, match, cues);
    bool versus = match->mode == MODE_VERSUS;
    int time_of_day = versus ? match->round : feedback->wells[0].level - 1;
    feedback->sky += sign_int(time_of_day * SKY_CHANGE_TICKS - feedback->sky);
    for (int player = 0; player < match_well_count(match); player++) {
        const Well *well = &match->wells[player];
        int pan =
            versus ? (player ? PAN_RIGHT : PAN_LEFT) * 2 / 3 : well->falling.aim - GRID_WIDTH / 2;
        Context context = {match, well, &feedback->wells[player], feedback->tick, cues, pan};
        bool is_rival = player && match_has_rival(match);
        animate(context.feedback, well, feedback->tick);
        if (match->phase == PHASE_PLAYING)
            react_to_play(&context, &events[player], is_rival);
        else if (match->phase == PHASE_ENDING && well->lost)
            react_to_loss(&context);
        else if (match->phase == PHASE_ENDING)
            react_to_win(&context, is_rival);
    }
}
