/* Pages that are a grid of keys under a field. */
#pragma once

#include "cabinet/operator/menu.h"

constexpr int MAX_KEY_ROWS = 6;
constexpr int MAX_KEY_COLUMNS = 12;
constexpr int KEY_REST_TICKS = 2 * TICKS_PER_SECOND;

typedef struct {
    const char *keys[MAX_KEY_ROWS][MAX_KEY_COLUMNS]; /* their labels */
    int widest;                                      /* of the whole pad, in pixels */
    int field_height;                                /* the least */
} Keypad;

/*
 * The label of the key pressed, or nullptr. For a stick or ball with no button, resting on a key
 * presses it. "Next" steps down the rows, and then along the one chosen.
 */
const char *keypad_tick(Cabinet *cabinet, const Keypad *keypad, const Gesture *gesture);

/* Draws the whole page but for its field, and returns the room for that. */
Rect keypad_draw(const Cabinet *cabinet, Canvas canvas, const Keypad *keypad, const char *help);

Rect keypad_key_rect(const Cabinet *cabinet, const Keypad *keypad, Point key);
