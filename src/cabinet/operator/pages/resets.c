/* The resets. Each is separate, and each asks first. */
#include <inttypes.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

#define QUESTION(page_title, function)                                                             \
    {.title = (page_title), .list = (function), .has_own_way_back = true}

static void finish(Cabinet *cabinet, const char *notice)
{
    cabinet->requests.save = true;
    menu_close(cabinet);
    menu_announce(cabinet, notice);
}

static void clear_credits(Cabinet *cabinet, int)
{
    credits_clear(&cabinet->saved.credits, &cabinet->saved.audits);
    finish(cabinet, "Credits are cleared.");
}

static void ask_credits(const Cabinet *cabinet, int topic, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Clear the credits (%" PRIu64
              " now) and any part of one? The audits will count them.",
              cabinet->saved.credits.whole);
    rows_add_no_and_yes(rows, "Yes, clear credits", clear_credits, topic);
}

static void clear_audits(Cabinet *cabinet, int)
{
    audits_reset(&cabinet->saved.audits);
    finish(cabinet, "Audits are reset.");
}

static void ask_audits(const Cabinet *, int topic, Rows *rows)
{
    rows_note(rows, THEME_GOLD, "Set every audit back to zero? Lifetime totals are kept.");
    rows_add_no_and_yes(rows, "Yes, reset audits", clear_audits, topic);
}

static void clear_scores(Cabinet *cabinet, int)
{
    memset(&cabinet->saved.scores, 0, sizeof cabinet->saved.scores);
    finish(cabinet, "All high scores are erased.");
}

static void ask_scores(const Cabinet *, int topic, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Erase every high score and record run, in every game? This cannot be undone.");
    rows_add_no_and_yes(rows, "Yes, erase them all", clear_scores, topic);
}

/* Bindings go separately from the rest, so that a reset never takes the controls away. */
static void restore_from_file(Cabinet *cabinet, int bindings)
{
    Proposal proposal = {.wanted = *cabinet_settings(cabinet),

                         .notice = bindings ? "The set-up is forgotten." : "Settings are reset."};
    for (int i = 0; i < setting_count(); i++) {
        if ((setting_at(i)->type == SETTING_BINDING) == bindings)
            setting_copy(&proposal.wanted, &cabinet->saved.preferences.file, setting_at(i));
    }
    menu_close(cabinet);
    proposal_make(cabinet, &proposal);
}

static void ask_settings(const Cabinet *cabinet, int, Rows *rows)
{
    bool frees = cabinet->saved.preferences.file.coins.free_play &&
                 !cabinet_settings(cabinet)->coins.free_play;
    rows_note(
        rows, THEME_GOLD,
        "Go back to the config file's settings? The PIN and the set-up of the controls are kept.%s",
        frees ? " This turns free play on." : "");
    rows_add_no_and_yes(rows, "Yes, reset settings", restore_from_file, false);
}

static void ask_bindings(const Cabinet *, int, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "Forget what the set-up wizard learnt? Holding any two buttons in this menu starts "
              "it again.");
    rows_add_no_and_yes(rows, "Yes, forget it", restore_from_file, true);
}

const Page page_forget_bindings = QUESTION("Forget set-up", ask_bindings);

static void list_resets(const Cabinet *cabinet, int, Rows *rows)
{
    static const Page credits = QUESTION("Clear credits", ask_credits);
    static const Page audits = QUESTION("Reset audits", ask_audits);
    static const Page scores = QUESTION("Erase scores", ask_scores);
    static const Page settings = QUESTION("Reset settings", ask_settings);
    Row *row = rows_add(rows, "Credits",
                        (Row){.icon = &icon_coin,
                              .opens = &credits,
                              .help = "Takes every unspent credit off the cabinet."});
    row_print(row, "%" PRIu64, cabinet->saved.credits.whole);
    rows_add(rows, "Audits",
             (Row){.icon = &icon_chart,
                   .opens = &audits,
                   .help = "Starts a new period. Lifetime totals are kept."});
    rows_add(rows, "One high score",
             (Row){.icon = &icon_star,
                   .opens = &page_score_tables,
                   .help = "Removes a single entry, such as a rude one."});
    rows_add(rows, "All high scores",
             (Row){.icon = &icon_bin, .opens = &scores, .help = "Empties every score table."});
    rows_add(rows, "Settings",
             (Row){.icon = &icon_sliders,
                   .opens = &settings,
                   .help = "Undoes the changes to settings that were made in this menu."});
}

const Page page_resets = {.title = "Resets", .list = list_resets};
