/* An on-screen keyboard for a setting that is text. Nothing changes until it is saved. */
#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/pages/editors.h"
#include "cabinet/operator/pages/pages.h"
#include "cabinet/sounds.h"

constexpr int FIELD_HEIGHT = 42;
constexpr int TEXT_MARGIN = 5;

const Keypad editor_capital_keys = {
    .keys = {{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"},
             {"M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X"},
             {"Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
             {".", ",", "!", "?", "'", "-", "/", "=", "£", "$", "€", "¢"},
             {"Space", "Erase", "Shift"},
             {"Save", "Clear", "Cancel"}},
    .widest = 360,
    .field_height = FIELD_HEIGHT,
};

const Keypad editor_small_keys = {
    .keys = {{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"},
             {"m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x"},
             {"y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
             {":", ";", "(", ")", "\"", "+", "&", "@", "#", "%", "*", "¥"},
             {"Space", "Erase", "Shift"},
             {"Save", "Clear", "Cancel"}},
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

static void append(Cabinet *cabinet, const Setting *setting, const char *letter)
{
    char *text = cabinet->staff.draft.text;
    size_t length = strlen(text);
    if (letter_count(text) >= setting->max || length + strlen(letter) >= SETTING_TEXT_BYTES)
        menu_refuse(cabinet, "There is no room for more.");
    else
        snprintf(text + length, SETTING_TEXT_BYTES - length, "%s", letter);
}

static void edit(Cabinet *cabinet, const Setting *setting, const char *key)
{
    Draft *draft = &cabinet->staff.draft;
    cabinet_sound(cabinet, &sound_count);
    if (strcmp(key, "Erase") == 0)
        erase_letter(draft->text);
    else if (strcmp(key, "Clear") == 0)
        draft->text[0] = '\0';
    else if (strcmp(key, "Shift") == 0)
        draft->lower_case = !draft->lower_case;
    else
        append(cabinet, setting, strcmp(key, "Space") == 0 ? " " : key);
}

static void enter(Cabinet *cabinet, int setting)
{
    Draft *draft = &cabinet->staff.draft;
    snprintf(draft->text, sizeof draft->text, "%s",
             setting_text(cabinet_settings(cabinet), setting_at(setting)));
    draft->lower_case = false;
}

static void tick(Cabinet *cabinet, const Gesture *gesture)
{
    const Draft *draft = &cabinet->staff.draft;
    const Setting *setting = setting_at(menu_view(cabinet)->topic);
    const char *key = keypad_tick(cabinet, keys_for(draft), gesture);
    if (gesture->back)
        key = draft->text[0] ? "Erase" : "Cancel";
    if (!key)
        return;
    if (strcmp(key, "Cancel") == 0) {
        menu_back(cabinet);
    } else if (strcmp(key, "Save") == 0) {
        menu_close(cabinet);
        proposal_set_text(cabinet, setting, draft->text);
    } else {
        edit(cabinet, setting, key);
    }
}

static void draw(const Cabinet *cabinet, Canvas canvas)
{
    const Draft *draft = &cabinet->staff.draft;
    const Setting *setting = setting_at(menu_view(cabinet)->topic);
    Rect field = keypad_draw(cabinet, canvas, keys_for(draft), setting->help);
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
