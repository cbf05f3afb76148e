/* Boulders and falling rocks, with their warnings. */
#pragma once

#include "games/wizard/draw/view.h"

constexpr int SLATE = 0x7c88b0;
constexpr int SLATE_LIT = 0xc8d4f0;
constexpr int SLATE_DARK = 0x444a74;

void rocks_draw_boulder(const View *view, const Obstacle *boulder);
/* The outline of a heap that would lift him over it, if he keeps his place. */
void rocks_draw_meeting_place(const View *view, const Obstacle *boulder);
void rocks_draw_falling(const View *view, const Obstacle *rock);
/* The spell under each that sand has stopped in the air. */
void rocks_draw_caught(const View *view);
