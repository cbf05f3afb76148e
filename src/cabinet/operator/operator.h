/* The operator menu and the PIN screen before it, as the cabinet runs them. */
#pragma once

#include "base/short_text.h"
#include "cabinet/coin_intake.h"
#include "cabinet/operator/menu.h"

/* Runs before the screen's own tick, on every screen. It may open the PIN screen or the menu. */
void operator_watch_ways_in(PageContext *context);

/* Each is for SCREEN_OPERATOR and SCREEN_PIN alike. */
void operator_enter(PageContext *context);
void operator_tick(PageContext *context);
void operator_draw(const PageView *view, Canvas canvas);
Hash operator_hash(const PageView *view, Hash hash);

/* Says what becomes of coins and service presses in this tick, on any screen. */
CoinIntake operator_coin_intake(const Menu *menu, ScreenId screen);

/* Names the page in view for `simulate` reports, as in "attract-mode". */
ShortText operator_name_page(const PageView *view);
