/* A desktop's keyboard and mouse as a control panel. */
#pragma once

#include <SDL.h>

#include "cabinet/panel.h"

/* The rows that keys_draw_legend() needs. */
constexpr int LEGEND_HEIGHT = 44;

/* Starts zeroed. */
typedef struct {
    Panel panel;
    uint32_t held; /* a bit for each key or button in the table */
} Keys;

/* Takes a key or a mouse button going down or up, and ignores any other event. */
void keys_take(Keys *keys, const SDL_Event *event);

void keys_draw_legend(Canvas canvas);
