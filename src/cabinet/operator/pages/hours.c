/* Opening hours and quiet hours. A day's pages have the index of its setting as their argument. */
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/setting_rows.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/operator/pages/text_editor.h"
#include "cabinet/schedule.h"
#include "gfx/theme.h"

static int monday_of(int setting)
{
    int quiet = SETTING_INDEX(hours.quiet[0]);
    return setting >= quiet ? quiet : SETTING_INDEX(hours.open[0]);
}

static const char *never_word(int setting)
{
    return monday_of(setting) == SETTING_INDEX(hours.open[0]) ? "Closed" : "Never";
}

static void set_all_day(PageContext *context, int setting)
{
    settings_change_int(context, setting, HOURS_ALL_DAY);
}

static void set_never(PageContext *context, int setting)
{
    settings_change_int(context, setting, HOURS_NEVER);
}

static const char *span_objection(const char *text)
{
    int span;
    return hours_parse(text, &span) ? nullptr : "Those are not two times on the 24-hour clock.";
}

static void set_span(PageContext *context, int setting, const char *text)
{
    int span;
    if (hours_parse(text, &span))
        settings_change_int(context, setting, span);
}

static void enter_span(PageContext *context, int)
{
    *PAGE_STATE(TextEditor, context) =
        (TextEditor){.help = "From and to, on the 24-hour clock. The end may be after midnight.",
                     .keypad = &text_editor_digits,
                     .pattern = "__:__-__:__",
                     .objection = span_objection,
                     .save = set_span};
}

static void copy_to_week(PageContext *context, int setting)
{
    SettingsChange change = {.wanted = *context->view->settings,
                             .notice = "Every day has these hours."};
    int span = setting_int(&change.wanted, setting_at(setting));
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        setting_set_int(&change.wanted, setting_at(monday_of(setting) + day), span);
    menu_close(context);
    settings_change_make(context, &change);
}

static void show_span(const PageView *view, int setting, Row *row)
{
    int span = setting_int(view->settings, setting_at(setting));
    if (span == HOURS_NEVER || span == HOURS_ALL_DAY)
        row_print(row, "%s", span == HOURS_NEVER ? never_word(setting) : "All day");
    else
        row_print(row, "%s", hours_spell(span).text);
}

static void enter_day(PageContext *context, int setting)
{
    MENU_TOP(context)->title = calendar_weekday_name(setting - monday_of(setting));
}

static void list_day(const PageView *view, int setting, Rows *rows)
{
    static const Page editor = TEXT_EDITOR_PAGE("From and to", enter_span);
    show_span(
        view, setting,
        rows_add(rows, "Set the times",
                 (Row){.help = "Lets you type them.", .opens = &editor, .argument = setting}));
    rows_action(rows, "All day", set_all_day, setting, "From midnight to midnight.");
    rows_action(rows, never_word(setting), set_never, setting,
                "Except for what is left of the night before.");
    rows_action(rows, "Copy to every day", copy_to_week, setting,
                "Gives the whole week this day's hours.");
}

static void list_week(const PageView *view, int monday, Rows *rows)
{
    static const Page day_page = {.enter = enter_day, .list = list_day};
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        show_span(view, monday + day,
                  rows_add(rows, calendar_weekday_name(day),
                           (Row){.help = setting_at(monday + day)->help,
                                 .opens = &day_page,
                                 .argument = monday + day}));
}

const char *page_hours_problem(const PageView *view)
{
    bool scheduled = false;
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        scheduled |= view->settings->hours.open[day] != HOURS_ALL_DAY ||
                     view->settings->hours.quiet[day] != HOURS_NEVER;
    return scheduled && !view->facts->clock.known
               ? "The time is unknown, so the cabinet stays open and loud. Set the clock."
               : "";
}

static void list(const PageView *view, int, Rows *rows)
{
    static const Page open = {.title = "Opening hours", .list = list_week};
    static const Page quiet = {.title = "Quiet hours", .list = list_week};
    ClockFacts clock = view->facts->clock;
    rows->long_values = true;
    rows_note(rows, THEME_DANGER, "%s", page_hours_problem(view));
    page_clock_show_time(view, rows_link(rows, "Clock", nullptr, &page_clock,
                                         "The date, the time and the time zone."));
    Row *row = rows_link(rows, "Opening hours", nullptr, &open,
                         "While closed it is dark and silent. A coin still counts, and wakes it.");
    row->argument = SETTING_INDEX(hours.open[0]);
    row_print(row, "%s", schedule_is_closed(view->settings, clock) ? "Closed now" : "Open now");
    row = rows_link(rows, "Quiet hours", nullptr, &quiet,
                    "In these, attract mode is silent and games are softer.");
    row->argument = SETTING_INDEX(hours.quiet[0]);
    row_print(row, "%s", schedule_is_quiet(view->settings, clock) ? "Quiet now" : "");
    setting_rows_add(view, SETTING_INDEX(hours.quiet_volume), rows);
}

const Page page_hours = {.title = "Hours", .list = list};
