/* What a tick of the cabinet asks of the machine. */
#pragma once

#include "games/games.h"

typedef enum { POWER_STAY_ON, POWER_REBOOT, POWER_OFF } PowerRequest;

typedef struct {
    /* For this tick only. */
    Cues cues;
    bool save;            /* cabinet->saved has changed */
    GameSet save_records; /* those whose record run has changed, or been dropped */
    bool settings_changed;
    int meter_pulses;
    PowerRequest power;

    /* Standing. */
    Mix mix;
    bool start_lamps[MAX_PLAYERS];
    bool blank; /* turn the screen off */
} Requests;
