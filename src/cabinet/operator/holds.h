/* How long each control, each raw key and a finger in a corner have been held down. */
#pragma once

#include "cabinet/panel.h"

constexpr int STUCK_TICKS = 12 * TICKS_PER_SECOND;
constexpr int MAX_HELD_KEYS = 12;

typedef struct {
    Source source;
    int ticks;
} HeldKey;

/* Starts zeroed. */
typedef struct {
    int ticks[CONTROL_COUNT];    /* 0 while up; stops at STUCK_TICKS */
    HeldKey keys[MAX_HELD_KEYS]; /* mapped or not; forgotten once stuck */
    int key_count;
    bool corner;
} Holds;

void holds_tick(Holds *holds, const Panel *panel, Size canvas);

/* Never true of the test switch, which may be a latching one. */
bool holds_stuck(const Holds *holds, Control control);
/* Down, and not for so long as to be stuck or latched. */
bool holds_by_hand(const Holds *holds, Control control);

/* Raw keys that somebody is holding: neither stuck nor the test switch. */
int holds_keys(const Holds *holds);
/* The same, or players' mapped buttons if they are more. A corner counts as two. */
int holds_buttons(const Holds *holds);

/* Whether a raw key went down, or came up, in this tick. */
bool holds_key_changed(const Panel *panel, bool down);
