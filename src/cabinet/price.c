#include "cabinet/price.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

constexpr int HUNDRED = 100;

/* A currency that ends in a letter is parted from its figure by a space. */
static const char *gap_after(const char *currency)
{
    char last = currency[0] ? currency[strlen(currency) - 1] : '\0';
    return (last >= 'A' && last <= 'Z') || (last >= 'a' && last <= 'z') ? " " : "";
}

ShortText price_format(const char *currency, Count amount)
{
    return short_text("%s%s%" PRIu64 ".%02d", currency, gap_after(currency), amount / HUNDRED,
                      (int)(amount % HUNDRED));
}

ShortText price_format_short(const char *currency, Count amount)
{
    static const struct {
        const char *currency, *hundredth;
    } signs[] = {{"£", "p"}, {"$", "¢"}, {"€", "c"}};
    ShortText words = price_format(currency, amount);
    if (amount % HUNDRED == 0) {
        *strrchr(words.text, '.') = '\0';
        return words;
    }
    for (int i = 0; i < COUNT_OF(signs) && amount < HUNDRED; i++) {
        if (strcmp(currency, signs[i].currency) == 0)
            words = short_text("%d%s", (int)amount, signs[i].hundredth);
    }
    return words;
}

bool price_is_in_money(const Settings *settings)
{
    return settings->coins.currency[0] && settings->coins.unit_value;
}

static PriceText in_money(const Settings *settings)
{
    auto coins = &settings->coins;
    Count game = (Count)coins->pulses_per_credit * (Count)coins->unit_value;
    PriceText price = {};
    snprintf(price.game, sizeof price.game, "%.64s a game",
             price_format_short(coins->currency, game).text);
    if (coins->bonus_every)
        snprintf(price.offer, sizeof price.offer, "%d for %.64s", coins->bonus_every + 1,
                 price_format_short(coins->currency, game * (Count)coins->bonus_every).text);
    return price;
}

/* The coins are chute 1's. */
static PriceText in_coins(const Settings *settings)
{
    auto coins = &settings->coins;
    int value = coins->pulse_value[0];
    int count = (coins->pulses_per_credit + value - 1) / value;
    int plays = count * value / coins->pulses_per_credit;
    PriceText price = {};
    snprintf(price.game, sizeof price.game, "%d COIN%s  %d PLAY%s", count, count > 1 ? "S" : "",
             plays, plays > 1 ? "S" : "");
    if (coins->bonus_every)
        snprintf(price.offer, sizeof price.offer, "BUY %d, GET 1 MORE", coins->bonus_every);
    return price;
}

PriceText price_describe(const Settings *settings)
{
    if (settings->coins.free_play)
        return (PriceText){.game = "FREE PLAY"};
    PriceText price = price_is_in_money(settings) ? in_money(settings) : in_coins(settings);
    if (settings->coins.price[0])
        memcpy(price.game, settings->coins.price, sizeof price.game);
    return price;
}
