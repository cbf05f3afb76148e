/* The settings pages. Each shows one group of the settings table. */
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

static bool is(const Setting *setting, const char *path)
{
    return strcmp(setting->path, path) == 0;
}

static void show_flag(Row *row, bool on)
{
    row_print(row, "%s", on ? "On" : "Off");
    row->colour = on ? THEME_OASIS : THEME_MUTED;
}

/* As in "Square pixels" for "square-pixels". */
static void show_choice(Row *row, const char *name)
{
    row_print(row, "%s", name);
    if (name[0] >= 'a' && name[0] <= 'z')
        row->value[0] = (char)(name[0] - 'a' + 'A');
    for (char *dash = row->value; (dash = strchr(dash, '-'));)
        *dash = ' ';
}

static void cycle(Cabinet *cabinet, int index, int steps)
{
    const Setting *setting = setting_at(index);
    int step = max_int(1, setting->step);
    int last = setting->type == SETTING_CHOICE ? setting_choice_count(setting) - 1 : setting->max;
    int value = setting_int(cabinet_settings(cabinet), setting) + steps * step;
    proposal_set_int(cabinet, index,
                     setting->min + wrap_int(value - setting->min, last - setting->min + step));
}

static void toggle_game(Cabinet *cabinet, int game, int)
{
    int offered = cabinet_settings(cabinet)->cabinet.games ^ game_set_of(game);
    if (offered)
        proposal_set_int(cabinet, setting_index(setting_named("cabinet.games")), offered);
    else
        menu_refuse(cabinet, "At least one game must stay on.");
}

static void add_games(const Cabinet *cabinet, const Setting *setting, Rows *rows)
{
    for (int game = 0; game < game_count; game++) {
        Row *row = rows_add(rows, games[game]->title,
                            (Row){.help = setting->help, .topic = game, .adjust = toggle_game});
        show_flag(row, game_set_has(cabinet_settings(cabinet)->cabinet.games, game));
    }
}

static void describe_text(const Cabinet *cabinet, const Setting *setting, Row *row)
{
    const char *text = setting_text(cabinet_settings(cabinet), setting);
    row->opens = &page_text;
    row->colour = text[0] ? 0 : THEME_MUTED;
    row_print(row, "%s", text[0] ? text : "None");
    if (is(setting, "audio.card")) {
        row->opens = &page_sound_cards;
        row->help = "Lists the sound cards by name, and tries the one that you choose.";
        row_print(row, "%s", page_sound_cards_choice(cabinet));
    }
}

static void add_setting(const Cabinet *cabinet, int index, Rows *rows)
{
    const Setting *setting = setting_at(index);
    Row *row = rows_add(rows, setting->label, (Row){.help = setting->help, .topic = index});
    if (setting->type == SETTING_TEXT) {
        describe_text(cabinet, setting, row);
        return;
    }
    int value = setting_int(cabinet_settings(cabinet), setting);
    row->adjust = cycle;
    if (setting->type == SETTING_FLAG)
        show_flag(row, value);
    else if (setting->type == SETTING_CHOICE)
        show_choice(row, setting->choice(value));
    else
        page_number_describe(cabinet, index, row);
    if (setting->type == SETTING_NUMBER && setting->step <= 1) {
        row->adjust = page_number_adjust;
        row->opens = &page_number;
    }
}

static void add_group(const Cabinet *cabinet, const char *prefix, Rows *rows)
{
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        if (strncmp(setting->path, prefix, strlen(prefix)) != 0)
            continue;
        /* A wrong connector or mode could leave no picture by which to put it right. */
        if (is(setting, "display.connector") || is(setting, "display.mode"))
            continue;
        if (is(setting, "cabinet.games"))
            add_games(cabinet, setting, rows);
        else
            add_setting(cabinet, i, rows);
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

static void list_group(const Cabinet *cabinet, int group, Rows *rows);

static const Group groups[GROUP_COUNT] = {
    {{.title = "Games", .list = list_group},
     "cabinet.",
     &icon_blocks,
     "Which games are on offer, and how hard they are."},
    {{.title = "Pricing", .list = list_group},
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
     "The set-up wizard, and the trackball's speed and direction."},
};

static void list_group(const Cabinet *cabinet, int group, Rows *rows)
{
    if (group == GROUP_PRICING && cabinet->facts.controls.has_coin_shortcut)
        rows_note(rows, THEME_DANGER,
                  "An I-PAC is attached. Start 1 with button 1 gives a free coin unless that is "
                  "turned off on the board.");
    if (group == GROUP_CONTROLS) {
        rows_add(
            rows, "Set up the controls",
            (Row){.opens = &page_rebind,
                  .help =
                      "Asks you to work each control in turn, however it is wired or mounted."});
        rows_add(rows, "Forget the set-up",
                 (Row){.opens = &page_forget_bindings,
                       .help = "Goes back to the config file's bindings and the built-in layouts. "
                               "Asks first."});
    }
    add_group(cabinet, groups[group].prefix, rows);
}

static void list_settings(const Cabinet *cabinet, int, Rows *rows)
{
    for (int i = 0; i < GROUP_COUNT; i++)
        rows_add(rows, groups[i].page.title,
                 (Row){.icon = groups[i].icon,
                       .help = groups[i].help,
                       .opens = &groups[i].page,
                       .topic = i});
    const Settings *settings = cabinet_settings(cabinet);
    row_print(&rows->items[GROUP_GAMES], "%d of %d", game_set_count(settings->cabinet.games),
              game_count);
    row_print(&rows->items[GROUP_PRICING], "%s", settings->coins.free_play ? "Free play" : "Coins");
    row_print(&rows->items[GROUP_SOUND], "%d%%", settings->audio.volume);
}

const Page page_settings = {.title = "Settings", .list = list_settings};
