/* A player's turn at the cabinet, from Start to the score table, and what it owes the books. */
#pragma once

#include "base/rng.h"
#include "cabinet/recording.h"
#include "cabinet/scores.h"
#include "cabinet/screens/screen.h"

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

bool visit_affordable(const Cabinet *cabinet, int players);

/* Answers Start, and whatever stands in for it, by opening game select or the only game. */
void visit_await_start(Cabinet *cabinet);
/* Pays for the chosen game and shows it. */
void visit_begin(Cabinet *cabinet);

bool visit_has_room(const Cabinet *cabinet);
/* Answers player 2's Start during a game. */
void visit_await_challenger(Cabinet *cabinet);

void visit_play(Cabinet *cabinet, const PlayerInput inputs[MAX_PLAYERS]);
/* Enters the score and the audits. */
void visit_finish(Cabinet *cabinet);
