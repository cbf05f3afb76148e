#include "games/wizard/draw/layout.h"

#include "gfx/canvas.h"
#include "sand/field.h"

Size wizard_layout_canvas_size(Size shape)
{
    return (Size){FIELD_WIDTH, canvas_size_for(shape, (Size){FIELD_WIDTH, FIELD_HEIGHT}).height};
}

static WizardLayout floating_layout(Size canvas, int spare)
{
    int top = spare - spare / 3;
    return (WizardLayout){.field_top = top,
                          .scale = 1,
                          .moon = {338, 50 + top / 2},
                          .panel = {0, canvas.height, canvas.width, 0},
                          .score = {FIELD_WIDTH / 2, 6},
                          .powers = {12, 30},
                          .tank = {20, 7, 92, 9},
                          .journey = {296, 9, 97, 5},
                          .erase_switch = {6, canvas.height - 31, 88, 19}};
}

static WizardLayout tall_layout(Size canvas, int spare)
{
    constexpr int LEAST_PANEL = 116;
    constexpr int BEDROCK_ROWS = 10;
    constexpr int MARGIN = 24;
    int height = max_int(LEAST_PANEL, spare / 3 - BEDROCK_ROWS);
    int y = canvas.height - height;
    int top = y - BEDROCK_ROWS - FIELD_HEIGHT;
    int gap = (height - LEAST_PANEL) / 4;
    return (WizardLayout){.field_top = top,
                          .scale = 2,
                          .moon = {300, top * 2 / 3 + 44},
                          .panel = {0, y, canvas.width, height},
                          .score = {FIELD_WIDTH / 2, 18},
                          .powers = {MARGIN + 10, y + 96 + 3 * gap},
                          .tank = {MARGIN + 26, y + 11 + gap, FIELD_WIDTH - 2 * MARGIN - 26, 16},
                          .journey = {MARGIN, y + 44 + 2 * gap, FIELD_WIDTH - 2 * MARGIN, 7},
                          .erase_switch = {200, y + 72 + 3 * gap, FIELD_WIDTH / 2 - MARGIN, 30}};
}

WizardLayout wizard_layout_for(Size canvas)
{
    int spare = canvas.height - FIELD_HEIGHT;
    return spare < FIELD_HEIGHT ? floating_layout(canvas, spare) : tall_layout(canvas, spare);
}
