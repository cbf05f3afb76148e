/* The whole picture, back to front. */
#pragma once

#include "games/wizard/state.h"

/* On a canvas from wizard_layout_canvas_size. */
void wizard_scene_draw(const WizardState *game, Canvas canvas, const GameLook *look);

/* The wizard and what is just ahead of him, on a canvas smaller than the field. */
void wizard_scene_draw_preview(const WizardState *game, Canvas canvas);
