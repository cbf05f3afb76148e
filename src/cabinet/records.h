/* Which recordings are kept: for each game the best, for as long as it heads its score table. */
#pragma once

#include "cabinet/books.h"

/* Keeps a finished game that has just topped its table, if it beats the game's record run. */
void records_offer(const Books *books, const Recording *recording);
void records_drop(const Books *books, int game);
/* Drops each record run whose score the operator has removed. */
void records_prune(const Books *books);

/* Gives the entry that a record run earned, or nullptr if it is empty or heads no table. */
const ScoreEntry *records_holder(const Recording *record, const Scores *scores);
