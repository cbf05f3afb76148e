/* A number's own page, for controls that have no left and right. */
#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"

typedef struct {
    size_t offset; /* in Settings */
    const char *unit;
    const char *zero; /* what 0 means; may be nullptr */
} Unit;

static const Unit units[] = {
    {offsetof(Settings, cabinet.safe_seconds), " s", "Off"},
    {offsetof(Settings, coins.bonus_every), "", "No bonus"},
    {offsetof(Settings, attract.volume), "%", nullptr},
    {offsetof(Settings, attract.idle_minutes), " min", "Never"},
    {offsetof(Settings, display.rotation), "°", nullptr},
    {offsetof(Settings, display.overscan), "%", nullptr},
    {offsetof(Settings, audio.volume), "%", nullptr},
    {offsetof(Settings, audio.music_volume), "%", nullptr},
};

const Keypad editor_number_keys = {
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

void page_number_describe(const PageView *view, int setting, Row *row)
{
    int value = setting_int(view->settings, setting_at(setting));
    Unit unit = unit_of(setting_at(setting));
    if (!value && unit.zero)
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
    MENU_TOP(context)->title = setting_at(setting)->label;
}

static void tick(PageContext *context, const Gesture *gesture)
{
    static const int steps[] = {
        [KEYPAD_MINUS_10] = -10, [KEYPAD_MINUS_1] = -1, [KEYPAD_PLUS_1] = 1, [KEYPAD_PLUS_10] = 10};
    Key key = keypad_tick(context, &editor_number_keys, gesture);
    if (gesture->back || key == KEYPAD_DONE)
        menu_back(context);
    else if (key)
        page_number_adjust(context, MENU_TOP(context)->argument, steps[key]);
}

static void draw(const PageView *view, Canvas canvas)
{
    int index = MENU_TOP(view)->argument;
    const Setting *setting = setting_at(index);
    Rect field = keypad_draw(view, canvas, &editor_number_keys, setting->help);
    Rect block = rect_centred_in(field, (Size){min_int(field.width - 4, 256), 58});
    Row row = {};
    page_number_describe(view, index, &row);
    text_draw(canvas, (Point){rect_centre(block).x, block.y + 4},
              (TextStyle){FONT_DISPLAY, THEME_GOLD, ALIGN_CENTRE, 2, true}, row.value);
    theme_meter(canvas, (Rect){block.x, block.y + 34, block.width, 9},
                setting_int(view->settings, setting) - setting->min, setting->max - setting->min,
                THEME_EMBER);
    text_print(canvas, (Point){block.x + 1, block.y + 47}, (TextStyle){.colour = THEME_MUTED}, "%d",
               setting->min);
    text_print(canvas, (Point){block.x + block.width - 1, block.y + 47},
               (TextStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT}, "%d", setting->max);
}

const Page page_number = {.enter = enter, .tick = tick, .draw = draw};
