/* A player's turn at the cabinet, from Start to the score table, and what it owes the books. */
#pragma once

#include "base/rng.h"
#include "cabinet/books.h"

typedef enum { STAGE_HOW_TO, STAGE_COUNTDOWN, STAGE_RUNNING } Stage;

typedef struct {
    int chosen;       /* the game under the cursor, and then the one being played */
    bool second_side; /* it was begun from player 2's controls */
    bool wants_pair;  /* player 2's Start was pressed on the way in */
    Rng seeds;
    uint64_t number; /* of games begun since start-up */
    Game game;
    Stage stage;
    int stage_ticks;
    uint64_t played_ticks;
    bool joining; /* a second player has paid, and joins on the next tick of play */
    Recording recording;
    Playhead head;
    int place; /* in its score table once it is over; -1 for none */
} Visit;

/* Pays for the chosen game, which the credits must cover, and starts it. */
void visit_begin(Visit *visit, const Books *books);

bool visit_has_room(const Visit *visit);
/* Takes a second player's credit, and lets them in. */
void visit_join(Visit *visit, const Books *books);

void visit_play(Visit *visit, const PlayerInput inputs[MAX_PLAYERS], Cues *cues);
/* Enters the score and the audits. */
void visit_finish(Visit *visit, const Books *books);

Hash visit_hash(const Visit *visit, Hash hash);
