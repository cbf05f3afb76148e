/* A desktop's keyboard and mouse as a control panel. */
#pragma once

#include <SDL.h>

#include "cabinet/panel.h"

/* keys_draw_legend() needs this many rows of pixels. */
constexpr int LEGEND_HEIGHT = 44;

/* This starts zeroed. */
typedef struct {
    uint32_t held; /* a bit for each key or button in the table */
} Keys;

/* Takes a key or a mouse button going down or up, and ignores any other event. */
void keys_take(Keys *keys, const SDL_Event *event);
bool keys_hold(const Keys *keys, Control control);

void keys_draw_legend(Canvas canvas);
