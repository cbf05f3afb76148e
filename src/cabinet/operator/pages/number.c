/* A number's own page, for controls that have no left and right. */
#include <stdlib.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/editors.h"
#include "cabinet/operator/pages/pages.h"

typedef struct {
    const char *path;
    const char *unit;
    const char *zero; /* what 0 means; may be nullptr */
} Unit;

static const Unit units[] = {
    {"cabinet.safe_seconds", " s", "Off"}, {"coins.bonus_every", "", "No bonus"},
    {"attract.volume", "%", nullptr},      {"attract.idle_minutes", " min", "Never"},
    {"display.rotation", "°", nullptr},    {"display.overscan", "%", nullptr},
    {"audio.volume", "%", nullptr},        {"audio.music_volume", "%", nullptr},
};

const Keypad editor_number_keys = {
    .keys = {{"-10", "-1", "+1", "+10", "Done"}}, .widest = 260, .field_height = 70};

static Unit unit_of(const Setting *setting)
{
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(units[i].path, setting->path) == 0)
            return units[i];
    }
    return (Unit){.unit = ""};
}

void page_number_describe(const Cabinet *cabinet, int setting, Row *row)
{
    int value = setting_int(cabinet_settings(cabinet), setting_at(setting));
    Unit unit = unit_of(setting_at(setting));
    if (!value && unit.zero)
        row_print(row, "%s", unit.zero);
    else
        row_print(row, "%d%s", value, unit.unit);
    row->has_meter = unit.unit[0] == '%' && setting_at(setting)->max == 100;
    row->meter = value;
}

void page_number_adjust(Cabinet *cabinet, int setting, int steps)
{
    const Setting *number = setting_at(setting);
    int value = setting_int(cabinet_settings(cabinet), number) + steps;
    proposal_set_int(cabinet, setting, clamp_int(value, number->min, number->max));
}

static void tick(Cabinet *cabinet, const Gesture *gesture)
{
    const char *key = keypad_tick(cabinet, &editor_number_keys, gesture);
    if (gesture->back || (key && strcmp(key, "Done") == 0))
        menu_back(cabinet);
    else if (key)
        page_number_adjust(cabinet, menu_view(cabinet)->topic, (int)strtol(key, nullptr, 10));
}

static void draw(const Cabinet *cabinet, Canvas canvas)
{
    int index = menu_view(cabinet)->topic;
    const Setting *setting = setting_at(index);
    Rect field = keypad_draw(cabinet, canvas, &editor_number_keys, setting->help);
    Rect block = rect_centred_in(field, (Size){min_int(field.width - 4, 256), 58});
    Row row = {};
    page_number_describe(cabinet, index, &row);
    text_draw(canvas, (Point){rect_centre(block).x, block.y + 4},
              (TextStyle){FONT_DISPLAY, THEME_GOLD, ALIGN_CENTRE, 2, true}, row.value);
    theme_meter(canvas, (Rect){block.x, block.y + 34, block.width, 9},
                setting_int(cabinet_settings(cabinet), setting) - setting->min,
                setting->max - setting->min, THEME_EMBER);
    text_print(canvas, (Point){block.x + 1, block.y + 47}, (TextStyle){.colour = THEME_MUTED}, "%d",
               setting->min);
    text_print(canvas, (Point){block.x + block.width - 1, block.y + 47},
               (TextStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT}, "%d", setting->max);
}

const Page page_number = {.tick = tick, .draw = draw};
