#include "games/sandtris/contest.h"

#include <string.h>

#include "sand/tumble.h"

/* A rung higher for each difficulty above easy. */
static const Temper rival_tempers[RIVAL_COUNT + DIFFICULTY_COUNT - 1] = {
    {24, 0, 12, 85, 9, 0}, {30, 10, 8, 55, 9, 0}, {28, 20, 6, 35, 9, 0}, {26, 30, 5, 20, 8, 0},
    {22, 40, 3, 8, 7, 0},  {16, 50, 1, 0, 5, 0},  {12, 50, 0, 0, 4, 0},
};

static void enter(Contest *contest, ContestPhase phase)
{
    contest->phase = phase;
    contest->phase_ticks = 0;
}

static void start_round(Contest *contest)
{
    GameSetup setup = contest->setup;
    setup.seed += hash_noise_at(contest->round, setup.players - 1);
    for (int player = 0; player < contest_well_count(contest); player++) {
        uint32_t score = contest->wells[player].score;
        well_start(&contest->wells[player], contest->mode, &setup);
        contest->wells[player].score = score;
        contest->queues[player] = (AttackQueue){.rng = {hash_noise(setup.seed + 1)}};
    }
    if (contest_has_rival(contest)) {
        contest->wells[1].score = 0;
        Temper temper = rival_tempers[contest->round + (int)setup.difficulty];
        sandtris_bot_start(&contest->rival, temper, false, setup.seed + 2);
    }
    enter(contest, contest->mode == MODE_VERSUS ? PHASE_READY : PHASE_PLAYING);
}

void contest_start(Contest *contest, SandtrisMode mode, const GameSetup *setup)
{
    memset(contest, 0, sizeof *contest);
    contest->mode = mode;
    contest->setup = *setup;
    contest->setup.players = clamp_int(setup->players, 1, contest_well_count(contest));
    start_round(contest);
}

void contest_join(Contest *contest, int newcomer)
{
    contest->setup.players = MAX_PLAYERS;
    contest->round = contest->wins[0] = contest->wins[1] = 0;
    contest->wells[!newcomer].score = contest->wells[0].score;
    contest->wells[newcomer].score = 0;
    contest->challenger = 1U << newcomer;
    start_round(contest);
}

static void exchange_attacks(Contest *contest, WellEvents events[MAX_PLAYERS])
{
    /* Clears on the same tick cancel each other first, so that neither player goes first. */
    int balance = attack_size(events[0].points, contest->phase_ticks) -
                  attack_size(events[1].points, contest->phase_ticks);
    int sender = balance < 0;
    attack_send(&contest->queues[sender], &contest->queues[!sender], abs_int(balance));
    for (int player = 0; player < MAX_PLAYERS; player++)
        events[player].poured_grains =
            attack_pour(&contest->queues[player], &contest->wells[player]);
}

uint32_t contest_win_points(const Contest *contest)
{
    return (uint32_t)(WIN_POINTS * (contest_has_rival(contest) ? contest->round + 1 : 1));
}

/* When both lose at once, each wins the round. */
static void award_round(Contest *contest)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!contest->wells[!player].lost)
            continue;
        Well *well = &contest->wells[player];
        contest->wins[player]++;
        if (!well->lost)
            well->score = score_add(well->score, contest_win_points(contest));
    }
}

static void play(Contest *contest, const PlayerInput inputs[MAX_PLAYERS],
                 WellEvents events[MAX_PLAYERS])
{
    events[0] = well_tick(&contest->wells[0], &inputs[0]);
    if (contest->mode == MODE_VERSUS) {
        PlayerInput input = contest_has_rival(contest)
                                ? sandtris_bot_think(&contest->rival, &contest->wells[1])
                                : inputs[1];
        events[1] = well_tick(&contest->wells[1], &input);
        exchange_attacks(contest, events);
        award_round(contest);
    }
    if (contest->wells[0].lost || contest->wells[1].lost)
        enter(contest, PHASE_ENDING);
}

bool contest_is_decided(const Contest *contest)
{
    if (contest->phase < PHASE_ENDING)
        return false;
    if (contest->setup.players == 1)
        return contest->wells[0].lost || contest->wins[0] == RIVAL_COUNT;
    return max_int(contest->wins[0], contest->wins[1]) == ROUNDS_TO_WIN;
}

int contest_trapdoor(const Contest *contest)
{
    int ticks = contest->phase == PHASE_ENDING ? contest->phase_ticks : ENDING_TICKS;
    return clamp_int(ticks - PETRIFY_TICKS, 0, HEAP_WIDTH / 2);
}

static void drain(Well *well, int trapdoor)
{
    for (int x = HEAP_WIDTH / 2 - trapdoor; x < HEAP_WIDTH / 2 + trapdoor; x++)
        heap_set(&well->heap, x, HEAP_HEIGHT - 1, 0);
    tumble_step(&well->heap, &well->sand_rng);
}

static void show_ending(Contest *contest)
{
    for (int player = 0; player < contest_well_count(contest); player++) {
        Well *well = &contest->wells[player];
        well->state = PIECE_ABSENT;
        if (well->clear_ticks_left && !--well->clear_ticks_left)
            heap_remove(&well->heap, &well->clearing);
        if (!well->clear_ticks_left)
            drain(well, well->lost ? contest_trapdoor(contest) : 0);
    }
    if (contest->phase_ticks < ENDING_TICKS)
        return;
    if (contest_is_decided(contest)) {
        enter(contest, PHASE_OVER);
        return;
    }
    contest->round++;
    contest->challenger = 0;
    start_round(contest);
}

void contest_tick(Contest *contest, const PlayerInput inputs[MAX_PLAYERS],
                  WellEvents events[MAX_PLAYERS])
{
    events[0] = events[1] = (WellEvents){};
    if (contest->phase == PHASE_OVER)
        return;
    contest->phase_ticks++;
    if (contest->phase == PHASE_PLAYING)
        play(contest, inputs, events);
    else if (contest->phase == PHASE_ENDING)
        show_ending(contest);
    else if (contest->phase_ticks >= READY_TICKS)
        enter(contest, PHASE_PLAYING);
}

GameStatus contest_status(const Contest *contest)
{
    const Well *wells = contest->wells;
    bool two = contest->setup.players == MAX_PLAYERS;
    int scorer = two && wells[1].score > wells[0].score;
    int danger = max_int(well_danger(&wells[0]), two ? well_danger(&wells[1]) : 0);
    int level_floor = min_int(10 + 4 * well_level(&wells[0]) + 8 * contest->round, 60);
    return (GameStatus){
        .score = wells[scorer].score,
        .scorer = scorer,
        .players = contest->setup.players,
        .can_join = contest_has_rival(contest) && !contest_is_decided(contest),
        .over = contest->phase == PHASE_OVER,
        .intensity = contest->phase == PHASE_PLAYING ? max_int(danger, level_floor) : 0,
    };
}

Hash contest_hash(const Contest *contest, Hash hash)
{
    hash = HASH_INTS(hash, contest->setup.seed, contest->setup.players, contest->phase,
                     contest->phase_ticks, contest->round);
    for (int player = 0; player < contest_well_count(contest); player++) {
        const AttackQueue *queue = &contest->queues[player];
        hash = HASH_INTS(well_hash(&contest->wells[player], hash), contest->wins[player],
                         queue->grains, queue->warning_ticks, queue->spout, queue->rng.state);
    }
    return sandtris_bot_hash(&contest->rival, hash);
}
