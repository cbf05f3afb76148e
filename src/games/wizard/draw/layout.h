/* Where the field and the HUD go. A canvas is always as wide as the field, and may be taller. */
#pragma once

#include "base/geometry.h"

typedef struct {
    int field_top;
    int scale;  /* of the HUD and the moon: 2 where there is a tall sky to fill */
    Point moon; /* its centre */
    Rect panel; /* below the field; no height where the HUD floats over the sky instead */
    Point score;
    Point powers; /* the foot of the first icon */
    Rect tank, journey, erase_switch;
} WizardLayout;

Size wizard_layout_canvas_size(Size shape);
WizardLayout wizard_layout_for(Size canvas);
