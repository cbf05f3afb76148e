#include "games/wizard/draw/layout.h"

#include "gfx/canvas.h"

constexpr int PORTRAIT_WIDTH = FIELD_WIDTH / 2;
constexpr int PANEL_HEIGHT = 76;
constexpr int SWITCH_WIDTH = 88;
constexpr int SWITCH_HEIGHT = 19;

Size wizard_layout_canvas_size(Size shape)
{
    int width = size_is_portrait(shape) ? PORTRAIT_WIDTH : FIELD_WIDTH;
    return (Size){width, canvas_size_for(shape, (Size){width, FIELD_HEIGHT}).height};
}

/* The switch is high up, where it cannot cover a wizard who is being pushed back. */
static WizardLayout landscape_layout(Size canvas, int spare)
{
    int top = spare - spare / 3;
    return (WizardLayout){.field_top = top,
                          .moon = {338, 50 + top / 2},
                          .panel = {0, canvas.height, canvas.width, 0},
                          .score = {FIELD_WIDTH / 2, 6},
                          .score_scale = 1,
                          .multiplier = {268, 6},
                          .powers = {122, 16},
                          .tank = {20, 7, 92, 9},
                          .journey = {296, 9, 97, 5},
                          .erase_switch = {6, 21, SWITCH_WIDTH, SWITCH_HEIGHT}};
}

static WizardLayout portrait_layout(Size canvas, int spare)
{
    int panel = spare >= PANEL_HEIGHT ? PANEL_HEIGHT : 0;
    int top = panel ? spare - panel : spare - spare / 4;
    int y = canvas.height - panel;
    Point corner = panel ? (Point){canvas.width - SWITCH_WIDTH - 4, y + 46}
                         : (Point){canvas.width - SWITCH_WIDTH - 4, 17};
    return (WizardLayout){.field_top = top,
                          .moon = {canvas.width - 36, 58 + top / 2},
                          .panel = {0, y, canvas.width, panel},
                          .map = {0, y + 2, canvas.width, 42},
                          .score = {panel ? canvas.width / 2 : 54, 20},
                          .score_scale = panel ? 2 : 1,
                          .multiplier = {panel ? canvas.width - 16 : 94, panel ? 20 : 17},
                          .powers = {10, panel ? 30 : 56},
                          .tank = {18, 5, 80, 9},
                          .journey = {110, 8, canvas.width - 116, 5},
                          .erase_switch = {corner.x, corner.y, SWITCH_WIDTH, SWITCH_HEIGHT}};
}

WizardLayout wizard_layout_for(Size canvas)
{
    int spare = canvas.height - FIELD_HEIGHT;
    return canvas.width < FIELD_WIDTH ? portrait_layout(canvas, spare)
                                      : landscape_layout(canvas, spare);
}

/* A narrow picture keeps the wizard near its left edge, to give the longest warning it can. */
int wizard_layout_first_column(const World *world, int width)
{
    constexpr int COLUMNS_BEHIND = 24;
    return clamp_int(WALKER_HOME - world_lag(world) - COLUMNS_BEHIND, 0, FIELD_WIDTH - width);
}
