/* Where everything stands on the canvas, in landscape and portrait, for one well or two. */
#pragma once

#include "games/game.h"

constexpr int PILLAR_WIDTH = 8;
constexpr int LINTEL_HEIGHT = 13;
constexpr int PLINTH_HEIGHT = 4;

/* This many rows lie between the horizon and the foot of a gate. */
constexpr int LAND_HEIGHT = 30;

/* The desert shows beside one well, between two, or above them on a tall screen. */
typedef enum { DESERT_BESIDE, DESERT_BETWEEN, DESERT_ABOVE } DesertPlace;

/* A rectangle with no width is left out. */
typedef struct {
    Rect field;
    Rect face, next, progress;
} WellLayout;

typedef struct {
    WellLayout wells[MAX_PLAYERS];
    Rect score; /* with the scores to beat; in Versus, those alone */
    Rect logo;
    Rect ladder;
    DesertPlace desert;
    int horizon;
} SandtrisLayout;

Size sandtris_canvas_size(Size shape, int wells);
SandtrisLayout sandtris_layout(Size canvas, int wells);
