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

typedef enum : uint8_t { PHASE_READY, PHASE_PLAYING, PHASE_ENDING, PHASE_OVER } MatchPhase;

typedef struct {
    SandtrisMode mode;
    GameSetup setup; /* its count of players rises with a challenge */
    MatchPhase phase;
    int phase_ticks;
    int round;           /* from 0; against the bot, the rival's place on the ladder */
    unsigned challenger; /* bit n: this round began because player n joined */
    int wins[MAX_PLAYERS];
    Well wells[MAX_PLAYERS];
    AttackQueue queues[MAX_PLAYERS];
    SandtrisBot rival;
} Match;

void sandtris_match_start(Match *match, SandtrisMode mode, const GameSetup *setup);
/* The player who was alone keeps their score, on the side that the newcomer leaves free. */
void sandtris_match_join(Match *match, int newcomer);
void sandtris_match_tick(Match *match, const PlayerInput inputs[MAX_PLAYERS],
                         WellEvents events[MAX_PLAYERS]);
GameStatus sandtris_match_status(const Match *match);
Hash sandtris_match_hash(const Match *match, Hash hash);

/* Tells whether the round that is ending is the last. */
bool sandtris_match_is_decided(const Match *match);

uint32_t sandtris_match_win_points(const Match *match);

/* Gives half the width of the hole in a lost well's floor. */
int sandtris_match_trapdoor(const Match *match);

static inline int match_well_count(const Match *match)
{
    return match->mode == MODE_VERSUS ? MAX_PLAYERS : 1;
}

static inline bool match_has_rival(const Match *match)
{
    return match->mode == MODE_VERSUS && match->setup.players == 1;
}
