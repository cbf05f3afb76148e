/* The attract loop: for each game on offer, a round of pages. */
#pragma once

#include "cabinet/screens/screen.h"

typedef enum {
    ATTRACT_TITLE,
    ATTRACT_HOW_TO,
    ATTRACT_DEMO,
    ATTRACT_SCORES,
    ATTRACT_PAIR_SCORES, /* once two players have scored */
    ATTRACT_RECORD_RUN,  /* once there is one */
    ATTRACT_PAGES,
} AttractPage;

typedef struct {
    AttractPage page;
    uint32_t page_ticks;
    int game;
    uint32_t rounds; /* finished since start-up; it may wrap */
} Attract;

extern const Screen attract_screen;
