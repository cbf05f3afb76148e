/* Where everything stands on the canvas, in landscape and portrait, for one well or two. */
#pragma once

#include "games/game.h"

constexpr int PILLAR_WIDTH = 8;
constexpr int LINTEL_HEIGHT = 13;
constexpr int PLINTH_HEIGHT = 4;

/* From the horizon to the foot of a gate. */
constexpr int LAND_HEIGHT = 30;

/* Where the desert can be seen. */
typedef enum { VISTA_BESIDE, VISTA_BETWEEN, VISTA_ABOVE } Vista;

/* A rectangle with no width is left out. */
typedef struct {
    Rect field;
    Rect face, next, progress;
} WellLayout;

typedef struct {
    WellLayout wells[MAX_PLAYERS];
    Rect score; /* with the best score; in Versus, that alone */
    Rect logo;
    Rect ladder;
    Vista vista;
    int horizon;
} SandtrisLayout;

Size sandtris_canvas_size(Size shape, int wells);
SandtrisLayout sandtris_layout(Size canvas, int wells);
