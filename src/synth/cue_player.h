/* Plays cues on a pool of voices, each burst when its delay is up. */
#pragma once

#include "synth/voice_pool.h"

constexpr int MAX_RUNNING_CUES = 2 * MAX_CUES;

typedef struct {
    Cue cue;
    int age_frames;
} RunningCue;

/* The cues with a burst still to start. Starts zeroed. */
typedef struct {
    RunningCue running[MAX_RUNNING_CUES];
    int count;
} CuePlayer;

/* A cue is dropped if there is no room, or if the same cue is just about to start. */
void cue_player_add(CuePlayer *player, Cue cue);

/* Starts the bursts that fall in the coming block. */
void cue_player_advance(CuePlayer *player, VoicePool *pool, Bus *bus);
