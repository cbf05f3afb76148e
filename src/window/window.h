/* The window: the cabinet's picture, through the cabinet's own scaler, over a legend of keys. */
#pragma once

#include <SDL.h>

#include "cabinet/cabinet.h"
#include "gfx/scaler.h"

/* A Window starts zeroed. */
typedef struct {
    SDL_Window *handle;
    SDL_Surface *surface; /* XRGB8888, whatever the desktop's format is */
    bool hides_legend;
    ScalerMemory memory;
    Picture picture;
} Window;

/* For these two, SDL_GetError() has the cause of a failure. */
[[nodiscard]] bool window_open(Window *window);
[[nodiscard]] bool window_show(Window *window, const Cabinet *cabinet);
void window_close(Window *window);

void window_facts(const Window *window, const Settings *settings, DisplayFacts *facts);
Point window_to_canvas(const Window *window, const Cabinet *cabinet, Point in_window);
