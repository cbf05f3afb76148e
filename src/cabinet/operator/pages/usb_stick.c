/* The jobs that a USB stick does. The store carries each out, and reports back in the facts. */
#include <inttypes.h>

#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

/* Shows that a job is running or has failed, and returns true if so. */
static bool note_trouble(const PageView *view, Rows *rows)
{
    const StickFacts *stick = &view->facts->stick;
    if (stick->busy)
        rows_note(rows, THEME_GOLD, "Working. Leave the stick in…");
    else if (stick->failed)
        rows_note(rows, THEME_DANGER, "%s", stick->message.text);
    return stick->busy || stick->failed;
}

static void list_outcome(const PageView *view, int, Rows *rows)
{
    if (!note_trouble(view, rows))
        rows_note(rows, THEME_OASIS, "%s", view->facts->stick.message.text);
}

static void start_job(PageContext *context, int job)
{
    context->requests->stick_job = (StickJob)job;
}

/* The outcome takes the place of the question and of the list of backups beneath it. */
static void apply_backup(PageContext *context, StickJob job, int index)
{
    static const Page outcome = {
        .title = "From the stick", .enter = start_job, .list = list_outcome};
    context->requests->stick_backup = index;
    menu_open_at(context, context->menu->depth - 1, &outcome, (int)job);
}

static void restore(PageContext *context, int index)
{
    apply_backup(context, STICK_RESTORE, index);
}

static void copy_settings(PageContext *context, int index)
{
    apply_backup(context, STICK_COPY_SETTINGS, index);
}

static void ask_restore(const PageView *view, int index, Rows *rows)
{
    const BackupFact *backup = &view->facts->stick.backups[index];
    rows_note(rows, THEME_GOLD,
              "Replace this cabinet's %" PRIu64 " credits, %d scores, books of %" PRIu64
              " pulses, settings and PIN? "
              "%s has %" PRIu64 " credits, %d scores and %" PRIu64
              " pulses. What it replaces is kept on the stick.",
              view->saved->credits.whole, scores_count(&view->saved->scores),
              audits_pulses(&view->saved->audits), backup->name, backup->credits, backup->scores,
              backup->coins);
    rows_add_no_and_yes(rows, "Yes, restore", restore, index);
}

static void ask_copy(const PageView *view, int index, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Replace this cabinet's settings with those of %s? Its credits, books and scores "
              "stay. What is replaced is kept on the stick.",
              view->facts->stick.backups[index].name);
    rows_add_no_and_yes(rows, "Yes, copy settings", copy_settings, index);
}

static void list_refusal(const PageView *view, int index, Rows *rows)
{
    rows_note(rows, THEME_DANGER, "%s", view->facts->stick.backups[index].problem.text);
}

static void find_backups(PageContext *context, int)
{
    start_job(context, STICK_LIST_BACKUPS);
}

static void list_backups(const PageView *view, int job, Rows *rows)
{
    static const Page restore_question = QUESTION_PAGE("Restore", ask_restore);
    static const Page copy_question = QUESTION_PAGE("Copy settings", ask_copy);
    static const Page refusal = {.title = "Unusable backup", .list = list_refusal};
    const StickFacts *stick = &view->facts->stick;
    if (note_trouble(view, rows))
        return;
    for (int i = 0; i < stick->backup_count; i++) {
        Row row = {.opens = job == STICK_RESTORE ? &restore_question : &copy_question,
                   .help = "Shows what it would replace, and asks first."};
        if (problem_exists(&stick->backups[i].problem))
            row = (Row){.value = "Unusable",
                        .colour = THEME_DANGER,
                        .opens = &refusal,
                        .help = "Says why."};
        row.argument = i;
        rows_add(rows, stick->backups[i].name, row);
    }
    rows->long_values = true;
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "There is no backup on this stick.");
}

static void add_job(Rows *rows, const char *label, const Page *page, StickJob job, const char *help)
{
    rows_link(rows, label, nullptr, page, help)->argument = (int)job;
}

static void list(const PageView *view, int, Rows *rows)
{
    static const Page export = {
        .title = "Export the books", .enter = start_job, .list = list_outcome};
    static const Page back_up = {.title = "Back up", .enter = start_job, .list = list_outcome};
    static const Page backups = {
        .title = "Which backup?", .enter = find_backups, .list = list_backups};
    if (view->facts->stick.busy) {
        note_trouble(view, rows);
        return;
    }
    rows_note(rows, THEME_TEXT, "Plug in a USB stick, and choose a job.");
    add_job(rows, "Export the books", &export, STICK_EXPORT_BOOKS,
            "Writes the books as CSV files for a spreadsheet.");
    add_job(rows, "Back up", &back_up, STICK_BACK_UP,
            "Writes settings, credits, books and scores as one file.");
    add_job(rows, "Restore", &backups, STICK_RESTORE,
            "Makes this cabinet what a backup was, as after a dead card. Asks first.");
    add_job(rows, "Copy settings", &backups, STICK_COPY_SETTINGS,
            "Takes only the settings from another cabinet's backup. Asks first.");
}

const Page page_usb_stick = {.title = "USB stick", .list = list};
