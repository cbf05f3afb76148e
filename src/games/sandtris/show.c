#include "games/sandtris/show.h"

#include <string.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/sounds.h"
#include "gfx/theme.h"
#include "sand/regions.h"

constexpr int HIGH_NOTICE_ROW = 60;
constexpr int LOW_NOTICE_ROW = 132;
constexpr int MOVE_SOUND_TICKS = 4;
constexpr int WARNING_TICKS = 50;
constexpr int ALARM_TICKS = 20;
constexpr int POUR_SOUND_TICKS = 12;
constexpr int HINT_TICKS = 8;

/* One well, and where its answers go. */
typedef struct {
    const Contest *contest;
    const Well *well;
    WellShow *show;
    uint32_t tick;
    Cues *cues;
    int pan;
} Stage;

static void sound(const Stage *stage, SandtrisSound which, int transpose)
{
    cues_add(stage->cues, (Cue){&sandtris_sounds[which], transpose, stage->pan});
}

static void spray(const Stage *stage, Rect from, int count, Colour colour, Fixed lift)
{
    particles_spray(&stage->show->particles, (Spray){.from = from,
                                                     .count = count,
                                                     .colour = colour,
                                                     .speed = FIXED(1.1),
                                                     .dy = -lift,
                                                     .gravity = FIXED(0.06),
                                                     .ticks = 36});
}

static void answer_piece(const Stage *stage, const WellEvents *events, bool is_rival)
{
    const Well *well = stage->well;
    if (events->moved && !is_rival && !stage->show->move_quiet_ticks) {
        sound(stage, SANDTRIS_MOVE, 0);
        stage->show->move_quiet_ticks = MOVE_SOUND_TICKS;
    }
    if (events->dropped && !is_rival)
        sound(stage, SANDTRIS_DROP, 0);
    if (!events->landed)
        return;
    Size size = piece_size(well->piece);
    Rect foot = {well->piece_x - 2, well_piece_at(well).y + size.height - 4, size.width + 4, 3};
    spray(stage, foot, 28, colour_shade(sandtris_colour(well->piece.colour), 60), FIXED(0.7));
    sound(stage, SANDTRIS_LAND, 4 - piece_grain_count(well->piece) / 64);
    stage->show->shake_ticks = SHAKE_TICKS;
}

static void announce_clear(const Stage *stage, const WellEvents *events)
{
    static const int scale[MAX_CHAIN] = {0, 2, 3, 5, 7, 8, 10, 12, 14, 15};
    const Well *well = stage->well;
    WellShow *show = stage->show;
    show->notice_row =
        heap_summit(&well->heap) >= HIGH_NOTICE_ROW + 20 ? HIGH_NOTICE_ROW : LOW_NOTICE_ROW;
    show->level_ticks = 0;
    for (int i = 0; i < MAX_CAPTIONS; i++)
        show->particles.captions[i].ticks_left = 0;
    Point at = {HEAP_WIDTH / 2, show->notice_row + 10};
    particles_caption(&show->particles, at, FONT_DISPLAY, THEME_TEXT, "+%s",
                      theme_score(events->points).text);
    sound(stage, SANDTRIS_CLEAR, scale[well->chain - 1]);
    if (well->mode == MODE_VERSUS)
        sound(stage, SANDTRIS_ATTACK, 0);
    if (well->chain < 2)
        return;
    at.y -= DISPLAY_LINE;
    particles_caption(&show->particles, at, FONT_DISPLAY, sandtris_chain_colour(well->chain),
                      "CHAIN X%d", well->chain);
    sound(stage, SANDTRIS_CHAIN, scale[well->chain - 1]);
}

static void scatter_clear(const Stage *stage)
{
    const Well *well = stage->well;
    int x = show_clear_front(well) - CLEAR_FRINGE / 2;
    if (x < 0 || x >= HEAP_WIDTH)
        return;
    for (int y = (int)(stage->tick % 2); y < HEAP_HEIGHT; y += 2)
        if (mask_has(&well->clearing.rows[y], x)) {
            Colour colour = sandtris_colour(grain_colour(well->heap.grains[y][x]));
            spray(stage, (Rect){x - 3, y, 6, 2}, 2, colour_shade(colour, 90), FIXED(1.1));
        }
}

static bool has_caption(const Particles *particles)
{
    for (int i = 0; i < MAX_CAPTIONS; i++)
        if (particles->captions[i].ticks_left)
            return true;
    return false;
}

/* It waits for the clear that earned it, so that the two are seen and heard apart. */
static void announce_level(const Stage *stage)
{
    if (well_level(stage->well) == stage->show->level || has_caption(&stage->show->particles))
        return;
    stage->show->level = well_level(stage->well);
    stage->show->level_ticks = LEVEL_BANNER_TICKS;
    sound(stage, SANDTRIS_LEVEL, 0);
}

static void warn(const Stage *stage)
{
    const Well *well = stage->well;
    int left = well_timer_ticks(well) - well->state_ticks;
    if (left > 0 && well->state_ticks && left % TICKS_PER_SECOND == 0 &&
        left <= TIMER_WARNING_SECONDS * TICKS_PER_SECOND)
        sound(stage, SANDTRIS_TIMER, left == TICKS_PER_SECOND ? 5 : 0);
    if (well->overflow_ticks && stage->tick % ALARM_TICKS == 0)
        sound(stage, SANDTRIS_ALARM, 0);
    else if (stage->tick % WARNING_TICKS == 0 && well_danger(well) >= WARNING_DANGER)
        sound(stage, SANDTRIS_WARNING, 0);
}

/* Not on every tick, which would cost as much as the rest of the picture and make them flicker. */
static void refresh_hints(const Stage *stage)
{
    if (stage->well->clear_ticks_left)
        stage->show->hints = (Hints){};
    else if (stage->tick % HINT_TICKS == 0)
        hints_find(&stage->show->hints, &stage->well->heap);
}

static void answer_play(const Stage *stage, const WellEvents *events, bool is_rival)
{
    answer_piece(stage, events, is_rival);
    refresh_hints(stage);
    if (events->cleared_grains)
        announce_clear(stage, events);
    if (stage->well->clear_ticks_left)
        scatter_clear(stage);
    else if (!is_rival)
        warn(stage);
    if (!is_rival)
        announce_level(stage);
    if (events->poured_grains && stage->tick % POUR_SOUND_TICKS == 0)
        sound(stage, SANDTRIS_POUR, 0);
}

static void answer_loss(const Stage *stage)
{
    int ticks = stage->contest->phase_ticks;
    if (ticks == 0 || ticks == PETRIFY_TICKS) {
        sound(stage, ticks ? SANDTRIS_DRAIN : SANDTRIS_PETRIFY, 0);
        stage->show->shake_ticks = 3 * SHAKE_TICKS;
    }
    int row = show_stone_front(stage->contest);
    int x = (int)(hash_noise(stage->tick) % HEAP_WIDTH);
    if (row < HEAP_HEIGHT && stage->well->heap.grains[row][x])
        spray(stage, (Rect){0, row, HEAP_WIDTH, 1}, 5, THEME_TEXT, FIXED(0.3));
    int hole = contest_trapdoor(stage->contest);
    if (hole && !heap_is_at_rest(&stage->well->heap))
        spray(stage, (Rect){HEAP_WIDTH / 2 - hole, HEAP_HEIGHT, 2 * hole, 4}, 7, THEME_SAND, 0);
}

static void answer_win(const Stage *stage, bool is_rival)
{
    constexpr int FANFARE_AT_TICKS = 45;
    constexpr int FIREWORK_TICKS = 14;
    int ticks = stage->contest->phase_ticks;
    stage->show->notice_row = HIGH_NOTICE_ROW;
    if (ticks == FANFARE_AT_TICKS && !is_rival)
        sound(stage, SANDTRIS_WIN, 0);
    if (ticks % FIREWORK_TICKS)
        return;
    uint32_t noise = hash_noise(stage->tick);
    Rect from = {15 + (int)(noise % 64), 15 + (int)(noise >> 8) % 70, 1, 1};
    Colour colour = sandtris_colour(1 + ticks / FIREWORK_TICKS % GRAIN_COLOURS);
    spray(stage, from, 70, colour_shade(colour, 60), FIXED(0.8));
}

static int mean_surface(const Well *well)
{
    return HEAP_HEIGHT - region_count(&well->heap.filled) / HEAP_WIDTH;
}

static void glide(WellShow *show, const Well *well, uint32_t tick)
{
    particles_tick(&show->particles, 0);
    show->shake_ticks -= show->shake_ticks > 0;
    show->level_ticks -= show->level_ticks > 0;
    show->move_quiet_ticks -= show->move_quiet_ticks > 0;
    show->score += well->score > show->score ? (well->score - show->score + 5) / 6 : 0;
    if (tick % 4)
        return;
    show->line += sign_int(well_pace(well).line - show->line);
    show->surface += sign_int(mean_surface(well) - show->surface);
}

static void reset_wells(Show *show, const Contest *contest)
{
    for (int player = 0; player < contest_well_count(contest); player++) {
        const Well *well = &contest->wells[player];
        show->wells[player] = (WellShow){.level = well_level(well),
                                         .notice_row = HIGH_NOTICE_ROW,
                                         .line = well_pace(well).line,
                                         .surface = HEAP_HEIGHT,
                                         .score = well->score};
    }
}

void show_start(Show *show, const Contest *contest)
{
    memset(show, 0, sizeof *show);
    reset_wells(show, contest);
}

static void announce_round(Show *show, const Contest *contest, Cues *cues)
{
    if (contest->phase == PHASE_READY && contest->phase_ticks <= 1)
        reset_wells(show, contest);
    if (contest->phase == PHASE_READY && contest->phase_ticks == 1)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_READY]});
    if (contest->phase == PHASE_PLAYING && contest->phase_ticks == 0)
        cues_add(cues, (Cue){.effect = &sandtris_sounds[SANDTRIS_GO]});
}

void show_tick(Show *show, const Contest *contest, const WellEvents events[MAX_PLAYERS], Cues *cues)
{
    show->tick++;
    announce_round(show, contest, cues);
    bool versus = contest->mode == MODE_VERSUS;
    int time_of_day = versus ? contest->round : show->wells[0].level - 1;
    show->sky += sign_int(time_of_day * SKY_CHANGE_TICKS - show->sky);
    for (int player = 0; player < contest_well_count(contest); player++) {
        const Well *well = &contest->wells[player];
        int pan = versus ? (player ? PAN_RIGHT : PAN_LEFT) * 2 / 3 : well->aim - HEAP_WIDTH / 2;
        Stage stage = {contest, well, &show->wells[player], show->tick, cues, pan};
        bool is_rival = player && contest_has_rival(contest);
        glide(stage.show, well, show->tick);
        if (contest->phase == PHASE_PLAYING)
            answer_play(&stage, &events[player], is_rival);
        else if (contest->phase == PHASE_ENDING && well->lost)
            answer_loss(&stage);
        else if (contest->phase == PHASE_ENDING)
            answer_win(&stage, is_rival);
    }
}
