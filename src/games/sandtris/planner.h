/* The bot's planner reads the sand's surface, and rates each place to drop a piece on it. */
#pragma once

#include "games/sandtris/well.h"

/* A group of one colour that shows at the surface. */
typedef struct {
    uint8_t colour;
    uint8_t left, right;             /* its outermost columns, buried or not */
    uint8_t first_shown, last_shown; /* its outermost columns at the surface */
} SurfaceGroup;

typedef struct {
    Piece piece;
    int next_colour;
    int line_height;
    uint8_t heights[GRID_WIDTH];
    uint8_t group_at[GRID_WIDTH]; /* an index in groups, or NO_GROUP */
    SurfaceGroup groups[GRID_WIDTH];
    int group_count;
} Planner;

constexpr int NO_GROUP = 255;

void sandtris_planner_scan(Planner *planner, const Well *well);

/* Rates a drop with the piece's middle on that column. A likely clear rates about 30,000. */
int sandtris_planner_rate(const Planner *planner, int aim);
