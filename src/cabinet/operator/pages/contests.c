/* Starting and ending a contest, and the results of those before. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/setting_rows.h"
#include "cabinet/operator/pages/text_editor.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

static const struct {
    const char *name;
    int hours, midnights; /* it ends after so many hours, or at that midnight from now */
} endings[] = {
    {"When I end it", 0, 0}, {"In 1 hour", 1, 0},      {"In 2 hours", 2, 0},
    {"In 4 hours", 4, 0},    {"At midnight", 0, 1},    {"After 3 days", 0, 3},
    {"After 7 days", 0, 7},  {"After 30 days", 0, 30},
};

typedef struct {
    Contest contest;
    int ending;
} NewContest;

static int64_t end_time(int ending, ClockFacts clock)
{
    if (!ending || !clock.known)
        return 0;
    if (endings[ending].hours)
        return clock.local_seconds + (int64_t)endings[ending].hours * SECONDS_PER_HOUR;
    return (int64_t)(calendar_day(clock.local_seconds) + endings[ending].midnights) *
           SECONDS_PER_DAY;
}

static void set_name(PageContext *context, int, const char *text)
{
    Contest *contest = &PAGE_STATE(NewContest, context)->contest;
    snprintf(contest->name, sizeof contest->name, "%s", text);
}

static const char *name_objection(const char *text)
{
    return text[strspn(text, " ")] ? nullptr : "A contest needs a name.";
}

static void enter_name(PageContext *context, int)
{
    *PAGE_STATE(TextEditor, context) =
        (TextEditor){.help = "Players see it over the contest's table.",
                     .keypad = &text_editor_capitals,
                     .most_letters = CONTEST_NAME_LETTERS,
                     .objection = name_objection,
                     .save = set_name};
}

/* Gives the nearest game on offer after that one, or before it for a negative step. */
static int next_game(const PageView *view, int game, int step)
{
    do
        game = wrap_int(game + sign_int(step), game_count);
    while (!game_set_has(view->settings->cabinet.games, game));
    return game;
}

static void step_game(PageContext *context, int, int steps)
{
    int *game = &PAGE_STATE(NewContest, context)->contest.game;
    *game = next_game(context->view, *game, steps);
    menu_sound(context, &sound_count);
}

static void step_ending(PageContext *context, int, int steps)
{
    int *ending = &PAGE_STATE(NewContest, context)->ending;
    *ending = wrap_int(*ending + steps, COUNT_OF(endings));
    menu_sound(context, &sound_count);
}

static void start(PageContext *context, int)
{
    const PageView *view = context->view;
    NewContest *form = PAGE_STATE(NewContest, context);
    form->contest.difficulty = (Difficulty)view->settings->cabinet.difficulty;
    form->contest.seed =
        hash_noise((uint32_t)view->tick ^ (uint32_t)view->facts->clock.local_seconds);
    form->contest.ends_at = end_time(form->ending, view->facts->clock);
    contests_start(&context->saved->contests, &form->contest);
    menu_finish(context, "The contest has begun.");
}

static void enter_new(PageContext *context, int)
{
    int first = next_game(context->view, game_count - 1, 1);
    PAGE_STATE(NewContest, context)->contest = (Contest){.name = "CONTEST", .game = first};
}

static void list_new(const PageView *view, int, Rows *rows)
{
    static const Page editor = TEXT_EDITOR_PAGE("Contest name", enter_name);
    const NewContest *form = PAGE_STATE(const NewContest, view);
    rows->long_values = true;
    row_print(rows_link(rows, "Name", nullptr, &editor, "Players see it over the contest's table."),
              "%s", form->contest.name);
    rows_show(rows, "Game",
              "Everyone plays it alone, from the same start, at the present difficulty.", "%s",
              games[form->contest.game]->title)
        ->adjust = step_game;
    if (view->facts->clock.known)
        rows_show(rows, "Ends",
                  "Today counts as the first day. A game in progress is finished first.", "%s",
                  endings[form->ending].name)
            ->adjust = step_ending;
    else
        rows_show(rows, "Ends",
                  "To have it end by itself, first set the clock under Settings, Hours.", "%s",
                  endings[0].name);
    rows_action(rows, "Start it", start, 0,
                "Its scores get a table of their own. The all-time scores are left alone.");
}

static void end(PageContext *context, int)
{
    contests_end(&context->saved->contests);
    menu_finish(context, "The contest is over, and its result is kept.");
}

static void ask_end(const PageView *view, int, Rows *rows)
{
    const Contest *contest = &view->saved->contests.current;
    if (contest->table.count)
        rows_note(rows, THEME_GOLD, "End %s now? The winner is %s, with %s.", contest->name,
                  contest->table.entries[0].initials,
                  games[contest->game]->scoring->print(contest->table.entries[0].score).text);
    else
        rows_note(rows, THEME_GOLD, "End %s now? Nobody has a score yet.", contest->name);
    rows_add_no_and_yes(rows, "Yes, end it", end, 0);
}

static void list_past(const PageView *view, int, Rows *rows)
{
    const Contests *contests = &view->saved->contests;
    rows->long_values = true;
    for (int i = 0; i < contests->past_count; i++) {
        const Contest *contest = &contests->past[i];
        Row *row =
            rows_link(rows, contest->name, nullptr, &page_score_entries, "Shows its final table.");
        row->argument = page_score_contest_argument(i + 1);
        row_print(row, "%s: %s", games[contest->game]->title,
                  contest->table.count ? contest->table.entries[0].initials : "nobody");
    }
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "No contest has ended yet.");
}

static void toggle_winner(PageContext *context, int, int)
{
    context->saved->contests.shows_winner = !context->saved->contests.shows_winner;
    context->requests->save = true;
    menu_sound(context, &sound_count);
}

static void add_running(const Contest *contest, Rows *rows)
{
    static const Page question = QUESTION_PAGE("End the contest", ask_end);
    rows_note(rows, THEME_OASIS, "%s is on, in %s, until %s.", contest->name,
              games[contest->game]->title,
              contest->ends_at ? calendar_format(contest->ends_at).text : "you end it");
    rows_link(rows, "Scores so far", nullptr, &page_score_entries, "Shows the contest's table.")
        ->argument = page_score_contest_argument(0);
    rows_link(rows, "End the contest", nullptr, &question,
              "Crowns the winner and keeps the result. Asks first.");
}

static void list(const PageView *view, int, Rows *rows)
{
    static const Page form = {.title = "New contest", .enter = enter_new, .list = list_new};
    static const Page past = {.title = "Past results", .list = list_past};
    const Contests *contests = &view->saved->contests;
    if (contests->running)
        add_running(&contests->current, rows);
    else
        rows_link(rows, "Start a contest", nullptr, &form,
                  "Everyone gets the same game, and it has its own score table.");
    row_print(
        rows_link(rows, "Past results", nullptr, &past, "The last 12 contests, newest first."),
        "%d", contests->past_count);
    if (!contests->running && contests->past_count)
        setting_rows_show_flag(
            rows_add(rows, "Show the winner",
                     (Row){.help = "The attract loop opens with the last contest's result.",
                           .adjust = toggle_winner}),
            contests->shows_winner);
}

const Page page_contests = {.title = "Contests", .list = list};
