/* The whole picture, back to front. */
#pragma once

#include "games/wizard/state.h"

/* Draws on a canvas whose size came from wizard_layout_canvas_size(). */
void wizard_scene_draw(const void *state, Canvas canvas, const GameLook *look);

/* Draws the wizard and what is just ahead of him, on a canvas smaller than the field. */
void wizard_scene_draw_preview(const void *state, Canvas canvas, const GameLook *);
