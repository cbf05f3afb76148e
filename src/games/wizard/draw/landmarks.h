/* Draws the buttes, pyramids, crystals, volcanoes and palace on a place's furthest layer. */
#pragma once

#include "games/wizard/draw/view.h"

/* They stand on this row of the field, and move at this share of its speed. */
constexpr int LANDMARK_ROW = 126;
constexpr int LANDMARK_SPEED_PER_CENT = 4;

/* A layer's outline, in rows of the field. A column is lit from `top` to above `shade`. */
typedef struct {
    int32_t top[FIELD_WIDTH + 2 * QUAD], shade[FIELD_WIDTH + 2 * QUAD];
} Skyline;

/* Returns the column of the canvas at which a column of the furthest layer shows. */
int wizard_landmarks_x(const View *view, int column);

/* Traces a level horizon, and the landmarks that stand above it. */
void wizard_landmarks_trace(Skyline *line, const View *view);

/* Draws what an outline cannot show, once the layer has been filled. */
void wizard_landmarks_draw_windows(const View *view);
