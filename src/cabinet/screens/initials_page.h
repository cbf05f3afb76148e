/* The picture of the initials screen, and where its keys are. */
#pragma once

#include "cabinet/screens/screen.h"

/* The keys are the letters, one that rubs out, and END, which stands above the rows. */
constexpr int KEY_RUB_OUT = sizeof INITIALS_LETTERS - 1;
constexpr int KEY_END_NAME = KEY_RUB_OUT + 1;
constexpr int KEY_COUNT = KEY_END_NAME + 1;
constexpr int KEY_COLUMNS = 10;

constexpr int SIGNING_TICKS = 40 * TICKS_PER_SECOND;

typedef struct {
    int side;
    const char *letters; /* of which `given` have been chosen */
    int given;
    const char *offered; /* what END would sign if no letter has been chosen; may be empty */
    int key;
    bool refused;
    int ticks;
    bool is_last_signer;
} InitialsPage;

Rect initials_page_key(const ScreenView *view, int key);
void initials_page_draw(const InitialsPage *page, const ScreenView *view, Canvas canvas);
