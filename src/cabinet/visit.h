/* A player's turn at the cabinet, from Start to the score table, and what it owes the books. */
#pragma once

#include "base/rng.h"
#include "cabinet/result.h"

typedef enum { STAGE_HOW_TO, STAGE_COUNTDOWN, STAGE_RUNNING } Stage;

/* After this long with no control touched, the players are taken to have left. */
constexpr int AWAY_TICKS = 25 * TICKS_PER_SECOND;

/* What is true of one game, and is forgotten when the next begins. */
typedef struct {
    uint64_t played_ticks;
    bool in_contest;
    bool touched;   /* a player has worked a control in play */
    bool joining;   /* a second player has paid, and joins on the next tick of play */
    bool cut_short; /* the player quit or left before it was over */
    Result result;
    Result solo_result; /* the score that the first player had when a second joined */
} Turn;

typedef struct {
    int chosen;       /* the game under the cursor, and then the one being played */
    bool second_side; /* it was begun from player 2's controls */
    bool wants_pair;  /* player 2's Start was pressed on the way in */
    bool paid;        /* with a credit, and not on free play */
    int idle_ticks;   /* since a control was touched */
    Rng seeds;
    uint64_t number; /* of games begun since start-up */
    Game game;
    Stage stage;
    int stage_ticks;
    Turn turn;
    Recording recording;
    Playhead head;
} Visit;

/* Pays for the chosen game, which the credits must cover, and starts it at that stage. */
void visit_begin(Visit *visit, const Books *books, Stage stage);
void visit_set_stage(Visit *visit, Stage stage);

bool visit_has_room(const Visit *visit);
/* Takes a second player's credit, enters the first player's score so far, and lets them in. */
void visit_join(Visit *visit, const Books *books);

void visit_play(Visit *visit, const PlayerInput inputs[MAX_PLAYERS], Cues *cues);
/* Ends the game, whether or not it is over, and enters its score and its audits. */
void visit_finish(Visit *visit, const Books *books);

/* Gives the side that signs after `side`, or first for NOBODY. Gives NOBODY after the last. */
int visit_next_signer(const Visit *visit, const Settings *settings, int side);
void visit_sign(const Visit *visit, const Books *books, int side, const char *initials);

/* Whether the game that has just finished was a match whose winner plays on for nothing. */
bool visit_winner_stays_on(const Visit *visit);
void visit_begin_for_winner(Visit *visit, const Books *books);

Hash visit_hash(const Visit *visit, Hash hash);
