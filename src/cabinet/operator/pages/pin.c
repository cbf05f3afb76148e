#include "cabinet/operator/pages/pin.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/rows.h"
#include "cabinet/sounds.h"

constexpr int BOX_SIDE = 22;
constexpr int BOX_PITCH = 28;

typedef struct {
    char digits[PIN_LENGTH + 1];
    char first[PIN_LENGTH + 1]; /* a new PIN, while it is typed again */
} PinEntry;

const Keypad pin_keypad = {
    .keys = {L"123", L"456", L"789", {KEYPAD_ERASE, '0', KEYPAD_CANCEL}},
    .widest = 168,
    .field_height = 50,
};

bool pin_can_be_set(const Settings *settings)
{
    return settings->operator.hold_to_enter && !settings->operator.clear_pin;
}

/* Takes one key, and returns true once there are enough digits. */
static bool type(PageContext *context, const Gesture *gesture, bool accepts_digits)
{
    char *digits = PAGE_STATE(PinEntry, context)->digits;
    size_t length = strlen(digits);
    Key key = keypad_tick(context, &pin_keypad, gesture);
    if (gesture->back)
        key = length ? KEYPAD_ERASE : KEYPAD_CANCEL;
    if (!key)
        return false;
    if (key == KEYPAD_CANCEL) {
        menu_back(context);
    } else if (key == KEYPAD_ERASE) {
        digits[length ? length - 1 : 0] = '\0';
        menu_sound(context, &sound_back);
    } else if (accepts_digits) {
        digits[length++] = (char)key;
        menu_sound(context, &sound_count);
    } else {
        menu_sound(context, &sound_refuse);
    }
    return length == PIN_LENGTH;
}

static void draw_entry(const PageView *view, Canvas canvas, const char *prompt, Colour colour,
                       const char *help)
{
    Rect field = keypad_draw(view, canvas, &pin_keypad, help);
    Rect block = rect_centred_in(field, (Size){field.width, BOX_SIDE + 18});
    page_frame_text(canvas, (Rect){block.x, block.y, block.width, 13},
                    text_small(colour, ALIGN_CENTRE), prompt, 0);
    int typed = (int)strlen(PAGE_STATE(const PinEntry, view)->digits);
    int left = rect_centre(block).x - ((PIN_LENGTH - 1) * BOX_PITCH + BOX_SIDE) / 2;
    for (int i = 0; i < PIN_LENGTH; i++) {
        Rect box = {left + i * BOX_PITCH, block.y + 16, BOX_SIDE, BOX_SIDE};
        theme_box(canvas, box, i == typed ? colour : THEME_DUSK);
        canvas_fill(canvas, rect_inset(box, 2), THEME_INK);
        if (i < typed)
            canvas_disc(canvas, rect_centre(box), 4, THEME_GOLD, OPAQUE);
    }
}

static int wait_ticks(const PageView *view)
{
    return access_wait_ticks(&view->menu->access, &view->saved->lock);
}

static void tick_guess(PageContext *context, const Gesture *gesture)
{
    if (!type(context, gesture, wait_ticks(context->view) == 0))
        return;
    if (access_try_pin(&context->menu->access, &context->saved->lock,
                       PAGE_STATE(PinEntry, context)->digits))
        context->next_screen = SCREEN_OPERATOR;
    else
        menu_refuse(context, "That is not the PIN. Each wrong guess doubles the wait.");
    context->requests->save = true;
    *PAGE_STATE(PinEntry, context) = (PinEntry){};
}

static void draw_guess(const PageView *view, Canvas canvas)
{
    int seconds = ticks_to_seconds(wait_ticks(view));
    char prompt[48] = "Enter the PIN";
    if (seconds)
        snprintf(prompt, sizeof prompt, "Try again in %d:%02d", seconds / 60, seconds % 60);
    draw_entry(view, canvas, prompt, seconds ? THEME_DANGER : THEME_SAND,
               page_frame_is_by_touch(view)
                   ? "If touches land in the wrong place, hold a finger still for five seconds."
                   : "If the controls do not work, hold any two buttons for five more seconds.");
}

const Page page_enter_pin = {.title = "Operator only", .tick = tick_guess, .draw = draw_guess};

static void set_pin(PageContext *context, const char digits[PIN_LENGTH + 1], const char *notice)
{
    memcpy(context->saved->lock.pin, digits, PIN_LENGTH + 1);
    context->saved->lock.wrong_guesses = 0;
    menu_finish(context, notice);
}

static void tick_new(PageContext *context, const Gesture *gesture)
{
    PinEntry *entry = PAGE_STATE(PinEntry, context);
    if (!type(context, gesture, true))
        return;
    if (!entry->first[0]) {
        memcpy(entry->first, entry->digits, sizeof entry->first);
        memset(entry->digits, 0, sizeof entry->digits);
        return;
    }
    if (strcmp(entry->first, entry->digits) == 0) {
        set_pin(context, entry->digits, "The PIN is set.");
    } else {
        menu_refuse(context, "Those two differ. Start again.");
        *entry = (PinEntry){};
    }
}

static void draw_new(const PageView *view, Canvas canvas)
{
    draw_entry(view, canvas,
               PAGE_STATE(const PinEntry, view)->first[0] ? "Enter it again" : "Choose four digits",
               THEME_SAND,
               page_frame_is_by_touch(view)
                   ? "Holding a corner for five seconds will ask for this PIN."
                   : "Holding two buttons for five seconds will ask for this PIN.");
}

const Page page_new_pin = {.title = "New PIN", .tick = tick_new, .draw = draw_new};

static void remove_pin(PageContext *context, int)
{
    set_pin(context, (const char[PIN_LENGTH + 1]){}, "The PIN is removed.");
}

static const char *way_in_without_pin(const PageView *view)
{
    if (access_opens_without_pin(&view->saved->lock, view->settings))
        return page_frame_is_by_touch(view)
                   ? "anyone who holds a corner in the first 30 seconds can open this menu"
                   : "anyone who holds two buttons in the first 30 seconds can open this menu";
    return "only a test switch opens this menu";
}

static void list_removal(const PageView *view, int argument, Rows *rows)
{
    rows_note(rows, THEME_GOLD, "Remove the PIN? Without one, %s.", way_in_without_pin(view));
    rows_add_no_and_yes(rows, "Yes, remove the PIN", remove_pin, argument);
}

static const Page page_removal = QUESTION_PAGE("Remove the PIN", list_removal);

static void list_pin(const PageView *view, int, Rows *rows)
{
    bool has_pin = view->saved->lock.pin[0];
    if (!view->settings->operator.hold_to_enter)
        rows_note(rows, THEME_GOLD,
                  "Only a test switch opens this menu, because the config file sets "
                  "operator.hold_to_enter to false.");
    else if (!pin_can_be_set(view->settings))
        rows_note(rows, THEME_GOLD,
                  "To set a PIN, first set operator.clear_pin back to false in the config file.");
    else if (has_pin)
        rows_note(
            rows, THEME_OASIS,
            "Holding %s for five seconds asks for the PIN. The coin door's test switch needs none.",
            page_frame_hold_words(view));
    else
        rows_note(rows, THEME_GOLD, "With no PIN, %s.", way_in_without_pin(view));
    if (pin_can_be_set(view->settings))
        rows_link(rows, has_pin ? "Change the PIN" : "Set a PIN", nullptr, &page_new_pin,
                  "With a PIN, you can get back in here at any time, with or without coins.");
    if (has_pin)
        rows_link(rows, "Remove the PIN", nullptr, &page_removal, "Asks first.");
}

const Page page_pin = {.title = "PIN", .list = list_pin};
