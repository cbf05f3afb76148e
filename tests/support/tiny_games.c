#include "support/tiny_games.h"

typedef struct {
    GameSetup setup;
    int ticks;
    int presses[MAX_PLAYERS];
    bool stopped;
} Tiny;

static void start(void *state, int, const GameSetup *setup)
{
    *(Tiny *)state = (Tiny){.setup = *setup};
}

static void join(void *state, int)
{
    Tiny *tiny = state;
    tiny->setup.players = 2;
    tiny->presses[0] = 0;
}

static void tick(void *state, const PlayerInput inputs[MAX_PLAYERS], Cues *)
{
    Tiny *tiny = state;
    tiny->ticks++;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tiny->presses[player] += (inputs[player].pressed & BUTTON_A) != 0;
        tiny->stopped |= inputs[player].pressed & BUTTON_B;
    }
}

static GameStatus race_status(const void *state)
{
    const Tiny *tiny = state;
    bool finished = tiny->presses[0] >= tiny->setup.options[0];
    return (GameStatus){.score = (uint32_t)(tiny->ticks * 100 / TICKS_PER_SECOND),
                        .unranked = !finished,
                        .players = 1,
                        .over = finished || tiny->ticks >= 20 * TICKS_PER_SECOND};
}

static GameStatus status_for(const Tiny *tiny, int scorer, int presses)
{
    return (GameStatus){.score = (uint32_t)(100 * presses + tiny->ticks / TICKS_PER_SECOND),
                        .scorer = tiny->setup.players > 1 ? scorer : 0,
                        .players = tiny->setup.players,
                        .can_join = tiny->setup.players == 1,
                        .over = tiny->stopped || tiny->ticks >= TICKS_PER_MINUTE,
                        .tip = "Press A more often."};
}

static GameStatus duel_status(const void *state)
{
    const Tiny *tiny = state;
    int winner = tiny->presses[1] > tiny->presses[0];
    return status_for(tiny, winner, tiny->presses[winner]);
}

static GameStatus team_status(const void *state)
{
    const Tiny *tiny = state;
    return status_for(tiny, BOTH_PLAYERS, tiny->presses[0] + tiny->presses[1]);
}

static Hash hash(const void *state, Hash so_far)
{
    const Tiny *tiny = state;
    return HASH_INTS(so_far, tiny->setup.seed, tiny->ticks, tiny->presses[0], tiny->presses[1]);
}

static Size tiny_canvas_size(Size shape)
{
    return canvas_size_for(shape, (Size){240, 180});
}

static void draw(const void *, Canvas canvas, const GameLook *)
{
    canvas_fill(canvas, canvas_bounds(canvas), THEME_OASIS);
}

static void point(const void *, Size, Point, PlayerInput *)
{
}

static void start_bot(void *, const BotSetup *)
{
}

static PlayerInput think(void *, const void *state)
{
    uint8_t buttons = ((const Tiny *)state)->ticks % TICKS_PER_SECOND == 0 ? BUTTON_A : 0;
    return (PlayerInput){.held = buttons, .pressed = buttons};
}

static const LogoStyle logo = {.bands = {THEME_TEXT, THEME_GOLD, THEME_GOLD, THEME_EMBER}};

#define EVERY_TINY_GAME                                                                            \
    .how_to = {"Press A.", "Nothing", "Score", "Stop", "Nothing."}, .logo = &logo,                 \
    .state_bytes = sizeof(Tiny), .start = start, .tick = tick, .hash = hash,                       \
    .canvas_size = tiny_canvas_size, .draw = draw, .draw_preview = draw, .point = point,           \
    .bot_start = start_bot, .bot_think = think

const GameKind tiny_race = {.name = "tiny-race",
                            .title = "Tiny Race",
                            .max_players = 1,
                            .scoring = &scoring_time,
                            .first_target = 100,
                            .last_target = 1000,
                            .options = {{.path = "cabinet.race_presses",
                                         .type = SETTING_NUMBER,
                                         .min = 1,
                                         .max = 9,
                                         .initial = 3,
                                         .label = "Race presses",
                                         .help = "How many presses finish the race."}},
                            .status = race_status,
                            EVERY_TINY_GAME};

const GameKind tiny_duel = {.name = "tiny-duel",
                            .title = "Tiny Duel",
                            .max_players = 2,
                            .winner_stays_on = true,
                            .scoring = &scoring_points,
                            .first_target = 1000,
                            .last_target = 200,
                            .join = join,
                            .status = duel_status,
                            EVERY_TINY_GAME};

const GameKind tiny_team = {.name = "tiny-team",
                            .title = "Tiny Team",
                            .max_players = 2,
                            .scoring = &scoring_points,
                            .first_target = 1000,
                            .last_target = 200,
                            .join = join,
                            .status = team_status,
                            EVERY_TINY_GAME};
