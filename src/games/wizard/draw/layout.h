/*
 * The layout places the field and the HUD. A landscape canvas shows the field's whole width. A
 * portrait one shows half of it at twice the size, with a map of the whole below where it fits.
 */
#pragma once

#include "games/wizard/world.h"

typedef struct {
    int field_top;
    Point moon;  /* its centre */
    Rect panel;  /* below the field; it has no height where there is no room for one */
    Rect map;    /* in the panel */
    Point score; /* the middle of its top */
    int score_scale;
    Point multiplier; /* the middle of its top */
    Point powers;     /* the foot of the first icon */
    Rect tank, journey, erase_switch;
} WizardLayout;

Size wizard_layout_canvas_size(Size shape);
WizardLayout wizard_layout_for(Size canvas);

/* Returns the first column of the screen that a canvas of that width shows. */
int wizard_layout_first_column(const World *world, int width);
