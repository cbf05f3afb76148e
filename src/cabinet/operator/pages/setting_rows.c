#include "cabinet/operator/pages/setting_rows.h"

#include <string.h>

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/operator/pages/text_editor.h"
#include "gfx/theme.h"

void setting_rows_show_flag(Row *row, bool on)
{
    row_print(row, "%s", on ? "On" : "Off");
    row->colour = on ? THEME_OASIS : THEME_MUTED;
}

/* Shows "square-pixels" as "Square pixels". */
static void show_choice(Row *row, const char *name)
{
    row_print(row, "%s", name);
    if (name[0] >= 'a' && name[0] <= 'z')
        row->value[0] = (char)(name[0] - 'a' + 'A');
    for (char *dash = row->value; (dash = strchr(dash, '-'));)
        *dash = ' ';
}

static void cycle(PageContext *context, int index, int steps)
{
    const Setting *setting = setting_at(index);
    int step = max_int(1, setting->step);
    int last = setting_max(setting);
    int value = setting_int(context->view->settings, setting) + steps * step;
    settings_change_int(context, index,
                        setting->min + wrap_int(value - setting->min, last - setting->min + step));
}

static void describe_text(const PageView *view, const Setting *setting, Row *row)
{
    const char *text = setting_text(view->settings, setting);
    row->opens = &page_text;
    row->colour = text[0] ? 0 : THEME_MUTED;
    row_print(row, "%s", text[0] ? text : "None");
    if (row->argument == SETTING_INDEX(audio.card)) {
        row->opens = &page_sound_cards;
        row->help = "Lists the sound cards by name, and tries the one that you choose.";
        row_print(row, "%s", page_sound_cards_choice(view));
    }
}

Row *setting_rows_add(const PageView *view, int index, Rows *rows)
{
    const Setting *setting = setting_at(index);
    Row *row = rows_add(rows, page_number_label(view, index),
                        (Row){.help = setting->help, .argument = index});
    if (setting->type == SETTING_TEXT) {
        describe_text(view, setting, row);
        return row;
    }
    int value = setting_int(view->settings, setting);
    row->adjust = cycle;
    if (setting->type == SETTING_FLAG)
        setting_rows_show_flag(row, value);
    else if (setting->type == SETTING_CHOICE)
        show_choice(row, setting->choice(value));
    else
        page_number_describe(view, index, row);
    if (setting->type == SETTING_NUMBER && setting->step <= 1) {
        row->adjust = page_number_adjust;
        row->opens = &page_number;
    }
    return row;
}
