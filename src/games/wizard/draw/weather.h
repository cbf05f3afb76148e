/* This draws a place's weather: dust, fireflies, rain, snow, embers or petals. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_weather_draw(const View *view);
