/* An on-screen keyboard for a setting that is text. Nothing changes until it is saved. */
#include <stdio.h>
#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/sounds.h"

constexpr int FIELD_HEIGHT = 42;
constexpr int TEXT_MARGIN = 5;

typedef struct {
    char text[SETTING_TEXT_BYTES];
    bool lower_case;
} Draft;

const Keypad editor_capital_keys = {
    .keys = {L"ABCDEFGHIJKL",
             L"MNOPQRSTUVWX",
             L"YZ0123456789",
             L".,!?'-/=£$€¢",
             {' ', KEYPAD_ERASE, KEYPAD_SHIFT},
             {KEYPAD_SAVE, KEYPAD_CLEAR, KEYPAD_CANCEL}},
    .widest = 360,
    .field_height = FIELD_HEIGHT,
};

const Keypad editor_small_keys = {
    .keys = {L"abcdefghijkl",
             L"mnopqrstuvwx",
             L"yz0123456789",
             L":;()\"+&@#%*¥",
             {' ', KEYPAD_ERASE, KEYPAD_SHIFT},
             {KEYPAD_SAVE, KEYPAD_CLEAR, KEYPAD_CANCEL}},
    .widest = 360,
    .field_height = FIELD_HEIGHT,
};

static const Keypad *keys_for(const Draft *draft)
{
    return draft->lower_case ? &editor_small_keys : &editor_capital_keys;
}

static bool starts_letter(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

static int letter_count(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += starts_letter(*text);
    return count;
}

static void erase_letter(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && !starts_letter(text[--length])) {
    }
    text[length] = '\0';
}

static void append(PageContext *context, const Setting *setting, const char *letter)
{
    char *text = PAGE_STATE(Draft, context)->text;
    size_t length = strlen(text);
    if (letter_count(text) >= setting->max || length + strlen(letter) >= SETTING_TEXT_BYTES)
        menu_refuse(context, "There is no room for more.");
    else
        snprintf(text + length, SETTING_TEXT_BYTES - length, "%s", letter);
}

static void edit(PageContext *context, const Setting *setting, Key key)
{
    Draft *draft = PAGE_STATE(Draft, context);
    menu_sound(context, &sound_count);
    if (key == KEYPAD_ERASE)
        erase_letter(draft->text);
    else if (key == KEYPAD_CLEAR)
        draft->text[0] = '\0';
    else if (key == KEYPAD_SHIFT)
        draft->lower_case = !draft->lower_case;
    else
        append(context, setting, key == ' ' ? " " : keypad_label(key).text);
}

static void enter(PageContext *context, int setting)
{
    Draft *draft = PAGE_STATE(Draft, context);
    snprintf(draft->text, sizeof draft->text, "%s",
             setting_text(context->view->settings, setting_at(setting)));
    MENU_TOP(context)->title = setting_at(setting)->label;
}

static void tick(PageContext *context, const Gesture *gesture)
{
    const Draft *draft = PAGE_STATE(Draft, context);
    const Setting *setting = setting_at(MENU_TOP(context)->argument);
    Key key = keypad_tick(context, keys_for(draft), gesture);
    if (gesture->back)
        key = draft->text[0] ? KEYPAD_ERASE : KEYPAD_CANCEL;
    if (!key)
        return;
    if (key == KEYPAD_CANCEL) {
        menu_back(context);
    } else if (key == KEYPAD_SAVE) {
        menu_close(context);
        settings_change_text(context, setting_index(setting), draft->text);
    } else {
        edit(context, setting, key);
    }
}

static void draw(const PageView *view, Canvas canvas)
{
    const Draft *draft = PAGE_STATE(const Draft, view);
    const Setting *setting = setting_at(MENU_TOP(view)->argument);
    Rect field = keypad_draw(view, canvas, keys_for(draft), setting->help);
    field = rect_inset(field, 1);
    field.height -= 2;
    canvas_fill(canvas, field, THEME_INK);
    canvas_frame(canvas, field, THEME_DUSK);

    Rect inside = rect_inset(field, TEXT_MARGIN);
    char shown[SETTING_TEXT_BYTES + 1];
    snprintf(shown, sizeof shown, "%s_", draft->text);
    text_wrap(canvas, inside, (TextStyle){.colour = THEME_GOLD}, shown);
    text_print(canvas,
               (Point){inside.x + inside.width, inside.y + inside.height - SMALL_HEIGHT + 1},
               (TextStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT}, "%d/%d",
               letter_count(draft->text), setting->max);
}

const Page page_text = {.enter = enter, .tick = tick, .draw = draw};
