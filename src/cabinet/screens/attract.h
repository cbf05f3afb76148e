/*
 * The attract loop. Every round opens with the title and action from the two leading games, and
 * then turns to one of the games on offer for its how-to card, its tables and its record run.
 */
#pragma once

#include "cabinet/screens/screen.h"

typedef enum {
    ATTRACT_CONTEST, /* while one is on, or its winner is on show */
    ATTRACT_TITLE,
    ATTRACT_FIRST_GAME,
    ATTRACT_SECOND_GAME, /* if there is one */
    ATTRACT_HOW_TO,
    ATTRACT_DEMO, /* unless it is one of those two */
    ATTRACT_SCORES,
    ATTRACT_TODAY,       /* once someone has scored */
    ATTRACT_PAIR_SCORES, /* once two players have scored */
    ATTRACT_RECORD_RUN,  /* once there is one */
    ATTRACT_PAGES,
} AttractPage;

/* It starts zeroed. */
typedef struct {
    AttractPage page;
    uint32_t page_ticks;
    uint32_t rounds; /* finished since start-up; it may wrap */
    bool has_run;
} Attract;

extern const Screen attract_screen;

/* Gives the game that the page in view is about. */
int attract_game(const Attract *attract, const Settings *settings);
