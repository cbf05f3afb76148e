#include "games/sandtris/match.h"

#include <string.h>

#include "sand/grain_step.h"

/* The ladder starts one row further down this table for each difficulty above easy. */
static const BotProfile rival_profiles[RIVAL_COUNT + DIFFICULTY_COUNT - 1] = {
    {24, 0, 12, 85, 9, 0}, {30, 10, 8, 55, 9, 0}, {28, 20, 6, 35, 9, 0}, {26, 30, 5, 20, 8, 0},
    {22, 40, 3, 8, 7, 0},  {16, 50, 1, 0, 5, 0},  {12, 50, 0, 0, 4, 0},
};

static void enter(Match *match, MatchPhase phase)
{
    match->phase = phase;
    match->phase_ticks = 0;
}

static void start_round(Match *match)
{
    GameSetup setup = match->setup;
    setup.seed += hash_noise_at(match->round, setup.players - 1);
    for (int player = 0; player < match_well_count(match); player++) {
        uint32_t score = match->wells[player].score;
        sandtris_well_start(&match->wells[player], match->mode, &setup);
        match->wells[player].score = score;
        match->queues[player] = (AttackQueue){.rng = {hash_noise(setup.seed + 1)}};
    }
    if (match_has_rival(match)) {
        match->wells[1].score = 0;
        BotProfile profile = rival_profiles[match->round + (int)setup.difficulty];
        sandtris_bot_start(&match->rival, profile, false, setup.seed + 2);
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
    match->wells[!newcomer].score = match->wells[0].score;
    match->wells[newcomer].score = 0;
    match->challenger = 1U << newcomer;
    start_round(match);
}

static void exchange_attacks(Match *match, WellEvents events[MAX_PLAYERS])
{
    /* Clears on the same tick cancel each other first, so that neither player goes first. */
    int balance = sandtris_attack_size(events[0].points, match->phase_ticks) -
                  sandtris_attack_size(events[1].points, match->phase_ticks);
    int sender = balance < 0;
    sandtris_attack_send(&match->queues[sender], &match->queues[!sender], abs_int(balance));
    for (int player = 0; player < MAX_PLAYERS; player++)
        events[player].poured_grains =
            sandtris_attack_pour(&match->queues[player], &match->wells[player]);
}

uint32_t sandtris_match_win_points(const Match *match)
{
    return (uint32_t)(WIN_POINTS * (match_has_rival(match) ? match->round + 1 : 1));
}

/* When both lose at once, each wins the round. */
static void award_round(Match *match)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!match->wells[!player].lost)
            continue;
        Well *well = &match->wells[player];
        match->wins[player]++;
        if (!well->lost)
            well->score = score_add(well->score, sandtris_match_win_points(match));
    }
}

static void play(Match *match, const PlayerInput inputs[MAX_PLAYERS],
                 WellEvents events[MAX_PLAYERS])
{
    events[0] = sandtris_well_tick(&match->wells[0], &inputs[0]);
    if (match->mode == MODE_VERSUS) {
        PlayerInput input = match_has_rival(match)
                                ? sandtris_bot_think(&match->rival, &match->wells[1])
                                : inputs[1];
        events[1] = sandtris_well_tick(&match->wells[1], &input);
        exchange_attacks(match, events);
        award_round(match);
    }
    if (match->wells[0].lost || match->wells[1].lost)
        enter(match, PHASE_ENDING);
}

bool sandtris_match_is_decided(const Match *match)
{
    if (match->phase < PHASE_ENDING)
        return false;
    if (match->setup.players == 1)
        return match->wells[0].lost || match->wins[0] == RIVAL_COUNT;
    return max_int(match->wins[0], match->wins[1]) == ROUNDS_TO_WIN;
}

int sandtris_match_trapdoor(const Match *match)
{
    int ticks = match->phase == PHASE_ENDING ? match->phase_ticks : ENDING_TICKS;
    return clamp_int(ticks - PETRIFY_TICKS, 0, GRID_WIDTH / 2);
}

static void drain(Well *well, int trapdoor)
{
    for (int x = GRID_WIDTH / 2 - trapdoor; x < GRID_WIDTH / 2 + trapdoor; x++)
        grain_grid_set(&well->sand, x, GRID_HEIGHT - 1, 0);
    grain_step(&well->sand, &well->sand_rng);
}

static void show_ending(Match *match)
{
    for (int player = 0; player < match_well_count(match); player++) {
        Well *well = &match->wells[player];
        well->falling.state = PIECE_ABSENT;
        if (well->clear_ticks_left && !--well->clear_ticks_left)
            grain_grid_remove(&well->sand, &well->clearing);
        if (!well->clear_ticks_left)
            drain(well, well->lost ? sandtris_match_trapdoor(match) : 0);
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
    match->phase_ticks++;
    if (match->phase == PHASE_PLAYING)
        play(match, inputs, events);
    else if (match->phase == PHASE_ENDING)
        show_ending(match);
    else if (match->phase_ticks >= READY_TICKS)
        enter(match, PHASE_PLAYING);
}

GameStatus sandtris_match_status(const Match *match)
{
    const Well *wells = match->wells;
    bool two = match->setup.players == MAX_PLAYERS;
    int scorer = two && wells[1].score > wells[0].score;
    int danger =
        max_int(sandtris_well_danger(&wells[0]), two ? sandtris_well_danger(&wells[1]) : 0);
    int level_floor = min_int(10 + 4 * well_level(&wells[0]) + 8 * match->round, 60);
    return (GameStatus){
        .score = wells[scorer].score,
        .scorer = scorer,
        .players = match->setup.players,
        .can_join = match_has_rival(match) && !sandtris_match_is_decided(match),
        .over = match->phase == PHASE_OVER,
        .intensity = match->phase == PHASE_PLAYING ? max_int(danger, level_floor) : 0,
    };
}

Hash sandtris_match_hash(const Match *match, Hash hash)
{
    hash = HASH_INTS(hash, match->setup.seed, match->setup.players, match->phase,
                     match->phase_ticks, match->round);
    for (int player = 0; player < match_well_count(match); player++) {
        const AttackQueue *queue = &match->queues[player];
        hash = HASH_INTS(sandtris_well_hash(&match->wells[player], hash), match->wins[player],
                         queue->grains, queue->warning_ticks, queue->spout, queue->rng.state);
    }
    return sandtris_bot_hash(&match->rival, hash);
}
