/* What the cabinet is told about the machine it runs on. Each device fills in its own part. */
#pragma once

#include "base/problem.h"
#include "cabinet/panel.h"

constexpr int FACT_BYTES = 80;
constexpr int MAX_SOUND_CARDS = 8;

typedef struct {
    bool lit;   /* a screen is attached and ours, even if blanked; a game waits while not */
    Size shape; /* as the player sees it */
    char mode[FACT_BYTES]; /* as in "HDMI-A-1 1920x1080 60.00 Hz" */
    int frame_us;          /* the recent cost of a tick and its drawing */
    uint32_t missed_frames;
    Problem problem;
} DisplayFacts;

typedef struct {
    int device_count;            /* with any key, axis or ball, known or not */
    unsigned kinds[MAX_PLAYERS]; /* HAS_STICK and the like */
    bool has_coin_shortcut;      /* an I-PAC, on which Start 1 with button 1 can send a coin */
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

typedef struct {
    DisplayFacts display;
    ControlFacts controls;
    SoundFacts sound;
    Problem config_problem;
    Problem store_problem;
} Facts;
