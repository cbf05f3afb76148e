/* Free play or coins, and the price. */
#include <stdio.h>

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/setting_rows.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/price.h"
#include "gfx/theme.h"

static const struct {
    const char *coins; /* what the acceptors take */
    const char *currency;
    int unit_value, pulse_value[2], pulses_per_credit, bonus_every;
} presets[] = {
    {"50p and £1 chutes", "£", 50, {1, 2}, 1, 2},
    {"10p and £1 chutes", "£", 10, {1, 10}, 5, 2},
    {"A pulse for each 10p", "£", 10, {1, 1}, 5, 2},
    {"£1 coins", "£", 100, {1, 1}, 1, 0},
    {"Quarters, one a game", "$", 25, {1, 1}, 1, 4},
    {"Quarters, two a game", "$", 25, {1, 1}, 2, 2},
    {"25¢ and $1 chutes", "$", 25, {1, 4}, 2, 2},
    {"50c and €1 chutes", "€", 50, {1, 2}, 1, 2},
    {"€1 and €2 chutes", "€", 100, {1, 2}, 1, 2},
    {"A pulse for each 10c", "€", 10, {1, 1}, 5, 2},
    {"¥100 coins", "¥", 10000, {1, 1}, 1, 0},
    {"Tokens", "", 0, {1, 1}, 1, 0},
};

/* The operator's own price text goes too, because it would now be untrue. */
static void apply_preset(Settings *settings, int preset)
{
    auto coins = &settings->coins;
    snprintf(coins->currency, sizeof coins->currency, "%s", presets[preset].currency);
    coins->unit_value = presets[preset].unit_value;
    coins->pulse_value[0] = presets[preset].pulse_value[0];
    coins->pulse_value[1] = presets[preset].pulse_value[1];
    coins->pulses_per_credit = presets[preset].pulses_per_credit;
    coins->bonus_every = presets[preset].bonus_every;
    coins->price[0] = '\0';
}

static void choose_preset(PageContext *context, int preset)
{
    SettingsChange change = {.wanted = *context->view->settings,
                             .notice = context->view->settings->coins.free_play
                                           ? "The price is set. Turn free play off to charge it."
                                           : "The price is set."};
    apply_preset(&change.wanted, preset);
    menu_close(context);
    settings_change_make(context, &change);
}

/* Shows the price that these settings would ask, even on free play. */
static void show_price(Row *row, Settings settings)
{
    settings.coins.free_play = false;
    PriceText price = price_describe(&settings);
    row_print(row, "%s%s%s", price.game, price.offer[0] ? ", " : "", price.offer);
}

static void list_presets(const PageView *view, int, Rows *rows)
{
    Settings settings = *view->settings;
    rows->long_values = true;
    for (int i = 0; i < COUNT_OF(presets); i++) {
        apply_preset(&settings, i);
        show_price(
            rows_action(rows, presets[i].coins, choose_preset, i,
                        "Choose what your acceptors take. You can change the price afterwards."),
            settings);
    }
}

static const Page page_presets = {.title = "Presets", .list = list_presets};

static void enter(PageContext *context, int)
{
    context->menu->price_is_open = true;
}

static void list(const PageView *view, int, Rows *rows)
{
    const CoinDoor *door = &view->saved->coin_door;
    rows->keeps_tall_rows = true;
    if (view->facts->controls.has_coin_shortcut && !coin_door_has_chutes(door))
        rows_note(rows, THEME_DANGER,
                  "An I-PAC is attached. Start 1 with button 1 may give a free coin until the "
                  "chutes are learnt.");
    for (int i = SETTING_INDEX(coins.free_play); i <= SETTING_INDEX(coins.price); i++)
        setting_rows_add(view, i, rows);
    show_price(
        rows_link(rows, "Presets", nullptr, &page_presets,
                  "Sets the currency, the chutes and a price at once, for the usual acceptors."),
        *view->settings);
    setting_rows_add(view, SETTING_INDEX(coins.currency), rows);
    setting_rows_add(view, SETTING_INDEX(coins.unit_value), rows);
    row_print(rows_link(rows, "Coin door", nullptr, &page_coin_door,
                        "Which inputs are coins, and how many were refused."),
              "%s", coin_door_has_chutes(door) ? "Learnt" : "Not learnt");
}

const Page page_pricing = {.title = "Pricing", .enter = enter, .list = list};
