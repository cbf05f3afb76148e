/* The operator menu and the ways into it, as the rest of the cabinet sees them. */
#pragma once

#include "cabinet/screens/screen.h"

/* Starts zeroed. */
typedef struct {
    int page;
} Operator;

/* Runs before the screen's own tick, on every screen. Opens the PIN screen or the menu. */
void operator_watch_door(Cabinet *cabinet);

/* Whether holding two buttons would open the menu now with no PIN. The title says so. */
bool operator_door_is_open(const Cabinet *cabinet);
