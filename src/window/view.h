/* The window: the cabinet's picture, through the cabinet's own scaler, over a legend of keys. */
#pragma once

#include <SDL.h>

#include "cabinet/cabinet.h"
#include "gfx/scaler.h"

/* Starts zeroed. */
typedef struct {
    SDL_Window *window;
    SDL_Surface *surface; /* XRGB8888, whatever the desktop's format is */
    bool hides_legend;
    ScalerMemory memory;
    Picture picture;
} View;

/* For these two, SDL_GetError() has the cause of a failure. */
bool view_open(View *view);
bool view_show(View *view, const Cabinet *cabinet);
void view_close(View *view);

void view_facts(const View *view, const Settings *settings, DisplayFacts *facts);
Point view_to_canvas(const View *view, const Cabinet *cabinet, Point in_window);
