/* The cells of the grid, and the bedrock below it. */
#pragma once

#include "games/wizard/draw/view.h"

/* The part of the grid that needs painting. */
typedef struct {
    uint64_t seen[DUNES_WORDS]; /* each word's columns that are on the canvas */
    int tops[DUNES_WORDS];      /* its first row with anything in it */
    int top;                    /* the first of those */
} Ground;

Ground ground_survey(const View *view);
void ground_draw_rock(const View *view, const Ground *ground);
void ground_draw_sand(const View *view, const Ground *ground);
