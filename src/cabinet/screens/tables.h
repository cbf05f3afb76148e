/* Looks up score tables for the screens, and words their entries. */
#pragma once

#include "base/short_text.h"
#include "cabinet/screens/screen.h"
#include "cabinet/standings.h"

/* Gives a table as players see it. Only the all-time tables have targets in their empty places. */
Standings tables_standings(const ScreenView *view, Board board, TableId id);
/* Gives the place that a result has in those standings. It must have one on that board. */
int tables_place_of(const ScreenView *view, const Result *result, Board board);
bool tables_is_new_record(const ScreenView *view, const Result *result);

/* Gives "ZOE" or "ZOE+SAM". A name that is blocked, or any with initials turned off, is dashes. */
ShortText tables_entry_name(const Settings *settings, const ScoreEntry *entry);
/* Gives "1ST", "2ND" and so on, from place 0. */
const char *tables_place_name(int place);
/* Gives "8TH PLACE", "2ND TODAY" or the like, for a result that has a place. */
ShortText tables_placing(const ScreenView *view, const Result *result);

/* Gives what a game is drawn with: the picture settings, the best score and the next to beat. */
GameLook tables_game_look(const ScreenView *view, const Game *game);
