/* The list of settings pages, and those of them that are only rows of settings. */
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/setting_rows.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/price.h"

/* Adds the settings from `first` to `last`, in the table's order. */
static void add_range(const PageView *view, int first, int last, Rows *rows)
{
    for (int i = first; i <= last; i++)
        setting_rows_add(view, i, rows);
}

static void toggle_game(PageContext *context, int game, int)
{
    int offered = context->view->settings->cabinet.games ^ game_set_of(game);
    if (offered)
        settings_change_int(context, SETTING_INDEX(cabinet.games), offered);
    else
        menu_refuse(context, "At least one game must stay on.");
}

static void list_games(const PageView *view, int, Rows *rows)
{
    const char *help = setting_at(SETTING_INDEX(cabinet.games))->help;
    for (int game = 0; game < game_count; game++) {
        Row *row = rows_add(rows, games[game]->title,
                            (Row){.help = help, .argument = game, .adjust = toggle_game});
        setting_rows_show_flag(row, game_set_has(view->settings->cabinet.games, game));
    }
    add_range(view, SETTING_INDEX(cabinet.difficulty), SETTING_INDEX(cabinet.initials), rows);
}

static void list_attract(const PageView *view, int, Rows *rows)
{
    add_range(view, SETTING_INDEX(attract.sound), SETTING_INDEX(attract.message), rows);
}

/* The connector and mode are left out, since a wrong one leaves no picture to put it right by. */
static void list_picture(const PageView *view, int, Rows *rows)
{
    add_range(view, SETTING_INDEX(display.rotation), SETTING_INDEX(display.aspect), rows);
    add_range(view, SETTING_INDEX(display.frame_delay), SETTING_INDEX(display.flash), rows);
}

static void list_sound(const PageView *view, int, Rows *rows)
{
    add_range(view, SETTING_INDEX(audio.volume), SETTING_INDEX(audio.card), rows);
}

static void list_controls(const PageView *view, int, Rows *rows)
{
    rows->keeps_tall_rows = true;
    rows_link(rows, "Set up the controls", nullptr, &page_rebind,
              "Asks you to work each control in turn, however it is wired or mounted.");
    rows_link(rows, "Forget the set-up", nullptr, &page_forget_bindings,
              "Goes back to the config file's bindings and the built-in layouts. Asks first.");
    add_range(view, SETTING_INDEX(trackball.speed), SETTING_INDEX(trackball.reverse_y), rows);
    rows_link(rows, "Calibrate touch", nullptr, &page_calibrate,
              "For touches that land in the wrong place. Holding a finger still also starts it.");
    rows_link(rows, "Ignore a device", nullptr, &page_ignore,
              "For a card reader or anything else that only looks like a keyboard.");
}

static void list_names(const PageView *view, int, Rows *rows)
{
    add_range(view, SETTING_INDEX(cabinet.venue), SETTING_INDEX(cabinet.blocked_initials), rows);
    rows_link(rows, "Rename a score", nullptr, &page_score_tables,
              "Changes an entry's initials, and keeps its score and record run.")
        ->argument = true;
}

static void list_settings(const PageView *view, int, Rows *rows)
{
    static const Page games_page = {.title = "Games", .list = list_games};
    static const Page attract = {.title = "Attract mode", .list = list_attract};
    static const Page picture = {.title = "Picture", .list = list_picture};
    static const Page sound = {.title = "Sound", .list = list_sound};
    static const Page controls = {.title = "Controls", .list = list_controls};
    static const Page names = {.title = "Names", .list = list_names};
    const Settings *settings = view->settings;
    rows->keeps_tall_rows = true;
    row_print(rows_link(rows, "Games", &icon_blocks, &games_page,
                        "Which games are on offer, and how hard they are."),
              "%d of %d", game_set_count(settings->cabinet.games), game_count);
    row_print(
        rows_link(rows, "Pricing", &icon_coin, &page_pricing, "Free play, or what a game costs."),
        "%s", settings->coins.free_play ? "Free play" : price_describe(settings).game);
    rows_link(rows, "Attract mode", &icon_star, &attract,
              "Its sound, your message, and when the screen turns off.");
    rows_link(rows, "Picture", &icon_screen, &picture,
              "How the picture fits the screen, and options for players' eyes.");
    row_print(
        rows_link(rows, "Sound", &icon_speaker, &sound, "Volumes, and which sound card to use."),
        "%d%%", settings->audio.volume);
    rows_link(rows, "Controls", &icon_stick, &controls,
              "Setting up the panel, the trackball and the touch screen.");
    rows_link(rows, "Hours", &icon_clock, &page_hours, "The clock, opening hours and quiet hours.");
    rows_link(rows, "Names", &icon_tag, &names,
              "Your venue's name, and what to do about rude initials.");
    row_print(rows_link(rows, "Contests", &icon_cup, &page_contests,
                        "Starts or ends a contest, and shows past results."),
              "%s", view->saved->contests.running ? "On now" : "");
}

const Page page_settings = {.title = "Settings", .list = list_settings};
