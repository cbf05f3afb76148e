/* The settings pages. Each shows one group of the settings table. */
#include <string.h>

#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "gfx/theme.h"

static void show_flag(Row *row, bool on)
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
    int last = setting->type == SETTING_CHOICE ? setting_choice_count(setting) - 1 : setting->max;
    int value = setting_int(context->view->settings, setting) + steps * step;
    settings_change_int(context, index,
                        setting->min + wrap_int(value - setting->min, last - setting->min + step));
}

static void toggle_game(PageContext *context, int game, int)
{
    int offered = context->view->settings->cabinet.games ^ game_set_of(game);
    if (offered)
        settings_change_int(context, SETTING_INDEX(cabinet.games), offered);
    else
        menu_refuse(context, "At least one game must stay on.");
}

static void add_games(const PageView *view, const Setting *setting, Rows *rows)
{
    for (int game = 0; game < game_count; game++) {
        Row *row = rows_add(rows, games[game]->title,
                            (Row){.help = setting->help, .argument = game, .adjust = toggle_game});
        show_flag(row, game_set_has(view->settings->cabinet.games, game));
    }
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

static void add_setting(const PageView *view, int index, Rows *rows)
{
    const Setting *setting = setting_at(index);
    Row *row = rows_add(rows, setting->label, (Row){.help = setting->help, .argument = index});
    if (setting->type == SETTING_TEXT) {
        describe_text(view, setting, row);
        return;
    }
    int value = setting_int(view->settings, setting);
    row->adjust = cycle;
    if (setting->type == SETTING_FLAG)
        show_flag(row, value);
    else if (setting->type == SETTING_CHOICE)
        show_choice(row, setting->choice(value));
    else
        page_number_describe(view, index, row);
    if (setting->type == SETTING_NUMBER && setting->step <= 1) {
        row->adjust = page_number_adjust;
        row->opens = &page_number;
    }
}

static void add_group(const PageView *view, const char *prefix, Rows *rows)
{
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        if (strncmp(setting->path, prefix, strlen(prefix)) != 0)
            continue;
        /* A wrong connector or mode could leave no picture by which to put it right. */
        if (i == SETTING_INDEX(display.connector) || i == SETTING_INDEX(display.mode))
            continue;
        if (i == SETTING_INDEX(cabinet.games))
            add_games(view, setting, rows);
        else
            add_setting(view, i, rows);
    }
}

typedef enum {
    GROUP_GAMES,
    GROUP_PRICING,
    GROUP_ATTRACT,
    GROUP_PICTURE,
    GROUP_SOUND,
    GROUP_CONTROLS,
    GROUP_COUNT
} GroupId;

typedef struct {
    Page page;
    const char *prefix;
    const Sprite *icon;
    const char *help;
} Group;

static void list_group(const PageView *view, int group, Rows *rows);

static void open_price(PageContext *context, int)
{
    context->menu->price_is_open = true;
}

static const Group groups[GROUP_COUNT] = {
    {{.title = "Games", .list = list_group},
     "cabinet.",
     &icon_blocks,
     "Which games are on offer, and how hard they are."},
    {{.title = "Pricing", .enter = open_price, .list = list_group},
     "coins.",
     &icon_coin,
     "Free play, or what a credit costs."},
    {{.title = "Attract mode", .list = list_group},
     "attract.",
     &icon_star,
     "Its sound, your message, and when the screen turns off."},
    {{.title = "Picture", .list = list_group},
     "display.",
     &icon_screen,
     "How the picture fits the screen, and options for players' eyes."},
    {{.title = "Sound", .list = list_group},
     "audio.",
     &icon_speaker,
     "Volumes, and which sound card to use."},
    {{.title = "Controls", .list = list_group},
     "trackball.",
     &icon_stick,
     "Setting up the controls, and the trackball's speed and direction."},
};

static void list_group(const PageView *view, int group, Rows *rows)
{
    if (group == GROUP_PRICING && view->facts->controls.has_coin_shortcut)
        rows_note(rows, THEME_DANGER,
                  "An I-PAC is attached. Start 1 with button 1 gives a free coin unless that is "
                  "turned off on the board.");
    if (group == GROUP_CONTROLS) {
        rows_link(rows, "Set up the controls", nullptr, &page_rebind,
                  "Asks you to work each control in turn, however it is wired or mounted.");
        rows_link(rows, "Forget the set-up", nullptr, &page_forget_bindings,
                  "Goes back to the config file's bindings and the built-in layouts. Asks first.");
    }
    add_group(view, groups[group].prefix, rows);
}

static void list_settings(const PageView *view, int, Rows *rows)
{
    for (int i = 0; i < GROUP_COUNT; i++)
        rows_link(rows, groups[i].page.title, groups[i].icon, &groups[i].page, groups[i].help)
            ->argument = i;
    const Settings *settings = view->settings;
    row_print(&rows->items[GROUP_GAMES], "%d of %d", game_set_count(settings->cabinet.games),
              game_count);
    row_print(&rows->items[GROUP_PRICING], "%s", settings->coins.free_play ? "Free play" : "Coins");
    row_print(&rows->items[GROUP_SOUND], "%d%%", settings->audio.volume);
}

const Page page_settings = {.title = "Settings", .list = list_settings};
