/* A whole game in any mode: its wells, clock, rounds, ladder of rivals and ending. */
#pragma once

#include "games/sandtris/attack.h"
#include "games/sandtris/bot.h"

constexpr int RIVAL_COUNT = 5;
constexpr int ROUNDS_TO_WIN = 2; /* between two people */
constexpr int WIN_POINTS = 5000; /* times the rival's place on the ladder */
constexpr int READY_TICKS = 2 * TICKS_PER_SECOND;
/* A lost well turns to stone, and then it drains. */
constexpr int PETRIFY_TICKS = 60;
constexpr int ENDING_TICKS = PETRIFY_TICKS + DRAIN_TICKS;
/* A match ends once nobody has touched the controls for this long. */
constexpr int ABANDONED_TICKS = 80 * TICKS_PER_SECOND;

constexpr int TIMED_TICKS = 2 * TICKS_PER_MINUTE;
constexpr int TIMED_PENALTY_SECONDS = 10; /* for topping out */
constexpr int SPRINT_CLEARS = 10;

/* Sandtris Classic's option, as an index in GameSetup.options. */
constexpr int OPTION_DROP_TIMER = 0;

typedef enum : uint8_t { PHASE_READY, PHASE_PLAYING, PHASE_ENDING, PHASE_OVER } MatchPhase;

typedef struct {
    SandtrisMode mode;
    GameSetup setup; /* its count of players rises with a challenge */
    int ticks;
    int clock_ticks; /* of play, with Timed's penalties */
    int idle_ticks;  /* since any person touched the controls */
    bool abandoned;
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
/* Starts a match between two people, with no points on either side. */
void sandtris_match_join(Match *match, int newcomer);
void sandtris_match_tick(Match *match, const PlayerInput inputs[MAX_PLAYERS],
                         WellEvents events[MAX_PLAYERS]);
/* Leaves the tip, the song and its intensity for the caller to fill in. */
GameStatus sandtris_match_status(const Match *match);
Hash sandtris_match_hash(const Match *match, Hash hash);

/* Tells whether the round that is ending is the last. */
bool sandtris_match_is_decided(const Match *match);

uint32_t sandtris_match_win_points(const Match *match);

static inline int match_well_count(const Match *match)
{
    return match->mode == MODE_VERSUS ? MAX_PLAYERS : 1;
}

static inline bool match_has_rival(const Match *match)
{
    return match->mode == MODE_VERSUS && match->setup.players == 1;
}

static inline bool match_is_safe(const Match *match)
{
    return match->ticks <= match->setup.safe_ticks;
}

static inline int match_timed_ticks_left(const Match *match)
{
    return max_int(0, TIMED_TICKS - match->clock_ticks);
}

static inline uint32_t match_hundredths(const Match *match)
{
    return (uint32_t)((int64_t)match->clock_ticks * 100 / TICKS_PER_SECOND);
}
