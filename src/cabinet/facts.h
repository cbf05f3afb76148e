/* What the cabinet is told about the machine it runs on. Each device fills in its own part. */
#pragma once

#include "base/problem.h"
#include "cabinet/audits.h"
#include "cabinet/panel.h"
#include "gfx/viewport.h"

constexpr int FACT_BYTES = 80;
constexpr int MAX_SOUND_CARDS = 8;
constexpr int MAX_STICK_BACKUPS = 8;

typedef struct {
    bool lit;          /* a screen is attached and ours, even if blanked; a game waits while not */
    Size shape;        /* as the player sees it */
    Viewport viewport; /* how the picture is shown now */
    char mode[FACT_BYTES]; /* as in "HDMI-A-1 1920x1080 60.00 Hz" */
    int frame_us;          /* the recent cost of a tick and its drawing */
    uint32_t missed_frames;
    Problem problem;
} DisplayFacts;

typedef struct {
    int device_count;            /* with any key, axis or ball, known or not */
    unsigned kinds[MAX_PLAYERS]; /* HAS_STICK and the like */
    bool has_coin_shortcut;      /* an I-PAC, on which Start 1 with button 1 can send a coin */
    AttachedDevices attached;
    bool coin_door_missing; /* the cabinet charges, and its coin door is not attached */
    Problem problem;
} ControlFacts;

typedef struct {
    char id[FACT_BYTES]; /* what audio.card takes */
    char name[FACT_BYTES];
} SoundCardFact;

typedef struct {
    SoundCardFact cards[MAX_SOUND_CARDS];
    int card_count;
    char in_use[FACT_BYTES]; /* a name; empty when silent */
    Problem problem;
} SoundFacts;

/* A Pi may have no clock, and one that it has may jump either way. */
typedef struct {
    bool known;
    int64_t local_seconds; /* since 1970 began on the venue's wall clock */
} ClockFacts;

typedef struct {
    char name[FACT_BYTES];
    Count credits;
    Count coins; /* pulses, for life */
    int scores;
    Problem problem; /* why it cannot be used */
} BackupFact;

/* The USB stick, as the last StickJob left it. */
typedef struct {
    bool busy; /* from the end of the tick that asks for a job until its outcome is here */
    bool failed;
    Problem message; /* the outcome, good or bad, in words to show */
    BackupFact backups[MAX_STICK_BACKUPS];
    int backup_count;
} StickFacts;

typedef struct {
    DisplayFacts display;
    ControlFacts controls;
    SoundFacts sound;
    ClockFacts clock;
    StickFacts stick;
    Problem config_problem;
    Problem store_problem;
    bool cannot_save; /* store_problem is more than a warning: nothing is reaching the disk */
    bool state_disk_missing; /* the state has a partition of its own, which will not mount */
    bool launcher;           /* another program started this one, and the player may quit to it */
} Facts;
