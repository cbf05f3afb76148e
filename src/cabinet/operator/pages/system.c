/* What the cabinet knows of its machine, and what is wrong with it. */
#include <inttypes.h>

#include "base/version.h"
#include "cabinet/cabinet.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

static const struct {
    const char *label;
    size_t offset;
} problems[] = {
    {"Config file", offsetof(Facts, config_problem)},
    {"Saving", offsetof(Facts, store_problem)},
    {"Display", offsetof(Facts, display.problem)},
    {"Controls", offsetof(Facts, controls.problem)},
    {"Sound", offsetof(Facts, sound.problem)},
};

static const Problem *problem_at(const Cabinet *cabinet, int index)
{
    return (const Problem *)((const char *)&cabinet->facts + problems[index].offset);
}

int page_system_problem_count(const Cabinet *cabinet)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(problems); i++)
        count += problem_exists(problem_at(cabinet, i));
    return count;
}

static void list_problem(const Cabinet *cabinet, int index, Rows *rows)
{
    const Problem *problem = problem_at(cabinet, index);
    if (problem_exists(problem))
        rows_note(rows, THEME_TEXT, "%s", problem->text);
    else
        rows_note(rows, THEME_OASIS, "It has been put right.");
}

static const Page page_problem = {.title = "Problem", .list = list_problem};

static void add_problems(const Cabinet *cabinet, Rows *rows)
{
    for (int i = 0; i < COUNT_OF(problems); i++) {
        const Problem *problem = problem_at(cabinet, i);
        if (problem_exists(problem))
            row_print(rows_add(rows, problems[i].label,
                               (Row){.icon = &icon_warning,
                                     .colour = THEME_DANGER,
                                     .help = problem->text,
                                     .opens = &page_problem,
                                     .topic = i}),
                      "Read all");
    }
    if (!rows->count)
        row_print(rows_add(rows, "Problems",
                           (Row){.colour = THEME_OASIS,
                                 .help = "A fault in the config file, saving, display, controls or "
                                         "sound would show here."}),
                  "None found");
}

static Row *add_fact(Rows *rows, const char *label, const char *help)
{
    return rows_add(rows, label, (Row){.help = help});
}

static const char *or_none(const char *text)
{
    return text[0] ? text : "None";
}

static void list_system(const Cabinet *cabinet, int, Rows *rows)
{
    const Facts *facts = &cabinet->facts;
    rows->long_values = true;
    add_problems(cabinet, rows);
    row_print(add_fact(rows, "Version", "Of Sandcade."), "%s", SANDCADE_VERSION);
    row_print(add_fact(rows, "Display mode", "The output, size and refresh rate really in use."),
              "%s", or_none(facts->display.mode));
    row_print(add_fact(rows, "Sound card", "The card really in use."), "%s",
              or_none(facts->sound.in_use));
    row_print(add_fact(rows, "Input devices",
                       "Those with a key, axis or ball, whether or not their layout is known."),
              "%d", facts->controls.device_count);
    row_print(add_fact(rows, "Frame time",
                       "The recent cost of one frame. At 60 a second there are 16.7 ms for each."),
              "%d.%d ms", facts->display.frame_us / 1000, facts->display.frame_us % 1000 / 100);
    row_print(
        add_fact(rows, "Missed frames", "Frames that were late for the screen since start-up."),
        "%" PRIu32, facts->display.missed_frames);
}

const Page page_system = {.title = "System", .list = list_system};
