/* The first page, and the short lists under it that only lead on. */
#include "cabinet/cabinet.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

static void flag_faults(Row *row, int count, const char *one, const char *many)
{
    if (!count)
        return;
    row_print(row, "%d %s", count, count == 1 ? one : many);
    row->colour = THEME_DANGER;
}

static void list_tests(const Cabinet *cabinet, int, Rows *rows)
{
    Row *switches = rows_add(
        rows, "Switches",
        (Row){.icon = &icon_stick,
              .opens = &page_switches,
              .help = "Shows every switch and trackball as it moves, and flags stuck switches."});
    flag_faults(switches, page_switches_stuck_count(cabinet), "stuck", "stuck");
    rows_add(
        rows, "Crosshatch",
        (Row){.icon = &icon_grid,
              .opens = &page_crosshatch,
              .help = "For size and shape: the red border should show, and the circle be round."});
    rows_add(rows, "Colour bars",
             (Row){.icon = &icon_bars,
                   .opens = &page_colour_bars,
                   .help = "For brightness and contrast: every step of each ramp should show."});
    rows_add(
        rows, "Solid colours",
        (Row){.icon = &icon_drop,
              .opens = &page_solid_colours,
              .help = "For purity, dead pixels and burn-in: red, green, blue, white and black."});
    rows_add(rows, "Speakers",
             (Row){.icon = &icon_speaker,
                   .opens = &page_speakers,
                   .help = "Plays a chime on the left, on the right or on both."});
    Row *system = rows_add(
        rows, "System",
        (Row){.icon = &icon_chip,
              .opens = &page_system,
              .help = "Version, display mode, sound card, frame time and any problem found."});
    flag_faults(system, page_system_problem_count(cabinet), "problem", "problems");
}

static const Page page_tests = {.title = "Tests", .list = list_tests};

static void request_power(Cabinet *cabinet, int request)
{
    cabinet->requests.power = (PowerRequest)request;
    menu_close(cabinet);
    menu_announce(cabinet, request == POWER_OFF ? "Powering off…" : "Rebooting…");
}

static void list_power_question(const Cabinet *, int request, Rows *rows)
{
    bool off = request == POWER_OFF;
    rows_note(rows, THEME_GOLD, "%s now? Credits, scores and settings are saved first.",
              off ? "Power off" : "Reboot");
    rows_add_no_and_yes(rows, off ? "Yes, power off" : "Yes, reboot", request_power, request);
}

static const Page page_reboot = {
    .title = "Reboot", .list = list_power_question, .has_own_way_back = true};
static const Page page_power_off = {
    .title = "Power off", .list = list_power_question, .has_own_way_back = true};

static void list_power(const Cabinet *, int, Rows *rows)
{
    rows_add(rows, "Reboot",
             (Row){.opens = &page_reboot,
                   .topic = POWER_REBOOT,
                   .help = "Restarts the whole machine. Asks first."});
    rows_add(rows, "Power off",
             (Row){.opens = &page_power_off,
                   .topic = POWER_OFF,
                   .help = "Shuts the machine down, ready to be unplugged. Asks first."});
}

static const Page page_power = {.title = "Power", .list = list_power};

static void list_main(const Cabinet *cabinet, int, Rows *rows)
{
    rows_add(rows, "Settings",
             (Row){.icon = &icon_sliders,
                   .opens = &page_settings,
                   .help = "Games, pricing, picture, sound and controls. Panel not working? Hold "
                           "any two buttons."});
    Row *tests = rows_add(
        rows, "Tests",
        (Row){.icon = &icon_pulse,
              .opens = &page_tests,
              .help =
                  "Switches, screen and speakers, and any problem that the cabinet has found."});
    flag_faults(tests, page_system_problem_count(cabinet) + page_switches_stuck_count(cabinet),
                "problem", "problems");
    rows_add(rows, "Audits",
             (Row){.icon = &icon_chart,
                   .opens = &page_audits,
                   .help = "Coins, credits, plays and how long games last."});
    rows_add(rows, "Resets",
             (Row){.icon = &icon_bin,
                   .opens = &page_resets,
                   .help = "Clears credits, audits, high scores or settings, each on its own."});

    const Lock *lock = &cabinet->saved.lock;
    Row *pin =
        rows_add(rows, "PIN",
                 (Row){.icon = &icon_lock,
                       .opens = &page_pin,
                       .help = "Lets you in by holding two buttons, and keeps players out."});
    row_print(pin, "%s",
              lock->pin[0]             ? "Set"
              : lock->test_switch_used ? "None: test switch only"
                                       : "None");
    pin->colour = lock->pin[0] ? THEME_OASIS : THEME_MUTED;

    rows_add(rows, "Power",
             (Row){.icon = &icon_power, .opens = &page_power, .help = "Reboots or powers off."});
    rows_add_way_back(rows, "Exit", "Back to the games. Every change is already in force.");
    rows->items[rows->count - 1].icon = &icon_exit;
}

const Page page_main = {.title = "Operator menu", .list = list_main, .has_own_way_back = true};
