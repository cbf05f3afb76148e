/* The layers of the picture, from back to front. Each is drawn by the file that it is named for. */
#pragma once

#include "games/sandtris/draw/view.h"

/* Draws the scene behind the gates. Little of it moves, so little of the screen is rewritten. */
void sandtris_desert_draw(Canvas canvas, const SandtrisLayout *layout, const SandtrisState *game);

/*
 * Draws the shade, sand and line inside a well. `field` is exactly the grid's size, here and below.
 * A cropped view shows the piece no higher than row `top`.
 */
void sandtris_field_draw(const WellView *view, Canvas field, int top);
/* Lights the rim of each group that touches a wall, and marks where two of them nearly meet. */
void sandtris_field_draw_hints(const WellView *view, Canvas field);
/* Draws the lesson: the path from wall to wall, and where to drop next. */
void sandtris_guide_draw(const WellView *view, Canvas field);
/* Draws the timer, the queue of grey sand and announcements. */
void sandtris_banners_draw(const WellView *view, Canvas field);
/* The piece is drawn separately, so that it can go over any banner. */
void sandtris_field_draw_piece(const WellView *view, Canvas field, int top);

/*
 * Draws the temple gate that frames a field. Its lintel bears the title, or an ornament if that is
 * nullptr. In Versus it bears a name and a score instead, and in Timed and Sprint the clock.
 */
void sandtris_gate_draw(const WellView *view, Canvas canvas, Rect field, const char *title);
/* Fills the rectangle with plain masonry of the gate's stone. */
void sandtris_gate_draw_wall(Canvas canvas, Rect rect);

/* Draws the boxes for score, Next, level and chain, and in Versus the faces and the ladder. */
void sandtris_hud_draw(const SandtrisState *game, Canvas canvas, const SandtrisLayout *layout,
                       const GameLook *look);
