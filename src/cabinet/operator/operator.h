/* The operator menu and the PIN screen before it, as the cabinet runs them. */
#pragma once

#include "cabinet/operator/menu.h"

/* Runs before the screen's own tick, on every screen. It may open the PIN screen or the menu. */
void operator_watch_ways_in(PageContext *context);

/* Each is for SCREEN_OPERATOR and SCREEN_PIN alike. */
void operator_enter(PageContext *context);
void operator_tick(PageContext *context);
void operator_draw(const PageView *view, Canvas canvas);
Hash operator_hash(const PageView *view, Hash hash);

typedef enum { COINS_EXCHANGED, COINS_WAIT, COINS_REFUSED } CoinHandling;

/* Says what becomes of a coin in this tick, on any screen. */
CoinHandling operator_coin_handling(const Menu *menu, ScreenId screen);

typedef struct {
    char text[32];
} PageName;

/* Names the page in view for `simulate` reports, as in "attract-mode". */
PageName operator_name_page(const PageView *view);
