/* A number's own page, for controls that have no left and right. */
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/price.h"

typedef struct {
    size_t offset; /* in Settings */
    const char *unit;
    const char *zero; /* what 0 means; may be nullptr */
} Unit;

static const Unit units[] = {
    {offsetof(Settings, cabinet.safe_seconds), " s", "Off"},
    {offsetof(Settings, coins.bonus_every), "", "No bonus"},
    {offsetof(Settings, coins.unit_value), "", "Not set"},
    {offsetof(Settings, coins.shortest_pulse_ms), " ms", "Any"},
    {offsetof(Settings, hours.quiet_volume), "%", nullptr},
    {offsetof(Settings, attract.volume), "%", nullptr},
    {offsetof(Settings, attract.idle_minutes), " min", "Never"},
    {offsetof(Settings, display.rotation), "°", nullptr},
    {offsetof(Settings, display.overscan), "%", nullptr},
    {offsetof(Settings, audio.volume), "%", nullptr},
    {offsetof(Settings, audio.music_volume), "%", nullptr},
};

const Keypad page_number_keypad = {
    .keys = {{KEYPAD_MINUS_10, KEYPAD_MINUS_1, KEYPAD_PLUS_1, KEYPAD_PLUS_10, KEYPAD_DONE}},
    .widest = 260,
    .field_height = 70};

static Unit unit_of(const Setting *setting)
{
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (units[i].offset == setting->offset)
            return units[i];
    }
    return (Unit){.unit = ""};
}

/* Gives the money that a setting stands for, or 0 if it is not to be shown as money. */
static Count money_of(const Settings *settings, int setting)
{
    Count unit = price_is_in_money(settings) ? (Count)settings->coins.unit_value : 0;
    if (setting == SETTING_INDEX(coins.unit_value))
        return unit;
    bool in_units = setting >= SETTING_INDEX(coins.pulse_value[0]) &&
                    setting <= SETTING_INDEX(coins.pulses_per_credit);
    return in_units ? count_times(unit, setting_int(settings, setting_at(setting))) : 0;
}

const char *page_number_label(const PageView *view, int setting)
{
    bool is_price =
        setting == SETTING_INDEX(coins.pulses_per_credit) && price_is_in_money(view->settings);
    return is_price ? "Price of a game" : setting_at(setting)->label;
}

void page_number_describe(const PageView *view, int setting, Row *row)
{
    int value = setting_int(view->settings, setting_at(setting));
    Unit unit = unit_of(setting_at(setting));
    Count money = money_of(view->settings, setting);
    if (money)
        row_print(row, "%s", price_format_short(view->settings->coins.currency, money).text);
    else if (!value && unit.zero)
        row_print(row, "%s", unit.zero);
    else
        row_print(row, "%d%s", value, unit.unit);
    row->has_meter = unit.unit[0] == '%' && setting_at(setting)->max == 100;
    row->meter = value;
}

void page_number_adjust(PageContext *context, int setting, int steps)
{
    const Setting *number = setting_at(setting);
    int value = setting_int(context->view->settings, number) + steps;
    settings_change_int(context, setting, clamp_int(value, number->min, number->max));
}

static void enter(PageContext *context, int setting)
{
    MENU_TOP(context)->title = page_number_label(context->view, setting);
}

static void tick(PageContext *context, const Gesture *gesture)
{
    static const int steps[] = {
        [KEYPAD_MINUS_10] = -10, [KEYPAD_MINUS_1] = -1, [KEYPAD_PLUS_1] = 1, [KEYPAD_PLUS_10] = 10};
    Key key = keypad_tick(context, &page_number_keypad, gesture);
    if (gesture->back || key == KEYPAD_DONE)
        menu_back(context);
    else if (key)
        page_number_adjust(context, MENU_TOP(context)->argument, steps[key]);
}

static void draw(const PageView *view, Canvas canvas)
{
    int index = MENU_TOP(view)->argument;
    const Setting *setting = setting_at(index);
    Rect field = keypad_draw(view, canvas, &page_number_keypad, setting->help);
    Rect block = rect_centred_in(field, (Size){min_int(field.width - 4, 256), 58});
    Row row = {};
    page_number_describe(view, index, &row);
    text_draw(canvas, (Point){rect_centre(block).x, block.y + 4},
              text_heading(FONT_DISPLAY, THEME_GOLD, 2), row.value);
    theme_meter(canvas, (Rect){block.x, block.y + 34, block.width, 9},
                setting_int(view->settings, setting) - setting->min, setting->max - setting->min,
                THEME_EMBER);
    text_print(canvas, (Point){block.x + 1, block.y + 47}, (TextStyle){.colour = THEME_MUTED}, "%d",
               setting->min);
    text_print(canvas, (Point){block.x + block.width - 1, block.y + 47},
               text_small(THEME_MUTED, ALIGN_RIGHT), "%d", setting->max);
}

const Page page_number = {.enter = enter, .tick = tick, .draw = draw};
