/* Where a canvas goes on a screen: turned, mirrored, inset and fitted. */
#pragma once

#include "base/geometry.h"

typedef enum { SCALING_FIT, SCALING_INTEGER, SCALING_STRETCH } Scaling;

/* No screen may be wider or taller. */
constexpr int VIEWPORT_MAX_SIDE = 8192;

typedef struct {
    Size pixels;  /* the screen as it is scanned out */
    Size aspect;  /* its physical proportions, before turning; zero for square pixels */
    int rotation; /* of the picture, clockwise: 0, 90, 180 or 270 */
    bool mirror;  /* left to right as the player sees it */
    Scaling scaling;
    int overscan; /* per cent of the width and height left black at each edge */
    bool scanlines;
} Viewport;

bool viewport_equal(const Viewport *a, const Viewport *b);

/* Converts a size between the screen's scan-out order and the player's view, either way. */
Size viewport_turn(const Viewport *viewport, Size size);

/* The canvas pixel that comes to lie at `turned` once the canvas is mirrored and turned. */
Point viewport_turn_back(const Viewport *viewport, Size canvas, Point turned);

/* The proportions of the usable area as the player sees it. */
Size viewport_shape(const Viewport *viewport);

/* The screen pixels that a canvas of this size covers. */
Rect viewport_target(const Viewport *viewport, Size canvas);

/* The canvas pixel under a screen pixel, or the nearest one. */
Point viewport_to_canvas(const Viewport *viewport, Size canvas, Point screen);
