#include "games/sandtris/match.h"

#include <string.h>

/* Everyone races on the same blocks and the same sand. */
constexpr uint32_t SPRINT_SEED = 6;
/* Each piece that the player drops hurries the first rival for this many. */
constexpr int HURRIED_PIECES = 4;

/* The ladder starts one row further down this table for each difficulty above easy. */
static const BotProfile rival_profiles[RIVAL_COUNT + DIFFICULTY_COUNT - 1] = {
    {24, 0, 12, 85, 9, 0}, {27, 0, 10, 70, 9, 0}, {28, 20, 6, 35, 9, 0}, {26, 30, 5, 20, 8, 0},
    {22, 40, 3, 8, 7, 0},  {16, 50, 1, 0, 5, 0},  {12, 50, 0, 0, 4, 0},
};

static BotProfile rival_profile(const Match *match)
{
    return rival_profiles[match->round + (int)match->setup.difficulty];
}

static void enter(Match *match, MatchPhase phase)
{
    match->phase = phase;
    match->phase_ticks = 0;
}

static void start_round(Match *match)
{
    const GameSetup *game = &match->setup;
    bool sprint = match->mode == MODE_SPRINT;
    WellSetup setup = {
        .mode = match->mode,
        .difficulty = game->difficulty,
        .drop_timer = match->mode != MODE_CLASSIC || game->options[OPTION_DROP_TIMER],
        .lesson = sprint || (game->safe_ticks > 0 && match->round == 0),
        .seed = sprint ? SPRINT_SEED : game->seed + hash_noise_at(match->round, game->players - 1),
    };
    for (int player = 0; player < match_well_count(match); player++) {
        uint32_t score = match->wells[player].score;
        sandtris_well_start(&match->wells[player], setup);
        match->wells[player].score = score;
        match->queues[player] = (AttackQueue){.rng = {hash_noise(setup.seed + 1)}};
    }
    if (match_has_rival(match)) {
        match->wells[1].score = 0;
        sandtris_bot_start(&match->rival, rival_profile(match), false, setup.seed + 2);
    }
    enter(match, match->mode == MODE_VERSUS ? PHASE_READY : PHASE_PLAYING);
}

void sandtris_match_start(Match *match, SandtrisMode mode, const GameSetup *setup)
{
    memset(match, 0, sizeof *match);
    match->mode = mode;
    match->setup = *setup;
    match->setup.players = clamp_int(setup->players, 1, match_well_count(match));
    start_round(match);
}

void sandtris_match_join(Match *match, int newcomer)
{
    match->setup.players = MAX_PLAYERS;
    match->round = match->wins[0] = match->wins[1] = 0;
    match->wells[0].score = match->wells[1].score = 0;
    match->idle_ticks = 0;
    match->challenger = 1U << newcomer;
    start_round(match);
}

static void exchange_attacks(Match *match, WellEvents events[MAX_PLAYERS])
{
    /* Clears on the same tick cancel each other first, so that neither player goes first. */
    int balance = sandtris_attack_size(events[0].points, match->phase_ticks) -
                  sandtris_attack_size(events[1].points, match->phase_ticks);
    int sender = balance < 0;
    sandtris_attack_send(&match->queues[sender], &match->queues[!sender], abs(balance));
    for (int player = 0; player < MAX_PLAYERS; player++)
        events[player].poured_grains =
            sandtris_attack_pour(&match->queues[player], &match->wells[player]);
}

uint32_t sandtris_match_win_points(const Match *match)
{
    return (uint32_t)(WIN_POINTS * (match_has_rival(match) ? match->round + 1 : 1));
}

/* A round that both lose at once goes to neither. */
static void award_round(Match *match)
{
    if (match->wells[0].lost == match->wells[1].lost)
        return;
    int winner = match->wells[0].lost;
    match->wins[winner]++;
    match->wells[winner].score =
        score_add(match->wells[winner].score, sandtris_match_win_points(match));
}

/*
 * The first rival would beat itself if it hurried while the player only watched. So it never drops
 * a piece that the player has not reached, and it is careless only while the player drops pieces.
 */
static PlayerInput rival_input(Match *match)
{
    const Well *player = &match->wells[0];
    const Well *own = &match->wells[1];
    if (match->round > 0)
        return sandtris_bot_think(&match->rival, own);
    int dealt = player->falling.dealer.dealt;
    bool hurried = player->last_hand_drop && dealt - player->last_hand_drop < HURRIED_PIECES;
    match->rival.profile = hurried ? rival_profile(match) : sandtris_bot_profiles[SKILL_GOOD];
    PlayerInput input = sandtris_bot_think(&match->rival, own);
    if (own->falling.dealer.dealt >= dealt)
        input.pressed &= (uint8_t)~BUTTON_A;
    return input;
}

static void top_out(Match *match, int player)
{
    bool safe = match_is_safe(match) && player < match->setup.players;
    if (!safe && match->mode != MODE_TIMED) {
        match->wells[player].lost = true;
        return;
    }
    sandtris_well_drain(&match->wells[player]);
    match->queues[player].grains = 0;
    match->clock_ticks += safe ? 0 : TIMED_PENALTY_SECONDS * TICKS_PER_SECOND;
}

static void watch_for_absence(Match *match)
{
    for (int player = 0; player < match->setup.players; player++)
        if (!match->wells[player].aiming.idle_ticks)
            match->idle_ticks = 0;
    match->abandoned = match->idle_ticks >= ABANDONED_TICKS && !match_is_safe(match);
    for (int player = 0; player < match->setup.players; player++)
        match->wells[player].lost |= match->abandoned;
}

static bool has_reached_goal(const Match *match)
{
    return (match->mode == MODE_TIMED && !match_timed_ticks_left(match)) ||
           (match->mode == MODE_SPRINT && match->wells[0].clears >= SPRINT_CLEARS);
}

static void play(Match *match, const PlayerInput inputs[MAX_PLAYERS],
                 WellEvents events[MAX_PLAYERS])
{
    match->clock_ticks++;
    for (int player = 0; player < match_well_count(match); player++) {
        PlayerInput input = player < match->setup.players ? inputs[player] : rival_input(match);
        events[player] = sandtris_well_tick(&match->wells[player], &input);
        if (events[player].topped_out)
            top_out(match, player);
    }
    watch_for_absence(match);
    if (match->mode == MODE_VERSUS) {
        exchange_attacks(match, events);
        award_round(match);
    }
    if (match->wells[0].lost || match->wells[1].lost || has_reached_goal(match))
        enter(match, PHASE_ENDING);
}

bool sandtris_match_is_decided(const Match *match)
{
    if (match->phase < PHASE_ENDING)
        return false;
    if (match->mode != MODE_VERSUS || match->abandoned)
        return true;
    if (match_has_rival(match))
        return match->wells[0].lost || match->wins[0] == RIVAL_COUNT;
    return max_int(match->wins[0], match->wins[1]) == ROUNDS_TO_WIN;
}

static void play_ending(Match *match)
{
    for (int player = 0; player < match_well_count(match); player++) {
        Well *well = &match->wells[player];
        well->falling.state = PIECE_ABSENT;
        sandtris_well_settle(well);
        if (well->lost && match->phase_ticks == PETRIFY_TICKS)
            sandtris_well_drain(well);
    }
    if (match->phase_ticks < ENDING_TICKS)
        return;
    if (sandtris_match_is_decided(match)) {
        enter(match, PHASE_OVER);
        return;
    }
    match->round++;
    match->challenger = 0;
    start_round(match);
}

void sandtris_match_tick(Match *match, const PlayerInput inputs[MAX_PLAYERS],
                         WellEvents events[MAX_PLAYERS])
{
    events[0] = events[1] = (WellEvents){};
    if (match->phase == PHASE_OVER)
        return;
    match->ticks++;
    match->idle_ticks++;
    match->phase_ticks++;
    if (match->phase == PHASE_PLAYING)
        play(match, inputs, events);
    else if (match->phase == PHASE_ENDING)
        play_ending(match);
    else if (match->phase_ticks >= READY_TICKS)
        enter(match, PHASE_PLAYING);
}

/* Between two people, rounds decide who leads, and points only when the rounds are level. */
static int leader(const Match *match)
{
    if (match->setup.players == 1)
        return 0;
    if (match->wins[0] != match->wins[1])
        return match->wins[1] > match->wins[0];
    return match->wells[1].score > match->wells[0].score;
}

GameStatus sandtris_match_status(const Match *match)
{
    bool sprint = match->mode == MODE_SPRINT;
    bool has_no_winner = match->setup.players > 1 && match->abandoned;
    uint32_t points = has_no_winner ? 0 : match->wells[leader(match)].score;
    return (GameStatus){
        .score = sprint ? match_hundredths(match) : points,
        .unranked = has_no_winner || (sprint && !has_reached_goal(match)),
        .scorer = leader(match),
        .players = match->setup.players,
        .can_join = match_has_rival(match) && !sandtris_match_is_decided(match),
        .over = match->phase == PHASE_OVER,
    };
}

Hash sandtris_match_hash(const Match *match, Hash hash)
{
    hash = HASH_INTS(hash, match->setup.seed, match->setup.players, match->phase,
                     match->phase_ticks, match->round, match->setup.safe_ticks, match->ticks,
                     match->clock_ticks, match->idle_ticks, match->abandoned);
    for (int player = 0; player < match_well_count(match); player++) {
        const AttackQueue *queue = &match->queues[player];
        hash = HASH_INTS(sandtris_well_hash(&match->wells[player], hash), match->wins[player],
                         queue->grains, queue->warning_ticks, queue->spout, queue->rng.state);
    }
    return sandtris_bot_hash(&match->rival, hash);
}
