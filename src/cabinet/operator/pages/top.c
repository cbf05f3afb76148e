/* The first page, and the short lists under it that only lead on. */
#include "cabinet/operator/icons.h"
#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/pin.h"
#include "gfx/theme.h"

static void flag_faults(Row *row, int count, const char *one, const char *many)
{
    if (!count)
        return;
    row_print(row, "%d %s", count, count == 1 ? one : many);
    row->colour = THEME_DANGER;
}

static void list_tests(const PageView *view, int, Rows *rows)
{
    Row *switches =
        rows_link(rows, "Switches", &icon_stick, &page_switches,
                  "Shows every switch and trackball as it moves, and flags stuck switches.");
    flag_faults(switches, page_switches_stuck_count(view), "stuck", "stuck");
    rows_link(rows, "Crosshatch", &icon_grid, &page_crosshatch,
              "For size and shape: the red border should show, and the circle be round.");
    rows_link(rows, "Colour bars", &icon_bars, &page_colour_bars,
              "For brightness and contrast: every step of each ramp should show.");
    rows_link(rows, "Solid colours", &icon_drop, &page_solid_colours,
              "For purity, dead pixels and burn-in: red, green, blue, white and black.");
    rows_link(rows, "Speakers", &icon_speaker, &page_speakers,
              "Plays a chime on the left, on the right or on both.");
    Row *system = rows_link(rows, "System", &icon_chip, &page_system,
                            "Version, display mode, sound card, frame time and any problem found.");
    flag_faults(system, page_system_problem_count(view), "problem", "problems");
}

static const Page page_tests = {.title = "Tests", .list = list_tests};

static void request_power(PageContext *context, int request)
{
    context->requests->power = (PowerRequest)request;
    menu_close(context);
    menu_announce(context, request == POWER_OFF ? "Powering off…" : "Rebooting…");
}

static void list_power_question(const PageView *, int request, Rows *rows)
{
    bool off = request == POWER_OFF;
    rows_note(rows, THEME_GOLD, "%s now? Credits, scores and settings are saved first.",
              off ? "Power off" : "Reboot");
    rows_add_no_and_yes(rows, off ? "Yes, power off" : "Yes, reboot", request_power, request);
}

static const Page page_reboot = QUESTION_PAGE("Reboot", list_power_question);
static const Page page_power_off = QUESTION_PAGE("Power off", list_power_question);

static void quit(PageContext *context, int)
{
    context->requests->quit = true;
}

static void list_power(const PageView *view, int, Rows *rows)
{
    rows_link(rows, "Reboot", nullptr, &page_reboot, "Restarts the whole machine. Asks first.")
        ->argument = POWER_REBOOT;
    rows_link(rows, "Power off", nullptr, &page_power_off,
              "Shuts the machine down, ready to be unplugged. Asks first.")
        ->argument = POWER_OFF;
    if (view->facts->launcher)
        rows_action(rows, "Quit Sandcade", quit, 0,
                    "Saves, and goes back to the program that started it.");
}

static const Page page_power = {.title = "Power", .list = list_power};

static void list_main(const PageView *view, int, Rows *rows)
{
    rows_link(
        rows, "Settings", &icon_sliders, &page_settings,
        page_frame_is_by_touch(view)
            ? "Games, pricing, hours, contests and more. Touch in the wrong place? Hold a finger "
              "still."
            : "Games, pricing, hours, contests and more. Panel not working? Hold any two buttons.");
    Row *tests =
        rows_link(rows, "Tests", &icon_pulse, &page_tests,
                  "Switches, screen and speakers, and any problem that the cabinet has found.");
    flag_faults(tests, page_system_problem_count(view) + page_switches_stuck_count(view), "problem",
                "problems");
    rows_link(rows, "Audits", &icon_chart, &page_audits,
              "The books, collecting the cash, and exports and backups to a USB stick.");
    rows_link(rows, "Resets", &icon_bin, &page_resets,
              "Clears credits, audits, high scores or settings, each on its own.");

    const Lock *lock = &view->saved->lock;
    Row *pin = rows_link(rows, "PIN", &icon_lock, &page_pin,
                         "Lets you in with no test switch, and keeps players out.");
    row_print(pin, "%s",
              lock->pin[0]             ? "Set"
              : lock->test_switch_used ? "None: test switch only"
                                       : "None");
    pin->colour = lock->pin[0] ? THEME_OASIS : THEME_MUTED;

    rows_link(rows, "Power", &icon_power, &page_power, "Reboots or powers off.");
    rows_add_way_back(rows, "Exit", "Back to the games. Every change is already in force.");
    rows->items[rows->count - 1].icon = &icon_exit;
}

const Page page_main = {.title = "Operator menu", .list = list_main, .has_own_way_back = true};
