/* Boulders and falling rocks, with their warnings. */
#pragma once

#include "games/wizard/draw/view.h"

constexpr Colour SLATE = 0x7c88b0;
constexpr Colour SLATE_LIT = 0xc8d4f0;
constexpr Colour SLATE_DARK = 0x444a74;

void wizard_rocks_draw_boulder(const View *view, const Obstacle *boulder);
/* Outlines a heap that would lift the wizard over the boulder, if he keeps his place. */
void wizard_rocks_draw_meeting_place(const View *view, const Obstacle *boulder);
void wizard_rocks_draw_falling(const View *view, const Obstacle *rock);
/* Draws a ring of grains under each rock that sand has stopped in the air. */
void wizard_rocks_draw_caught(const View *view);
