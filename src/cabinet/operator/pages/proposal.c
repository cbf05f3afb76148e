#include "cabinet/operator/pages/proposal.h"

#include "cabinet/cabinet.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

static void apply(Cabinet *cabinet)
{
    const Proposal *proposal = &cabinet->staff.proposal;
    for (int i = 0; i < setting_count(); i++) {
        if (proposal->changes[i])
            setting_copy(&cabinet->saved.preferences.effective, &proposal->wanted, setting_at(i));
    }
    cabinet_settings_changed(cabinet);
    /* Switches that are down while the mapping changes may seem to be pressed. */
    if (proposal->rebinds)
        cabinet->staff.steering = (Steering){.deaf_ticks = TICKS_PER_SECOND / 2};
    if (proposal->notice)
        menu_announce(cabinet, proposal->notice);
    else
        cabinet_sound(cabinet, &sound_count);
}

static void go_ahead(Cabinet *cabinet, int)
{
    menu_close(cabinet);
    apply(cabinet);
}

static void list_offer(const Cabinet *cabinet, int, Rows *rows)
{
    bool loses_test_switch = cabinet->staff.proposal.loses_test_switch;
    bool pin_would_help = pin_can_be_set(cabinet);
    rows_note(
        rows, THEME_GOLD, "%s %s",
        loses_test_switch
            ? "This set-up gives the test switch another job, so it may no longer open this menu."
            : "After this change, only a working test switch will open this menu.",
        pin_would_help ? "With a PIN, holding two buttons always will."
                       : "The config file rules out a PIN.");
    if (pin_would_help)
        rows_add(rows, "Set a PIN first",
                 (Row){.help = "Asks for a new PIN, and then makes the change.",
                       .opens = &page_new_pin});
    rows_add_way_back(rows, "Cancel the change", "Changes nothing.");
    if (!loses_test_switch)
        rows_add(rows, "Go ahead with no PIN",
                 (Row){.help = "For a cabinet that has a test switch.", .choose = go_ahead});
}

static const Page page_offer = {
    .title = "Keep a way in", .list = list_offer, .has_own_way_back = true};

static bool risks_lock_out(const Cabinet *cabinet, const Proposal *proposal)
{
    const Lock *lock = &cabinet->saved.lock;
    const Settings *before = cabinet_settings(cabinet);
    const Settings *after = &proposal->wanted;
    if (lock->pin[0] && after->operator.hold_to_enter)
        return false;
    return proposal->loses_test_switch ||
           (door_opens_without_pin(lock, before) && !door_opens_without_pin(lock, after)) ||
           !source_equal(&before->bindings.controls[CONTROL_TEST],
                         &after->bindings.controls[CONTROL_TEST]);
}

void proposal_make(Cabinet *cabinet, const Proposal *proposal)
{
    Proposal *kept = &cabinet->staff.proposal;
    *kept = *proposal;
    for (int i = 0; i < setting_count(); i++)
        kept->changes[i] = !setting_equal(cabinet_settings(cabinet), &kept->wanted, setting_at(i));
    if (risks_lock_out(cabinet, kept))
        menu_open(cabinet, &page_offer, 0);
    else
        apply(cabinet);
}

void proposal_set_int(Cabinet *cabinet, int setting, int value)
{
    if (value == setting_int(cabinet_settings(cabinet), setting_at(setting)))
        return;
    Proposal proposal = {.wanted = *cabinet_settings(cabinet)};
    setting_set_int(&proposal.wanted, setting_at(setting), value);
    proposal_make(cabinet, &proposal);
}

void proposal_set_text(Cabinet *cabinet, const Setting *setting, const char *text)
{
    Proposal proposal = {.wanted = *cabinet_settings(cabinet)};
    setting_set_text(&proposal.wanted, setting, text);
    proposal_make(cabinet, &proposal);
}

void proposal_resume(Cabinet *cabinet)
{
    if (menu_page(cabinet) == &page_offer)
        go_ahead(cabinet, 0);
}
