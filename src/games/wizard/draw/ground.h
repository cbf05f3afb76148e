/* The cells of the grid, and the bedrock below it. */
#pragma once

#include "games/wizard/draw/view.h"

/* The extent is the part of the field that needs painting. */
typedef struct {
    uint64_t seen[FIELD_WORDS]; /* each word's columns that are on the canvas */
    int tops[FIELD_WORDS];      /* its first row with anything in it */
    int top;                    /* the first of those */
} GroundExtent;

GroundExtent wizard_ground_extent(const View *view);
void wizard_ground_draw_rock(const View *view, const GroundExtent *ground);
void wizard_ground_draw_sand(const View *view, const GroundExtent *ground);
