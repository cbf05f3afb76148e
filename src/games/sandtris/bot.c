#include "games/sandtris/bot.h"

#include <limits.h>

constexpr int CANDIDATE_STEP = 2;
constexpr int CANDIDATES_A_TICK = 5;
constexpr int JUDGING_TICKS = 8;   /* part of the reaction time */
constexpr int STEERING_TICKS = 32; /* the time that it leaves itself to place a falling piece */
constexpr int TAP_RANGE = 3;       /* nearer than this, the stick is tapped and not held */
constexpr int GIVE_UP_TICKS = 2 * REPEAT_DELAY_TICKS + 4;

const BotProfile sandtris_bot_profiles[SKILL_COUNT] = {
    [SKILL_NOVICE] = {27, 0, 10, 72, 9, 170},
    [SKILL_AVERAGE] = {25, 20, 6, 25, 8, 220},
    [SKILL_GOOD] = {20, 80, 2, 2, 7, 300},
    [SKILL_BEST] = {12, 85, 0, 0, 4, 400},
};

void sandtris_bot_start(SandtrisBot *bot, BotProfile profile, bool trackball, uint32_t seed)
{
    *bot = (SandtrisBot){.profile = profile, .trackball = trackball, .rng = {hash_noise(seed)}};
}

static bool has_time_to_watch(const SandtrisBot *bot, const Well *well)
{
    if (well->falling.state_ticks >= bot->profile.reaction_ticks + bot->profile.patience_ticks)
        return false;
    int rows_left =
        grain_grid_summit(&well->sand) - falling_corner(&well->falling).y - PIECE_MAX_HEIGHT;
    return mode_piece_waits(well->mode) ||
           fixed_from(rows_left) > STEERING_TICKS * well_pace(well).fall_speed;
}

static void watch(SandtrisBot *bot, const Well *well)
{
    if (well->clear_ticks_left ||
        (!grain_grid_is_at_rest(&well->sand) && has_time_to_watch(bot, well)))
        return;
    sandtris_planner_scan(&bot->planner, well);
    bot->candidate = piece_half_width(well->falling.piece);
    bot->target_worth = INT_MIN;
    bot->stage = BOT_JUDGING;
}

static void make_mistakes(SandtrisBot *bot, int lowest, int highest)
{
    if (rng_chance(&bot->rng, bot->profile.lapse_percent))
        bot->target = rng_between(&bot->rng, lowest, highest);
    bot->target += rng_between(&bot->rng, -bot->profile.aim_error, bot->profile.aim_error);
    bot->target = clamp_int(bot->target, lowest, highest);
}

static void judge(SandtrisBot *bot)
{
    int lowest = piece_half_width(bot->planner.piece);
    int highest = GRID_WIDTH - lowest;
    for (int i = 0; i < CANDIDATES_A_TICK && bot->candidate <= highest; i++) {
        int worth = sandtris_planner_rate(&bot->planner, bot->candidate);
        if (worth > bot->target_worth) {
            bot->target_worth = worth;
            bot->target = bot->candidate;
        }
        bot->candidate += CANDIDATE_STEP;
    }
    if (bot->candidate <= highest)
        return;
    make_mistakes(bot, lowest, highest);
    bot->stuck_ticks = 0;
    bot->stage = BOT_STEERING;
}

static PlayerInput roll(const SandtrisBot *bot, int distance)
{
    int speed = min_int((abs(distance) + 1) * ROLL_PER_CELL / 4, bot->profile.roll_speed);
    return (PlayerInput){.roll_x = (int16_t)(sign_int(distance) * speed)};
}

static PlayerInput push(SandtrisBot *bot, int distance)
{
    if (abs(distance) < TAP_RANGE && !bot->held)
        bot->pause_ticks = bot->profile.tap_ticks;
    return (PlayerInput){.held = distance < 0 ? BUTTON_LEFT : BUTTON_RIGHT};
}

static PlayerInput steer(SandtrisBot *bot, const Well *well)
{
    bot->stuck_ticks = well->falling.aim == bot->last_aim ? bot->stuck_ticks + 1 : 0;
    int distance = bot->target - well->falling.aim;
    bool near_enough = abs(distance) <= bot->profile.aim_error / 3;
    if (!near_enough && bot->stuck_ticks < GIVE_UP_TICKS) {
        bool overshot = bot->held & (distance < 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        if (!overshot)
            return bot->trackball ? roll(bot, distance) : push(bot, distance);
    } else if (bot->stuck_ticks) {
        return (PlayerInput){.held = BUTTON_A};
    }
    bot->pause_ticks = bot->profile.tap_ticks;
    return (PlayerInput){};
}

static PlayerInput act(SandtrisBot *bot, const Well *well)
{
    if (well->falling.state != PIECE_OFFERED || well->lost) {
        bot->dealt = 0;
        return (PlayerInput){};
    }
    if (bot->dealt != well->falling.dealer.dealt) {
        bot->dealt = well->falling.dealer.dealt;
        bot->stage = BOT_WATCHING;
        bot->pause_ticks = bot->profile.reaction_ticks - JUDGING_TICKS;
    }
    if (bot->pause_ticks > 0)
        bot->pause_ticks--;
    else if (bot->stage == BOT_WATCHING)
        watch(bot, well);
    else if (bot->stage == BOT_JUDGING)
        judge(bot);
    else
        return steer(bot, well);
    return (PlayerInput){};
}

PlayerInput sandtris_bot_think(SandtrisBot *bot, const Well *well)
{
    PlayerInput input = act(bot, well);
    input.pressed = input.held & (uint8_t)~bot->held;
    bot->held = input.held;
    bot->last_aim = well->falling.aim;
    return input;
}

Hash sandtris_bot_hash(const SandtrisBot *bot, Hash hash)
{
    return HASH_INTS(hash, bot->rng.state, bot->dealt, bot->stage, bot->pause_ticks,
                     bot->stuck_ticks, bot->last_aim, bot->held, bot->candidate, bot->target,
                     bot->target_worth);
}
