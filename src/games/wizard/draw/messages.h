/* The words over the field: where to pour, the name of a new stage, and how he died. */
#pragma once

#include "games/wizard/draw/view.h"

void messages_draw(const View *view);

const char *messages_stage_name(int stage);
