/* Setting the date, the time and the time zone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/operator/pages/text_editor.h"
#include "gfx/theme.h"

/* An earlier year is a slip of the finger, and a clock that reads one counts as never set. */
constexpr int EARLIEST_YEAR = 2026;
constexpr int LATEST_YEAR = 2099;

static const char *const zones[] = {
    "",
    "Europe/London",
    "Europe/Dublin",
    "Europe/Lisbon",
    "Europe/Paris",
    "Europe/Berlin",
    "Europe/Helsinki",
    "Europe/Istanbul",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Phoenix",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Sao_Paulo",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "Asia/Dubai",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Perth",
    "Australia/Adelaide",
    "Australia/Brisbane",
    "Australia/Sydney",
    "Pacific/Auckland",
    "UTC",
};

/* The editor has filled its pattern, so five numbers are there with one sign between each two. */
static bool read_time(const char *text, int64_t *seconds)
{
    int numbers[5];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char *end;
        numbers[i] = (int)strtol(text, &end, 10);
        text = end + 1;
    }
    CalendarTime time = {numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
    return time.year >= EARLIEST_YEAR && time.year <= LATEST_YEAR && calendar_join(time, seconds);
}

static const char *time_objection(const char *text)
{
    int64_t seconds;
    return read_time(text, &seconds) ? nullptr : "That is no date and time of these years.";
}

static void set_time(PageContext *context, int, const char *text)
{
    context->requests->set_clock = read_time(text, &context->requests->clock_local_seconds);
}

static void enter_time(PageContext *context, int)
{
    *PAGE_STATE(TextEditor, context) =
        (TextEditor){.help = "Year, month and day, and then the time on the 24-hour clock.",
                     .keypad = &text_editor_digits,
                     .pattern = "____-__-__ __:__",
                     .objection = time_objection,
                     .save = set_time};
}

static const char *zone_name(const char *zone)
{
    return zone[0] ? zone : "The system's";
}

/* The keyboard has no underscore, so a space stands for one. */
static void set_zone(PageContext *context, int, const char *text)
{
    char zone[SETTING_TEXT_BYTES];
    snprintf(zone, sizeof zone, "%s", text);
    for (char *space = zone; (space = strchr(space, ' '));)
        *space = '_';
    menu_close(context);
    settings_change_text(context, SETTING_INDEX(clock.zone), zone);
}

static void choose_zone(PageContext *context, int index)
{
    set_zone(context, 0, zones[index]);
}

static void enter_zone(PageContext *context, int)
{
    *PAGE_STATE(TextEditor, context) = (TextEditor){
        .help = "Its name in the tz database, such as America/Costa Rica. Capitals matter.",
        .keypad = &text_editor_capitals,
        .most_letters = setting_at(SETTING_INDEX(clock.zone))->max,
        .save = set_zone};
}

static void list_zones(const PageView *view, int, Rows *rows)
{
    static const Page editor = TEXT_EDITOR_PAGE("Another zone", enter_zone);
    for (int i = 0; i < COUNT_OF(zones); i++) {
        Row *row = rows_add(
            rows, zone_name(zones[i]),
            (Row){.colour = THEME_OASIS,
                  .choose = choose_zone,
                  .argument = i,
                  .help = "Choose a city that keeps your time. Summer time follows by itself."});
        if (strcmp(zones[i], view->settings->clock.zone) == 0)
            row_print(row, "Chosen");
    }
    rows_link(rows, "Another zone", nullptr, &editor, "Lets you type its name.");
}

void page_clock_show_time(const PageView *view, Row *row)
{
    ClockFacts clock = view->facts->clock;
    row->colour = clock.known ? 0 : THEME_DANGER;
    if (clock.known)
        row_print(row, "%.3s %s",
                  calendar_weekday_name(calendar_weekday(calendar_day(clock.local_seconds))),
                  calendar_format(clock.local_seconds).text);
    else
        row_print(row, "Unknown");
}

static void list(const PageView *view, int, Rows *rows)
{
    static const Page zone_page = {.title = "Time zone", .list = list_zones};
    static const Page time_page = TEXT_EDITOR_PAGE("Date and time", enter_time);
    rows->long_values = true;
    rows_note(rows, THEME_TEXT,
              "A Pi forgets the time when it is unplugged, unless it has a network or a clock with "
              "a battery.");
    row_print(
        rows_link(rows, "Time zone", nullptr, &zone_page, "Choose this before you set the time."),
        "%s", zone_name(view->settings->clock.zone));
    page_clock_show_time(view, rows_link(rows, "Date and time", nullptr, &time_page,
                                         "Type them as the clock on your wall has them."));
}

const Page page_clock = {.title = "Clock", .list = list};
