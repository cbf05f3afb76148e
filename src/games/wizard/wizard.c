#include "games/wizard/wizard.h"

#include "games/wizard/bot.h"
#include "games/wizard/draw/layout.h"
#include "games/wizard/draw/scene.h"
#include "games/wizard/draw/sprites.h"
#include "games/wizard/ending.h"
#include "games/wizard/music.h"

static_assert(sizeof(WizardState) <= GAME_STATE_BYTES, "the game must fit in its slot");
static_assert(sizeof(WizardBot) <= BOT_STATE_BYTES, "the bot must fit in its slot");

static const World *world_of(const void *state)
{
    return &((const WizardState *)state)->world;
}

static void start(void *state, int, const GameSetup *setup)
{
    WizardState *game = state;
    wizard_world_start(&game->world, setup);
    game->safe = (SafeStart){.ticks_left = setup->safe_ticks};
    wizard_effects_start(&game->effects, &game->world);
}

static void join(void *state, int newcomer)
{
    WizardState *game = state;
    wizard_world_join(&game->world, newcomer);
    game->effects.newcomer = newcomer;
}

static void tick(void *state, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    WizardState *game = state;
    wizard_safe_start_tick(&game->safe, &game->checkpoints, &game->world, inputs);
    wizard_effects_tick(&game->effects, &game->world, cues);
}

static GameStatus status(const void *state)
{
    const WizardState *game = state;
    const World *world = &game->world;
    Fixed difficulty = wizard_terrain_difficulty(world->course.ramp, world_distance(world));
    bool over = world->dead_ticks == ENDING_TICKS;
    return (GameStatus){
        .score = wizard_world_score(world),
        .scorer = world->players > 1 ? BOTH_PLAYERS : 0,
        .players = world->players,
        .can_join = world->players < MAX_PLAYERS && world->fate == FATE_ALIVE,
        .over = over,
        .song = wizard_stage_songs[game->effects.stage.kind],
        .tip = over ? wizard_ending_tip(world) : nullptr,
        .intensity = world->fate == FATE_ALIVE
                         ? fixed_mul(60, difficulty) + game->effects.menace * 40 / OPAQUE
                         : 0,
    };
}

static Hash hash(const void *state, Hash so_far)
{
    const WizardState *game = state;
    return wizard_safe_start_hash(&game->safe, wizard_world_hash(&game->world, so_far));
}

static uint8_t finger_to_switch(uint8_t buttons)
{
    return buttons & BUTTON_FINGER ? buttons ^ (BUTTON_FINGER | BUTTON_SWITCH) : buttons;
}

static void point(const void *state, Size canvas, Point at, PlayerInput *input)
{
    constexpr int FINGER_SLACK = 5;
    WizardLayout layout = wizard_layout_for(canvas);
    if (input->held & BUTTON_FINGER &&
        rect_contains(rect_inset(layout.erase_switch, -FINGER_SLACK), at)) {
        input->held = finger_to_switch(input->held);
        input->pressed = finger_to_switch(input->pressed);
        return;
    }
    int left = wizard_layout_first_column(world_of(state), canvas.width);
    input->aiming = true;
    input->aim_x = (int16_t)clamp_int(at.x + left, 0, FIELD_WIDTH - 1);
    input->aim_y = (int16_t)clamp_int(at.y - layout.field_top, 0, FIELD_HEIGHT - 1);
}

static void start_bot(void *bot, const BotSetup *setup)
{
    wizard_bot_start(bot, setup);
}

static PlayerInput think(void *bot, const void *state)
{
    return wizard_bot_think(bot, world_of(state));
}

static const LogoStyle logo = {{0xfff0b8, 0xffc850, 0xf2762e, 0x9a4fd0}, &wizard_emblem};

const GameKind sand_wizard = {
    .name = "sand-wizard",
    .title = "Sand Wizard",
    .featured = true,
    .first_target = 15000,
    .last_target = 800,
    .max_players = MAX_PLAYERS,
    .how_to = {.goal =
                   "The wizard never stops. Pour sand to fill pits, bury beasts and ramp walls.",
               .move = "Aim",
               .a = "Pour sand",
               .b = "Erase, dig",
               .finger = "Touch to pour. The switch erases."},
    .scoring = &scoring_points,
    .logo = &logo,
    .song = &wizard_song,
    .state_bytes = sizeof(WizardState),
    .start = start,
    .join = join,
    .tick = tick,
    .status = status,
    .hash = hash,
    .canvas_size = wizard_layout_canvas_size,
    .draw = wizard_scene_draw,
    .draw_preview = wizard_scene_draw_preview,
    .point = point,
    .bot_start = start_bot,
    .bot_think = think,
};
