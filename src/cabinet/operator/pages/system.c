/* What the cabinet knows of its machine, and what is wrong with it. */
#include <inttypes.h>

#include "base/version.h"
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

static const Problem *problem_at(const PageView *view, int index)
{
    return (const Problem *)((const char *)view->facts + problems[index].offset);
}

int page_system_problem_count(const PageView *view)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(problems); i++)
        count += problem_exists(problem_at(view, i));
    return count;
}

static void list_problem(const PageView *view, int index, Rows *rows)
{
    const Problem *problem = problem_at(view, index);
    if (problem_exists(problem))
        rows_note(rows, THEME_TEXT, "%s", problem->text);
    else
        rows_note(rows, THEME_OASIS, "It has been put right.");
}

static const Page page_problem = {.title = "Problem", .list = list_problem};

static void add_problems(const PageView *view, Rows *rows)
{
    for (int i = 0; i < COUNT_OF(problems); i++) {
        const Problem *problem = problem_at(view, i);
        if (problem_exists(problem))
            row_print(rows_add(rows, problems[i].label,
                               (Row){.icon = &icon_warning,
                                     .colour = THEME_DANGER,
                                     .help = problem->text,
                                     .opens = &page_problem,
                                     .argument = i}),
                      "Read all");
    }
    if (!rows->count)
        row_print(rows_add(rows, "Problems",
                           (Row){.colour = THEME_OASIS,
                                 .help = "A fault in the config file, saving, display, controls or "
                                         "sound would show here."}),
                  "None found");
}

static const char *or_none(const char *text)
{
    return text[0] ? text : "None";
}

static void list_system(const PageView *view, int, Rows *rows)
{
    const Facts *facts = view->facts;
    rows->long_values = true;
    add_problems(view, rows);
    row_print(rows_add(rows, "Version", (Row){.help = "Of Sandcade."}), "%s", SANDCADE_VERSION);
    row_print(rows_add(rows, "Display mode",
                       (Row){.help = "The output, size and refresh rate really in use."}),
              "%s", or_none(facts->display.mode));
    row_print(rows_add(rows, "Sound card", (Row){.help = "The card really in use."}), "%s",
              or_none(facts->sound.in_use));
    row_print(
        rows_add(
            rows, "Input devices",
            (Row){.help = "Those with a key, axis or ball, whether or not their layout is known."}),
        "%d", facts->controls.device_count);
    row_print(
        rows_add(
            rows, "Frame time",
            (Row){.help =
                      "The recent cost of one frame. At 60 a second there are 16.7 ms for each."}),
        "%d.%d ms", facts->display.frame_us / 1000, facts->display.frame_us % 1000 / 100);
    row_print(rows_add(rows, "Missed frames",
                       (Row){.help = "Frames that were late for the screen since start-up."}),
              "%" PRIu32, facts->display.missed_frames);
}

const Page page_system = {.title = "System", .list = list_system};
