/* What the cabinet knows of its machine, and what is wrong with it. */
#include <inttypes.h>

#include "base/version.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

typedef enum {
    PROBLEM_CONFIG,
    PROBLEM_SAVING,
    PROBLEM_DISPLAY,
    PROBLEM_CONTROLS,
    PROBLEM_SOUND,
    PROBLEM_COIN_DOOR,
    PROBLEM_CLOCK,
    PROBLEM_COUNT,
} ProblemId;

typedef struct {
    const char *label;
    const char *text; /* empty when all is well */
} ProblemRow;

static const char *coin_door_problem(const PageView *view)
{
    if (view->facts->controls.coin_door_missing)
        return "The coin door's encoder is not plugged in. If it was replaced, learn the chutes "
               "again.";
    if (view->facts->controls.has_coin_shortcut && !view->settings->coins.free_play &&
        !coin_door_has_chutes(&view->saved->coin_door))
        return "Start 1 with button 1 may give a free coin. Learn the chutes under Pricing, Coin "
               "door.";
    return "";
}

static ProblemRow problem_at(const PageView *view, int id)
{
    const Facts *facts = view->facts;
    const ProblemRow problems[PROBLEM_COUNT] = {
        [PROBLEM_CONFIG] = {"Config file", facts->config_problem.text},
        [PROBLEM_SAVING] = {"Saving", facts->store_problem.text},
        [PROBLEM_DISPLAY] = {"Display", facts->display.problem.text},
        [PROBLEM_CONTROLS] = {"Controls", facts->controls.problem.text},
        [PROBLEM_SOUND] = {"Sound", facts->sound.problem.text},
        [PROBLEM_COIN_DOOR] = {"Coin door", coin_door_problem(view)},
        [PROBLEM_CLOCK] = {"Clock", page_hours_problem(view)},
    };
    return problems[id];
}

int page_system_problem_count(const PageView *view)
{
    int count = 0;
    for (int id = 0; id < PROBLEM_COUNT; id++)
        count += problem_at(view, id).text[0] != '\0';
    return count;
}

static void list_problem(const PageView *view, int id, Rows *rows)
{
    const char *text = problem_at(view, id).text;
    if (text[0])
        rows_note(rows, THEME_TEXT, "%s", text);
    else
        rows_note(rows, THEME_OASIS, "It has been put right.");
}

static const Page page_problem = {.title = "Problem", .list = list_problem};

static void add_problems(const PageView *view, Rows *rows)
{
    for (int i = 0; i < PROBLEM_COUNT; i++) {
        ProblemRow problem = problem_at(view, i);
        if (problem.text[0])
            row_print(rows_add(rows, problem.label,
                               (Row){.icon = &icon_warning,
                                     .colour = THEME_DANGER,
                                     .help = problem.text,
                                     .opens = &page_problem,
                                     .argument = i}),
                      "Read all");
    }
    if (!rows->count)
        rows_show(rows, "Problems",
                  "A fault in the config file, saving, display, controls or "
                  "sound would show here.",
                  "None found")
            ->colour = THEME_OASIS;
}

static const char *or_none(const char *text)
{
    return text[0] ? text : "None";
}

static void format_state_disk(PageContext *context, int)
{
    context->requests->format_state_disk = true;
    menu_finish(context, "The state disk is being made anew.");
}

static void ask_format(const PageView *, int, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Erase the state disk, and make it anew? Whatever credits, books and scores it still "
              "holds are lost for good.");
    rows_add_no_and_yes(rows, "Yes, erase it", format_state_disk, 0);
}

static const Page page_format = QUESTION_PAGE("New state disk", ask_format);

static void list_system(const PageView *view, int, Rows *rows)
{
    const Facts *facts = view->facts;
    rows->long_values = true;
    add_problems(view, rows);
    if (facts->state_disk_missing)
        rows_link(
            rows, "Make the state disk anew", nullptr, &page_format,
            "For when it is too damaged to open, so that saving can start again. Asks first.");
    rows_show(rows, "Version", "Of Sandcade.", "%s", SANDCADE_VERSION);
    rows_show(rows, "Display mode", "The output, size and refresh rate really in use.", "%s",
              or_none(facts->display.mode));
    rows_show(rows, "Sound card", "The card really in use.", "%s", or_none(facts->sound.in_use));
    rows_show(rows, "Input devices",
              "Those with a key, axis or ball, whether or not their layout is known.", "%d",
              facts->controls.device_count);
    rows_show(rows, "Frame time",
              "The recent cost of one frame. At 60 a second there are 16.7 ms for each.",
              "%d.%d ms", facts->display.frame_us / 1000, facts->display.frame_us % 1000 / 100);
    rows_show(rows, "Missed frames", "Frames that were late for the screen since start-up.",
              "%" PRIu32, facts->display.missed_frames);
}

const Page page_system = {.title = "System", .list = list_system};
