/* Choosing the devices to leave alone, such as a card reader that types what it reads. */

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "gfx/theme.h"

/* The change is undone if nobody answers, in case it took away the control in use. */
constexpr int UNDO_TICKS = 15 * TICKS_PER_SECOND;

/* A row's argument is the device's id, since the list may change under it. */
static int id_of(DeviceModel model)
{
    return (int)((unsigned)model.vendor << 16 | model.product);
}

static DeviceModel model_of(int id)
{
    return (DeviceModel){.vendor = (uint16_t)((unsigned)id >> 16), .product = (uint16_t)id};
}

static bool is_ignored(const PageView *view, int id)
{
    return ignored_devices_find(&view->settings->controls.ignore, model_of(id)) >= 0;
}

static void set_ignored(PageContext *context, int id, bool ignored)
{
    SettingsChange change = {.wanted = *context->view->settings};
    IgnoredDevices *list = &change.wanted.controls.ignore;
    int place = ignored_devices_find(list, model_of(id));
    if (ignored && place < 0)
        list->models[list->count++] = model_of(id);
    else if (!ignored && place >= 0)
        list->models[place] = list->models[--list->count];
    settings_change_make(context, &change);
}

static void undo(PageContext *context, int id)
{
    menu_close(context);
    set_ignored(context, id, false);
}

static void tick_trial(PageContext *context, const Gesture *)
{
    if (MENU_TOP(context)->ticks >= UNDO_TICKS)
        undo(context, MENU_TOP(context)->argument);
}

static void list_trial(const PageView *view, int id, Rows *rows)
{
    rows_note(rows, THEME_GOLD,
              "That device is ignored now. With no answer, it comes back in %d s.",
              ticks_to_seconds(UNDO_TICKS - MENU_TOP(view)->ticks));
    rows_action(rows, "Undo", undo, id, "Uses the device again.");
    rows_add_way_back(rows, "Keep ignoring it", "The other controls still work.");
}

static const Page page_trial = {
    .title = "Keep it?", .tick = tick_trial, .list = list_trial, .has_own_way_back = true};

/* Gives the reason why that device must not be ignored, or nullptr. */
static const char *objection(const PageView *view, int id)
{
    for (int i = 0; i < COIN_CHUTES; i++) {
        const CoinChute *chute = &view->saved->coin_door.chutes[i];
        if (chute->source.kind != SOURCE_NONE && id_of(chute->model) == id)
            return "A coin chute is wired to that device.";
    }
    if (view->menu->navigation.method != METHOD_FINGER && id_of(view->menu->held.last_model) == id)
        return "You are working the menu with that device.";
    return view->settings->controls.ignore.count == MAX_DEVICE_MODELS ? "The list is full."
                                                                      : nullptr;
}

static void toggle(PageContext *context, int id)
{
    const char *reason = objection(context->view, id);
    if (is_ignored(context->view, id)) {
        set_ignored(context, id, false);
    } else if (reason) {
        menu_refuse(context, reason);
    } else {
        set_ignored(context, id, true);
        menu_open(context, &page_trial, id);
    }
}

static void add_device(const PageView *view, Rows *rows, const char *name, DeviceModel model)
{
    int id = id_of(model);
    for (int i = 0; i < rows->count; i++) {
        if (rows->items[i].argument == id)
            return;
    }
    bool ignored = is_ignored(view, id);
    row_print(
        rows_add(
            rows, name,
            (Row){.help = "An ignored device is left wholly alone, for other programs to read.",
                  .colour = ignored ? THEME_DANGER : THEME_OASIS,
                  .choose = toggle,
                  .argument = id}),
        "%04x:%04x %s", model.vendor, model.product, ignored ? "ignored" : "in use");
}

static void list(const PageView *view, int, Rows *rows)
{
    const AttachedDevices *attached = &view->facts->controls.attached;
    const IgnoredDevices *ignored = &view->settings->controls.ignore;
    rows->long_values = true;
    for (int i = 0; i < attached->count; i++)
        add_device(view, rows, attached->devices[i].name, attached->devices[i].model);
    for (int i = 0; i < ignored->count; i++)
        add_device(view, rows, "Not plugged in", ignored->models[i]);
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "No device is plugged in.");
}

const Page page_ignore = {.title = "Ignore a device", .list = list};
