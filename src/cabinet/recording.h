/*
 * A game as its setup and every tick's input, packed. It carries the game's hash at intervals, so
 * playback notices by itself when the rules have changed.
 */
#pragma once

#include "games/games.h"

/* Over 15 minutes of constant trackball movement. A longer game keeps its beginning. */
constexpr int RECORDING_BYTES = 256 * 1024;

constexpr int NOBODY = -1;

/* Any bytes are safe to play, provided that the other fields are in range. */
typedef struct {
    int game;
    GameSetup setup;
    int players;    /* at the end: with the game and difficulty, this names its score table */
    uint32_t score; /* 0 for no recording */
    uint32_t length;
    uint8_t bytes[RECORDING_BYTES];
} Recording;

/* A place in a recording, for writing or for reading. Starts zeroed. */
typedef struct {
    uint32_t offset;
    uint32_t tick;
    PlayerInput inputs[MAX_PLAYERS];
} Playhead;

void recording_start(Recording *recording, Playhead *head, const Game *game);
/* Call before the tick that takes these inputs, and before `newcomer` joins, if not NOBODY. */
void recording_add(Recording *recording, Playhead *head, const Game *game,
                   const PlayerInput inputs[MAX_PLAYERS], int newcomer);

typedef enum { PLAYBACK_GOING, PLAYBACK_ENDED, PLAYBACK_STALE } Playback;

/* Runs one tick of a game that was started from the recording's game and setup. */
Playback recording_play(const Recording *recording, Playhead *head, Game *game, Cues *cues);
