#include "games/sandtris/sandtris.h"

#include "games/sandtris/draw/layout.h"
#include "games/sandtris/draw/logos.h"
#include "games/sandtris/draw/scene.h"
#include "games/sandtris/music.h"

typedef struct {
    int player;
    SandtrisBot bot;
} PlayerBot;

static_assert(sizeof(SandtrisState) <= GAME_STATE_BYTES, "the game outgrew its room");
static_assert(sizeof(PlayerBot) <= BOT_STATE_BYTES, "the bot outgrew its room");

static const GameKind *const kinds[MODE_COUNT] = {
    &sandtris_classic, &sandtris_speeding, &sandtris_versus, &sandtris_timed, &sandtris_sprint};

static void start(void *state, int mode, const GameSetup *setup)
{
    SandtrisState *game = state;
    sandtris_match_start(&game->match, (SandtrisMode)mode, setup);
    sandtris_feedback_start(&game->feedback, &game->match);
}

static const Match *match_of(const SandtrisState *game)
{
    return &game->match;
}

static void join(void *state, int newcomer)
{
    sandtris_match_join(&((SandtrisState *)state)->match, newcomer);
}

static void tick(void *state, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    SandtrisState *game = state;
    WellEvents events[MAX_PLAYERS];
    sandtris_match_tick(&game->match, inputs, events);
    sandtris_feedback_tick(&game->feedback, &game->match, events, cues);
}

/* The music builds with the level and the round, with danger, and as Timed's clock runs out. */
static int music_intensity(const Match *match)
{
    if (match->phase != PHASE_PLAYING)
        return 0;
    int intensity = min_int(10 + 7 * well_level(&match->wells[0]) + 8 * match->round, 70);
    if (match->mode == MODE_TIMED)
        intensity = max_int(intensity, 100 - 2 * ticks_to_seconds(match_timed_ticks_left(match)));
    for (int player = 0; player < match->setup.players; player++)
        intensity = max_int(intensity, sandtris_well_danger(&match->wells[player]));
    return intensity;
}

static GameStatus status(const void *state)
{
    const SandtrisState *game = state;
    GameStatus status = sandtris_match_status(&game->match);
    status.tip = status.over ? game->feedback.tip.text : nullptr;
    int arrangement = feedback_places_passed(&game->feedback) % ARRANGEMENT_COUNT;
    status.song = &kinds[game->match.mode]->song[arrangement];
    status.intensity = music_intensity(&game->match);
    return status;
}

static Hash hash_state(const void *state, Hash hash)
{
    return sandtris_match_hash(match_of(state), hash);
}

static Size canvas_for_one(Size shape)
{
    return sandtris_canvas_size(shape, 1);
}

static Size canvas_for_two(Size shape)
{
    return sandtris_canvas_size(shape, MAX_PLAYERS);
}

static void draw(const void *state, Canvas canvas, const GameLook *look)
{
    sandtris_draw(state, canvas, look, kinds[match_of(state)->mode]);
}

static void point(const void *state, Size canvas, Point at, PlayerInput *input)
{
    Rect field = sandtris_layout(canvas, match_well_count(match_of(state))).wells[0].field;
    input->aiming = true;
    input->aim_x = (int16_t)clamp_int(at.x - field.x, 0, GRID_WIDTH - 1);
    input->aim_y = 0;
}

static void start_bot(void *bot, const BotSetup *setup)
{
    PlayerBot *playing = bot;
    playing->player = setup->player;
    sandtris_bot_start(&playing->bot, sandtris_bot_profiles[setup->skill], setup->trackball,
                       setup->seed);
}

static PlayerInput think(void *bot, const void *state)
{
    PlayerBot *playing = bot;
    const Match *match = match_of(state);
    if (match->phase != PHASE_PLAYING)
        return (PlayerInput){};
    return sandtris_bot_think(&playing->bot, &match->wells[playing->player]);
}

#define EVERY_MODE                                                                                 \
    .state_bytes = sizeof(SandtrisState), .start = start, .tick = tick, .status = status,          \
    .hash = hash_state, .draw = draw, .draw_preview = sandtris_draw_preview, .point = point,       \
    .bot_start = start_bot, .bot_think = think

const GameKind sandtris_classic = {
    .name = "sandtris-classic",
    .title = "Sandtris Classic",
    .featured = true,
    .scoring = &scoring_points,
    .first_target = 100000,
    .last_target = 3000,
    .max_players = 1,
    .how_to = {"Join one colour from wall to wall. Keep the sand under the line.", "Aim", "Drop",
               nullptr, "Drag to aim, lift to drop."},
    .options = {[OPTION_DROP_TIMER] =
                    {.path = "cabinet.drop_timer",
                     .type = SETTING_FLAG,
                     .max = 1,
                     .initial = true,
                     .label = "Drop timer",
                     .help = "In Sandtris Classic, a timer drops a piece that waits too long."}},
    .logo = &sandtris_classic_logo,
    .song = sandtris_classic_songs,
    .mode = MODE_CLASSIC,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};

const GameKind sandtris_speeding = {
    .name = "sandtris-speeding",
    .title = "Sandtris Speeding",
    .scoring = &scoring_points,
    .first_target = 60000,
    .last_target = 3000,
    .max_players = 1,
    .how_to = {"Join one colour from wall to wall. The blocks fall ever faster.", "Steer", "Drop",
               nullptr, "Drag to steer, lift to drop."},
    .logo = &sandtris_speeding_logo,
    .song = sandtris_speeding_songs,
    .mode = MODE_SPEEDING,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};

const GameKind sandtris_versus = {
    .name = "sandtris-versus",
    .title = "Sandtris Versus",
    .winner_stays_on = true,
    .scoring = &scoring_points,
    .first_target = 80000,
    .last_target = 3000,
    .max_players = MAX_PLAYERS,
    .how_to = {"Join one colour from wall to wall to bury your rival in grey sand.", "Steer",
               "Drop", nullptr, "Drag to steer, lift to drop."},
    .logo = &sandtris_versus_logo,
    .song = sandtris_versus_songs,
    .mode = MODE_VERSUS,
    .join = join,
    .canvas_size = canvas_for_two,
    EVERY_MODE,
};

const GameKind sandtris_timed = {
    .name = "sandtris-timed",
    .title = "Sandtris Timed",
    .scoring = &scoring_points,
    .first_target = 40000,
    .last_target = 3000,
    .max_players = 1,
    .how_to = {"Join one colour from wall to wall. Score all you can in two minutes.", "Aim",
               "Drop", nullptr, "Drag to aim, lift to drop."},
    .logo = &sandtris_timed_logo,
    .song = sandtris_timed_songs,
    .mode = MODE_TIMED,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};

static_assert(SPRINT_CLEARS == 10, "the how-to card gives the number");

const GameKind sandtris_sprint = {
    .name = "sandtris-sprint",
    .title = "Sandtris Sprint",
    .scoring = &scoring_time,
    .first_target = 90'00,
    .last_target = 225'00,
    .max_players = 1,
    .how_to = {"Join one colour from wall to wall ten times, as fast as you can.", "Aim", "Drop",
               nullptr, "Drag to aim, lift to drop."},
    .logo = &sandtris_sprint_logo,
    .song = sandtris_sprint_songs,
    .mode = MODE_SPRINT,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};
