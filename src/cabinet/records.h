/* Which recordings are kept: for each game the best, for as long as it heads its score table. */
#pragma once

#include "cabinet/cabinet.h"

/* Keeps a finished game that has just topped its table, if it beats the game's record run. */
void records_offer(Cabinet *cabinet, const Recording *recording);
/* One tick of a game's record run. False at its end, or if there is none or it has gone stale. */
bool records_replay(Cabinet *cabinet, int game, Cues *cues);
/* Drops each whose score the operator has removed. */
void records_prune(Cabinet *cabinet);

/* The entry that a record run earned, or nullptr if there is no such run. */
const ScoreEntry *records_holder(const Cabinet *cabinet, int game);
