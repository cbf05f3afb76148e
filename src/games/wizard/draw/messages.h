/* The words over the field: where to pour, the name of a new stage, and how he died. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_messages_draw(const View *view);

const char *wizard_messages_stage_name(int stage);
