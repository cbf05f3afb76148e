/*
 * The games that play themselves: a bot's game and the record run, for each kind. Each goes on from
 * where it was last shown, so that passers-by see more than openings.
 */
#pragma once

#include "base/rng.h"
#include "cabinet/recording.h"

typedef struct {
    Game game;
    Bot bot;
} Demo;

typedef struct {
    Game game;
    Playhead head;
    bool under_way;
} Replay;

typedef struct {
    Demo live[MAX_GAMES];
    Replay replays[MAX_GAMES];
    Rng seeds;
} Demos;

void demos_start(Demos *demos, uint32_t seed);

/* A demo that has ended starts again. */
void demos_tick(Demos *demos, int game, Cues *cues);
/* Runs one silent tick of each of the first `count` games, or of all if there are fewer. */
void demos_tick_first(Demos *demos, const GameOrder *order, int count);

/* A replay that is not under way starts from the beginning. */
Playback demos_replay(Demos *demos, const Recording *record, Cues *cues);

/* Has those games' replays start again, because their record runs have changed. */
void demos_restart_replays(Demos *demos, GameSet changed);

Hash demos_hash(const Demos *demos, Hash hash);
