#include "cabinet/panel.h"

#include <string.h>

const char *const control_names[CONTROL_COUNT] = {
    "coin1", "coin2", "service",  "test",  "p1-start", "p1-up",   "p1-down",  "p1-left", "p1-right",
    "p1-a",  "p1-b",  "p2-start", "p2-up", "p2-down",  "p2-left", "p2-right", "p2-a",    "p2-b",
};

void panel_set(Panel *panel, Control control, bool down)
{
    panel->presses[control] += down && !panel->held[control];
    panel->held[control] = down;
}

void panel_end_tick(Panel *panel)
{
    memset(panel->presses, 0, sizeof panel->presses);
    memset(panel->refused, 0, sizeof panel->refused);
    memset(panel->roll, 0, sizeof panel->roll);
    panel->pointer.moved = false;
    panel->pointer.touched = false;
    panel->raw_count = 0;
}

bool source_equal(const Source *a, const Source *b)
{
    return a->kind == b->kind && a->code == b->code && a->sign == b->sign &&
           strcmp(a->device, b->device) == 0;
}
