/*
 * Contests that the operator runs. While one is on, every solo game of its kind gets the same seed
 * and difficulty, and its score goes into the contest's table and no other.
 */
#pragma once

#include "cabinet/scores.h"

constexpr int CONTEST_NAME_LETTERS = 24;
constexpr int MAX_PAST_CONTESTS = 12;

typedef struct {
    char name[3 * CONTEST_NAME_LETTERS + 1]; /* UTF-8 */
    int game;
    Difficulty difficulty;
    uint32_t seed;
    int64_t ends_at; /* in seconds since 1970; 0 if it runs until the operator ends it */
    ScoreTable table;
} Contest;

typedef struct {
    bool running;
    Contest current;
    Contest past[MAX_PAST_CONTESTS]; /* newest first */
    int past_count;
    bool shows_winner; /* the attract loop opens with the result of past[0] */
} Contests;

/* Starts a contest with an empty table. One that is still running is ended first. */
void contests_start(Contests *contests, const Contest *contest);
/* Ends the running contest and keeps its result, in place of the oldest if there is no room. */
void contests_end(Contests *contests);

/* Whether a game of that kind, for so many players, would count towards a contest now. */
bool contests_cover(const Contests *contests, int game, int players);
/* Gives the contest that is running, or else the last to have ended, which may be an empty one. */
const Contest *contests_latest(const Contests *contests);
/* Gives the contest that the attract loop should open with, or nullptr. */
const Contest *contests_on_show(const Contests *contests);
Hash contests_hash(const Contests *contests, Hash hash);
