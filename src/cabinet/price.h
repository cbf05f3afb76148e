/* Sums of money and the price of a game, in words. Every amount is in hundredths. */
#pragma once

#include "base/short_text.h"
#include "cabinet/audits.h"
#include "cabinet/settings.h"

/* Gives "£2.20" or "CHF 0.50", for the books. With no currency it gives "2.20". */
ShortText price_format(const char *currency, Count amount);
/* Gives "50p", "£1" or "£1.50", as a price is written on a machine. */
ShortText price_format_short(const char *currency, Count amount);

/* Whether the settings say what a pulse is worth, so that money can be shown in place of coins. */
bool price_is_in_money(const Settings *settings);

typedef struct {
    char game[SETTING_TEXT_BYTES]; /* "50p a game", "2 COINS  1 PLAY" or the operator's own words */
    char offer[96];                /* "3 for £1" or "BUY 2, GET 1 MORE"; empty with no bonus */
} PriceText;

/* Words the price for players. On free play it gives "FREE PLAY". */
PriceText price_describe(const Settings *settings);
