/* A whole game in any mode: its wells, its rounds, the ladder of rivals and the ending. */
#pragma once

#include "games/sandtris/attack.h"
#include "games/sandtris/bot.h"

constexpr int RIVAL_COUNT = 5;
constexpr int ROUNDS_TO_WIN = 2; /* between two people */
constexpr int WIN_POINTS = 5000; /* times the rival's place on the ladder */
constexpr int READY_TICKS = 2 * TICKS_PER_SECOND;
/* A lost well turns to stone, and then its floor opens. */
constexpr int PETRIFY_TICKS = 60;
constexpr int ENDING_TICKS = PETRIFY_TICKS + 180;

typedef enum { PHASE_READY, PHASE_PLAYING, PHASE_ENDING, PHASE_OVER } ContestPhase;

typedef struct {
    SandtrisMode mode;
    GameSetup setup; /* its count of players rises with a challenge */
    ContestPhase phase;
    int phase_ticks;
    int round;           /* from 0; against the bot, the rival's place on the ladder */
    unsigned challenger; /* bit n: this round began because player n joined */
    int wins[MAX_PLAYERS];
    Well wells[MAX_PLAYERS];
    AttackQueue queues[MAX_PLAYERS];
    SandtrisBot rival;
} Contest;

void contest_start(Contest *contest, SandtrisMode mode, const GameSetup *setup);
/* The player who was alone keeps their score, on the side that the newcomer leaves free. */
void contest_join(Contest *contest, int newcomer);
void contest_tick(Contest *contest, const PlayerInput inputs[MAX_PLAYERS],
                  WellEvents events[MAX_PLAYERS]);
GameStatus contest_status(const Contest *contest);
Hash contest_hash(const Contest *contest, Hash hash);

/* Whether the round that is ending is the last. */
bool contest_is_decided(const Contest *contest);

uint32_t contest_win_points(const Contest *contest);

/* Half the width of the hole in a lost well's floor. */
int contest_trapdoor(const Contest *contest);

static inline int contest_well_count(const Contest *contest)
{
    return contest->mode == MODE_VERSUS ? MAX_PLAYERS : 1;
}

static inline bool contest_has_rival(const Contest *contest)
{
    return contest->mode == MODE_VERSUS && contest->setup.players == 1;
}
