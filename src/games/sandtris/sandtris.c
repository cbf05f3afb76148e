#include "games/sandtris/sandtris.h"

#include "games/sandtris/draw/logos.h"
#include "games/sandtris/draw/preview.h"
#include "games/sandtris/draw/scene.h"
#include "games/sandtris/music.h"

typedef struct {
    int player;
    SandtrisBot bot;
} PlayerBot;

static_assert(sizeof(SandtrisState) <= GAME_STATE_BYTES, "the game outgrew its room");
static_assert(sizeof(PlayerBot) <= BOT_STATE_BYTES, "the bot outgrew its room");

static void start(SandtrisState *game, SandtrisMode mode, const GameSetup *setup)
{
    sandtris_match_start(&game->match, mode, setup);
    sandtris_feedback_start(&game->feedback, &game->match);
}

static void start_classic(void *state, const GameSetup *setup)
{
    start(state, MODE_CLASSIC, setup);
}

static void start_speeding(void *state, const GameSetup *setup)
{
    start(state, MODE_SPEEDING, setup);
}

static void start_versus(void *state, const GameSetup *setup)
{
    start(state, MODE_VERSUS, setup);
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

static GameStatus status(const void *state)
{
    return sandtris_match_status(match_of(state));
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
    static const GameKind *const kinds[MODE_COUNT] = {&sandtris_classic, &sandtris_speeding,
                                                      &sandtris_versus};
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
    .scoring = &scoring_points, .song = &sandtris_song, .tick = tick, .status = status,            \
    .hash = hash_state, .draw = draw, .draw_preview = sandtris_draw_preview, .point = point,       \
    .bot_start = start_bot, .bot_think = think

const GameKind sandtris_classic = {
    .name = "sandtris-classic",
    .title = "Sandtris Classic",
    .featured = true,
    .first_target = 40000,
    .last_target = 4000,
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
    .start = start_classic,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};

const GameKind sandtris_speeding = {
    .name = "sandtris-speeding",
    .title = "Sandtris Speeding",
    .first_target = 30000,
    .last_target = 3000,
    .max_players = 1,
    .how_to = {"Join one colour from wall to wall. The blocks fall ever faster.", "Steer", "Drop",
               nullptr, "Drag to steer, lift to drop."},
    .logo = &sandtris_speeding_logo,
    .start = start_speeding,
    .canvas_size = canvas_for_one,
    EVERY_MODE,
};

const GameKind sandtris_versus = {
    .name = "sandtris-versus",
    .title = "Sandtris Versus",
    .winner_stays_on = true,
    .first_target = 40000,
    .last_target = 4000,
    .max_players = MAX_PLAYERS,
    .how_to = {"Join one colour from wall to wall to bury your rival in grey sand.", "Steer",
               "Drop", nullptr, "Drag to steer, lift to drop."},
    .logo = &sandtris_versus_logo,
    .start = start_versus,
    .join = join,
    .canvas_size = canvas_for_two,
    EVERY_MODE,
};
