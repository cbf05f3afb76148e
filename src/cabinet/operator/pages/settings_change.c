#include "cabinet/operator/pages/settings_change.h"

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/learn_chutes.h"
#include "cabinet/operator/pages/pin.h"
#include "cabinet/operator/rows.h"
#include "cabinet/sounds.h"
#include "gfx/theme.h"

typedef struct {
    SettingsChange change;
    bool differs[MAX_SETTINGS]; /* only these are applied, so a config reloaded meanwhile stands */
} PendingChange;

static void apply(PageContext *context, const PendingChange *pending)
{
    const SettingsChange *change = &pending->change;
    bool was_free = context->view->settings->coins.free_play;
    for (int i = 0; i < setting_count(); i++) {
        if (pending->differs[i])
            setting_copy(&context->saved->preferences.effective, &change->wanted, setting_at(i));
    }
    context->requests->settings_changed = context->requests->save = true;
    /* Switches that are down while the mapping changes may seem to be pressed. */
    if (change->rebinds)
        context->menu->navigation = (Navigation){.ignore_ticks = TICKS_PER_SECOND / 2};
    if (change->notice)
        menu_announce(context, change->notice);
    else
        menu_sound(context, &sound_count);
    /* With no device attached, as under `simulate`, there is nothing to learn. */
    if (was_free && !context->view->settings->coins.free_play &&
        context->view->facts->controls.attached.count)
        learn_chutes_open(context, 0);
}

static void go_ahead(PageContext *context, int)
{
    const PendingChange *pending = PAGE_STATE(PendingChange, context);
    menu_close(context);
    apply(context, pending);
}

static void list_offer(const PageView *view, int, Rows *rows)
{
    bool loses_test_switch = PAGE_STATE(const PendingChange, view)->change.loses_test_switch;
    bool pin_would_help = pin_can_be_set(view->settings);
    const char *risk =
        loses_test_switch
            ? "This set-up gives the test switch another job, so it may no longer open this menu."
            : "After this change, only a working test switch will open this menu.";
    if (pin_would_help)
        rows_note(rows, THEME_GOLD, "%s With a PIN, holding %s always will.", risk,
                  page_frame_hold_words(view));
    else
        rows_note(rows, THEME_GOLD, "%s The config file rules out a PIN.", risk);
    if (pin_would_help)
        rows_link(rows, "Set a PIN first", nullptr, &page_new_pin,
                  "Asks for a new PIN, and then makes the change.");
    rows_add_way_back(rows, "Cancel the change", "Changes nothing.");
    if (!loses_test_switch)
        rows_action(rows, "Go ahead with no PIN", go_ahead, 0,
                    "For a cabinet that has a test switch.");
}

static const Page page_offer = {
    .title = "Keep a way in", .resume = go_ahead, .list = list_offer, .has_own_way_back = true};

static bool risks_lock_out(const PageView *view, const SettingsChange *change)
{
    const Lock *lock = &view->saved->lock;
    const Settings *before = view->settings;
    const Settings *after = &change->wanted;
    if (lock->pin[0] && after->operator.hold_to_enter)
        return false;
    return change->loses_test_switch ||
           (access_opens_without_pin(lock, before) && !access_opens_without_pin(lock, after)) ||
           !source_equal(&before->bindings.controls[CONTROL_TEST],
                         &after->bindings.controls[CONTROL_TEST]);
}

void settings_change_make(PageContext *context, const SettingsChange *change)
{
    PendingChange pending = {.change = *change};
    for (int i = 0; i < setting_count(); i++)
        pending.differs[i] =
            !setting_equal(context->view->settings, &change->wanted, setting_at(i));
    if (risks_lock_out(context->view, change)) {
        menu_open(context, &page_offer, 0);
        *PAGE_STATE(PendingChange, context) = pending;
    } else {
        apply(context, &pending);
    }
}

void settings_change_int(PageContext *context, int setting, int value)
{
    if (value == setting_int(context->view->settings, setting_at(setting)))
        return;
    SettingsChange change = {.wanted = *context->view->settings};
    setting_set_int(&change.wanted, setting_at(setting), value);
    settings_change_make(context, &change);
}

void settings_change_text(PageContext *context, int setting, const char *text)
{
    SettingsChange change = {.wanted = *context->view->settings};
    setting_set_text(&change.wanted, setting_at(setting), text);
    settings_change_make(context, &change);
}
