/* A finished run's score, the places that it took, and signing them. */
#pragma once

#include "cabinet/books.h"

/* The kinds of score table. A contest's games go into its table alone. */
typedef enum { BOARD_CONTEST, BOARD_ALL_TIME, BOARD_TODAY, BOARD_COUNT } Board;

/* It starts zeroed, with no place in any table. */
typedef struct {
    TableId table;
    uint32_t score;
    int side; /* of the panel, for whoever earned it; or BOTH_PLAYERS */
    bool in_contest;
    bool placed[BOARD_COUNT];
    int places[BOARD_COUNT];
} Result;

/* Puts the score into each table that it reaches, unsigned, and notes the places. */
void result_enter(Result *result, const Books *books);

/* Gives the first of the boards on which it has a place, or BOARD_COUNT. */
Board result_best_board(const Result *result);
bool result_needs_signing_by(const Result *result, int side);
/* Does nothing unless it needs signing by that side. */
void result_sign(const Result *result, const Books *books, int side, const char *initials);
