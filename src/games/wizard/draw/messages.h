/* These are the words over the field: a new stage, a second try, and how the wizard died. */
#pragma once

#include "games/wizard/draw/view.h"

void wizard_messages_draw(const View *view);
