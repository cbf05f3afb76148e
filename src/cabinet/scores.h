/* A top ten for each game, difficulty and number of players. */
#pragma once

#include "games/games.h"

constexpr int TABLE_PLACES = 10;
constexpr int INITIALS_LENGTH = 3;

/* All that initials may hold, and what an entry has until they are given. */
#define INITIALS_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- "
#define NO_INITIALS "---"

typedef struct {
    uint32_t score; /* above 0 */
    char initials[INITIALS_LENGTH + 1];
    char partner[INITIALS_LENGTH + 1]; /* player 2's, if two earned it together; else empty */
} ScoreEntry;

typedef struct {
    ScoreEntry entries[TABLE_PLACES]; /* best first */
    int count;
} ScoreTable;

typedef struct {
    ScoreTable tables[MAX_GAMES][DIFFICULTY_COUNT][MAX_PLAYERS]; /* the last is players - 1 */
} Scores;

typedef struct {
    int game;
    Difficulty difficulty;
    int players;
} TableId;

/* The tables are numbered from 0, by game, then difficulty, and then number of players. */
constexpr int TABLES_A_GAME = DIFFICULTY_COUNT * MAX_PLAYERS;
int score_table_count();
TableId score_table_id(int number);

/* Gives the table that a game's score belongs in. */
TableId game_table(const Game *game);

/* This is a macro so that the table is const just when `scores` is. */
#define SCORE_TABLE(scores, id) (&(scores)->tables[(id).game][(id).difficulty][(id).players - 1])

/* Gives the place taken, from 0, or -1 for none. A tie goes below the earlier score. */
int score_table_insert(ScoreTable *table, const Scoring *scoring, uint32_t score);
void score_table_remove(ScoreTable *table, int place);
uint32_t score_table_best(const ScoreTable *table);

/* Finds the entry that has the same score and initials as `entry`. Gives its place, or -1. */
[[nodiscard]] int score_table_find(const ScoreTable *table, const ScoreEntry *entry);

/* Counts the entries in every table. */
int scores_count(const Scores *scores);

Hash score_table_hash(const ScoreTable *table, Hash hash);
Hash scores_hash(const Scores *scores, Hash hash);
