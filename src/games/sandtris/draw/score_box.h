/* Draws the score, the best score and the name to beat, or in Sprint the race with that name. */
#pragma once

#include "games/sandtris/draw/view.h"

constexpr int BOX_MARGIN = 4;

/* Centres the label in the box, `y` rows from its top. */
static inline void box_draw_label(Canvas canvas, Rect box, int y, const char *label)
{
    text_draw(canvas, (Point){rect_centre(box).x, box.y + y}, text_small(THEME_MUTED, ALIGN_CENTRE),
              label);
}

void sandtris_score_box_draw(const SandtrisState *game, Canvas canvas, Rect box,
                             const GameLook *look);
