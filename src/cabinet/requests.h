/* What a tick of the cabinet asks of the machine. */
#pragma once

#include "games/games.h"

typedef enum { POWER_STAY_ON, POWER_REBOOT, POWER_OFF } PowerRequest;

typedef enum {
    STICK_NO_JOB,
    STICK_EXPORT_BOOKS,
    STICK_BACK_UP,
    STICK_LIST_BACKUPS,
    STICK_RESTORE,
    STICK_COPY_SETTINGS,
} StickJob;

typedef struct {
    /* For this tick only. */
    Cues cues;
    bool save;            /* cabinet->saved has changed */
    GameSet save_records; /* those whose record run has changed, or been dropped */
    bool settings_changed;
    int meter_pulses;
    PowerRequest power;
    bool quit;          /* save and leave; only ever set when facts.launcher is */
    StickJob stick_job; /* ignored while facts.stick.busy */
    int stick_backup;   /* to restore or copy from: an index in facts.stick.backups */
    bool set_clock;
    int64_t clock_local_seconds;
    bool format_state_disk;

    /* Standing. */
    Mix mix;
    bool start_lamps[MAX_PLAYERS];
    bool blank; /* turn the screen off */
} Requests;
