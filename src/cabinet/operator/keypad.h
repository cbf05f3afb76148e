/* Pages that are a grid of keys under a field. */
#pragma once

#include "base/short_text.h"
#include "cabinet/operator/menu.h"

constexpr int MAX_KEY_ROWS = 6;
constexpr int MAX_KEY_COLUMNS = 12;
constexpr int KEY_REST_TICKS = 2 * TICKS_PER_SECOND;

/* A key is the letter that it types, or one of these. */
typedef wchar_t Key;
enum : Key {
    KEYPAD_NONE,
    KEYPAD_ERASE,
    KEYPAD_CLEAR,
    KEYPAD_SHIFT,
    KEYPAD_SAVE,
    KEYPAD_CANCEL,
    KEYPAD_DONE,
    KEYPAD_MINUS_10,
    KEYPAD_MINUS_1,
    KEYPAD_PLUS_1,
    KEYPAD_PLUS_10,
};

typedef struct {
    Key keys[MAX_KEY_ROWS][MAX_KEY_COLUMNS + 1];
    int widest;       /* of the whole pad, in pixels */
    int field_height; /* the least */
} Keypad;

ShortText keypad_label(Key key);

/*
 * Gives the key that was pressed, or KEYPAD_NONE. For a stick or ball with no button, resting on a
 * key presses it. "Next" steps down the rows, and then along the one chosen.
 */
Key keypad_tick(PageContext *context, const Keypad *keypad, const Gesture *gesture);

/* Draws the whole page but for its field, and returns the room for that. */
Rect keypad_draw(const PageView *view, Canvas canvas, const Keypad *keypad, const char *help);

Rect keypad_key_rect(const PageView *view, const Keypad *keypad, Point key);
