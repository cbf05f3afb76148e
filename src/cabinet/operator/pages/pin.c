#include "cabinet/operator/pages/pin.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"

constexpr int BOX_SIDE = 22;
constexpr int BOX_PITCH = 28;

const Keypad pin_keypad = {
    .keys = {{"1", "2", "3"}, {"4", "5", "6"}, {"7", "8", "9"}, {"Erase", "0", "Cancel"}},
    .widest = 168,
    .field_height = 50,
};

bool pin_can_be_set(const Cabinet *cabinet)
{
    const Settings *settings = cabinet_settings(cabinet);
    return settings->operator.hold_to_enter && !settings->operator.clear_pin;
}

static void start_afresh(Cabinet *cabinet, int)
{
    cabinet->staff.pin = (PinEntry){};
}

/* True once there are enough digits. */
static bool type(Cabinet *cabinet, const Gesture *gesture, bool accepts_digits)
{
    char *digits = cabinet->staff.pin.digits;
    size_t length = strlen(digits);
    const char *key = keypad_tick(cabinet, &pin_keypad, gesture);
    if (gesture->back)
        key = length ? "Erase" : "Cancel";
    if (!key)
        return false;
    if (strcmp(key, "Cancel") == 0) {
        menu_back(cabinet);
    } else if (strcmp(key, "Erase") == 0) {
        digits[length ? length - 1 : 0] = '\0';
        cabinet_sound(cabinet, &sound_back);
    } else if (accepts_digits) {
        digits[length++] = key[0];
        cabinet_sound(cabinet, &sound_count);
    } else {
        cabinet_sound(cabinet, &sound_refuse);
    }
    return length == PIN_LENGTH;
}

static void draw_entry(const Cabinet *cabinet, Canvas canvas, const char *prompt, Colour colour,
                       const char *help)
{
    Rect field = keypad_draw(cabinet, canvas, &pin_keypad, help);
    Rect block = rect_centred_in(field, (Size){field.width, BOX_SIDE + 18});
    chrome_text(canvas, (Rect){block.x, block.y, block.width, 13},
                (TextStyle){.colour = colour, .align = ALIGN_CENTRE}, prompt, 0);
    int typed = (int)strlen(cabinet->staff.pin.digits);
    int left = rect_centre(block).x - ((PIN_LENGTH - 1) * BOX_PITCH + BOX_SIDE) / 2;
    for (int i = 0; i < PIN_LENGTH; i++) {
        Rect box = {left + i * BOX_PITCH, block.y + 16, BOX_SIDE, BOX_SIDE};
        theme_box(canvas, box, i == typed ? colour : THEME_DUSK);
        canvas_fill(canvas, rect_inset(box, 2), THEME_INK);
        if (i < typed)
            canvas_disc(canvas, rect_centre(box), 4, THEME_GOLD, OPAQUE);
    }
}

static int wait_ticks(const Cabinet *cabinet)
{
    return door_wait_ticks(&cabinet->staff.door, &cabinet->saved.lock);
}

static void tick_guess(Cabinet *cabinet, const Gesture *gesture)
{
    if (!type(cabinet, gesture, wait_ticks(cabinet) == 0))
        return;
    if (door_try_pin(&cabinet->staff.door, &cabinet->saved.lock, cabinet->staff.pin.digits))
        cabinet_show(cabinet, SCREEN_OPERATOR);
    else
        menu_refuse(cabinet, "That is not the PIN. Each wrong guess doubles the wait.");
    cabinet->requests.save = true;
    start_afresh(cabinet, 0);
}

static void draw_guess(const Cabinet *cabinet, Canvas canvas)
{
    int seconds = ticks_to_seconds(wait_ticks(cabinet));
    char prompt[48] = "Enter the PIN";
    if (seconds)
        snprintf(prompt, sizeof prompt, "Try again in %d:%02d", seconds / 60, seconds % 60);
    draw_entry(cabinet, canvas, prompt, seconds ? THEME_DANGER : THEME_SAND,
               "If the controls do not work, hold any two buttons for five more seconds.");
}

const Page page_enter_pin = {
    .title = "Operator only", .enter = start_afresh, .tick = tick_guess, .draw = draw_guess};

static void set_pin(Cabinet *cabinet, const char digits[PIN_LENGTH + 1], const char *notice)
{
    memcpy(cabinet->saved.lock.pin, digits, PIN_LENGTH + 1);
    cabinet->saved.lock.wrong_guesses = 0;
    cabinet->requests.save = true;
    menu_close(cabinet);
    menu_announce(cabinet, notice);
}

static void tick_new(Cabinet *cabinet, const Gesture *gesture)
{
    PinEntry *entry = &cabinet->staff.pin;
    if (!type(cabinet, gesture, true))
        return;
    if (!entry->first[0]) {
        memcpy(entry->first, entry->digits, sizeof entry->first);
        memset(entry->digits, 0, sizeof entry->digits);
        return;
    }
    if (strcmp(entry->first, entry->digits) == 0) {
        set_pin(cabinet, entry->digits, "The PIN is set.");
        proposal_resume(cabinet);
    } else {
        menu_refuse(cabinet, "Those two differ. Start again.");
    }
    start_afresh(cabinet, 0);
}

static void draw_new(const Cabinet *cabinet, Canvas canvas)
{
    draw_entry(cabinet, canvas,
               cabinet->staff.pin.first[0] ? "Enter it again" : "Choose four digits", THEME_SAND,
               "Holding two buttons for five seconds will ask for this PIN.");
}

const Page page_new_pin = {
    .title = "New PIN", .enter = start_afresh, .tick = tick_new, .draw = draw_new};

static void remove_pin(Cabinet *cabinet, int)
{
    set_pin(cabinet, (const char[PIN_LENGTH + 1]){}, "The PIN is removed.");
}

static const char *way_in_without_pin(const Cabinet *cabinet)
{
    if (door_opens_without_pin(&cabinet->saved.lock, cabinet_settings(cabinet)))
        return "anyone who holds two buttons in the first 30 seconds can open this menu";
    return "only a test switch opens this menu";
}

static void list_removal(const Cabinet *cabinet, int topic, Rows *rows)
{
    rows_note(rows, THEME_GOLD, "Remove the PIN? Without one, %s.", way_in_without_pin(cabinet));
    rows_add_no_and_yes(rows, "Yes, remove the PIN", remove_pin, topic);
}

static const Page page_removal = {
    .title = "Remove the PIN", .list = list_removal, .has_own_way_back = true};

static void list_pin(const Cabinet *cabinet, int, Rows *rows)
{
    bool has_pin = cabinet->saved.lock.pin[0];
    if (!cabinet_settings(cabinet)->operator.hold_to_enter)
        rows_note(rows, THEME_GOLD,
                  "Only a test switch opens this menu, because the config file sets "
                  "operator.hold_to_enter to false.");
    else if (!pin_can_be_set(cabinet))
        rows_note(rows, THEME_GOLD,
                  "To set a PIN, first set operator.clear_pin back to false in the config file.");
    else if (has_pin)
        rows_note(
            rows, THEME_OASIS,
            "Holding two buttons for five seconds asks for the PIN. The test switch needs none.");
    else
        rows_note(rows, THEME_GOLD, "With no PIN, %s.", way_in_without_pin(cabinet));
    if (pin_can_be_set(cabinet))
        rows_add(rows, has_pin ? "Change the PIN" : "Set a PIN",
                 (Row){.help = "With a PIN, holding two buttons leads here at any time, with or "
                               "without coins.",
                       .opens = &page_new_pin});
    if (has_pin)
        rows_add(rows, "Remove the PIN", (Row){.help = "Asks first.", .opens = &page_removal});
}

const Page page_pin = {.title = "PIN", .list = list_pin};
