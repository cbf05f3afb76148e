/* The resets. Each is separate, and each asks first. */
#include <inttypes.h>
#include <string.h>

#include "cabinet/operator/icons.h"
#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "gfx/theme.h"

static void clear_credits(PageContext *context, int)
{
    credits_clear(&context->saved->credits, &context->saved->audits);
    menu_finish(context, "Credits are cleared.");
}

static void ask_credits(const PageView *view, int argument, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Clear the credits (%" PRIu64
              " now) and any part of one? The audits will count them.",
              view->saved->credits.whole);
    rows_add_no_and_yes(rows, "Yes, clear credits", clear_credits, argument);
}

static void clear_audits(PageContext *context, int)
{
    audits_reset(&context->saved->audits);
    menu_finish(context, "Audits are reset.");
}

static void ask_audits(const PageView *, int argument, Rows *rows)
{
    rows_note(rows, THEME_GOLD, "Set every audit back to zero? Lifetime totals are kept.");
    rows_add_no_and_yes(rows, "Yes, reset audits", clear_audits, argument);
}

static void clear_scores(PageContext *context, int)
{
    memset(&context->saved->scores, 0, sizeof context->saved->scores);
    memset(context->today, 0, sizeof *context->today);
    menu_finish(context, "All high scores are erased.");
}

static void ask_scores(const PageView *, int argument, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Erase every high score and record run, in every game? This cannot be undone.");
    rows_add_no_and_yes(rows, "Yes, erase them all", clear_scores, argument);
}

/* A reset of the settings leaves these alone, so that it never takes the controls away. */
static bool is_control_set_up(int setting)
{
    return setting_at(setting)->type == SETTING_BINDING ||
           setting_at(setting)->type == SETTING_DEVICES ||
           (setting >= SETTING_INDEX(touch.swap_axes) && setting <= SETTING_INDEX(touch.bottom));
}

static void restore_from_file(PageContext *context, int bindings)
{
    SettingsChange change = {.wanted = *context->view->settings,
                             .notice =
                                 bindings ? "The set-up is forgotten." : "Settings are reset."};
    for (int i = 0; i < setting_count(); i++) {
        if (is_control_set_up(i) == bindings)
            setting_copy(&change.wanted, &context->saved->preferences.file, setting_at(i));
    }
    menu_close(context);
    settings_change_make(context, &change);
}

static void ask_settings(const PageView *view, int, Rows *rows)
{
    bool frees = view->saved->preferences.file.coins.free_play && !view->settings->coins.free_play;
    rows_note(
        rows, THEME_GOLD,
        "Go back to the config file's settings? The PIN and the set-up of the controls are kept.%s",
        frees ? " This turns free play on." : "");
    rows_add_no_and_yes(rows, "Yes, reset settings", restore_from_file, false);
}

static void ask_bindings(const PageView *view, int, Rows *rows)
{
    rows_note(
        rows, THEME_GOLD,
        "Forget the set-up of the controls, the touch calibration and the ignored devices? %s",
        page_frame_is_by_touch(view)
            ? "Holding a finger still in this menu calibrates it again."
            : "Holding any two buttons in this menu starts the set-up again.");
    rows_add_no_and_yes(rows, "Yes, forget it", restore_from_file, true);
}

const Page page_forget_bindings = QUESTION_PAGE("Forget set-up", ask_bindings);

static void list_resets(const PageView *view, int, Rows *rows)
{
    static const Page credits = QUESTION_PAGE("Clear credits", ask_credits);
    static const Page audits = QUESTION_PAGE("Reset audits", ask_audits);
    static const Page scores = QUESTION_PAGE("Erase scores", ask_scores);
    static const Page settings = QUESTION_PAGE("Reset settings", ask_settings);
    Row *row = rows_link(rows, "Credits", &icon_coin, &credits,
                         "Takes every unspent credit off the cabinet.");
    row_print(row, "%" PRIu64, view->saved->credits.whole);
    rows_link(rows, "Audits", &icon_chart, &audits,
              "Sets the audits to zero. Lifetime totals and the cash box are kept.");
    rows_link(rows, "One high score", &icon_star, &page_score_tables,
              "Removes a single entry, such as a rude one.");
    rows_link(rows, "All high scores", &icon_bin, &scores, "Empties every score table.");
    rows_link(rows, "Settings", &icon_sliders, &settings,
              "Undoes the changes to settings that were made in this menu.");
}

const Page page_resets = {.title = "Resets", .list = list_resets};
