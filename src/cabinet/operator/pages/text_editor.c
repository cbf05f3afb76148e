#include "cabinet/operator/pages/text_editor.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/operator/pages/settings_change.h"
#include "cabinet/sounds.h"

constexpr int FIELD_HEIGHT = 42;
constexpr int TEXT_MARGIN = 5;

const Keypad text_editor_capitals = {
    .keys = {L"ABCDEFGHIJKL",
             L"MNOPQRSTUVWX",
             L"YZ0123456789",
             L".,!?'-/=£$€¢",
             {' ', KEYPAD_ERASE, KEYPAD_SHIFT},
             {KEYPAD_SAVE, KEYPAD_CLEAR, KEYPAD_CANCEL}},
    .widest = 360,
    .field_height = FIELD_HEIGHT,
};

const Keypad text_editor_small_letters = {
    .keys = {L"abcdefghijkl",
             L"mnopqrstuvwx",
             L"yz0123456789",
             L":;()\"+&@#%*¥",
             {' ', KEYPAD_ERASE, KEYPAD_SHIFT},
             {KEYPAD_SAVE, KEYPAD_CLEAR, KEYPAD_CANCEL}},
    .widest = 360,
    .field_height = FIELD_HEIGHT,
};

const Keypad text_editor_digits = {
    .keys = {L"12345", L"67890", {KEYPAD_SAVE, KEYPAD_ERASE, KEYPAD_CANCEL}},
    .widest = 240,
    .field_height = FIELD_HEIGHT,
};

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

/* Whether the pattern has a sign of its own, and not a blank or its end, at that place. */
static bool is_fixed(const TextEditor *editor, size_t place)
{
    return editor->pattern && editor->pattern[place] && editor->pattern[place] != '_';
}

static void erase_letter(TextEditor *editor)
{
    size_t length = strlen(editor->text);
    while (length > 0) {
        length--;
        if (starts_letter(editor->text[length]) && !is_fixed(editor, length))
            break;
    }
    editor->text[length] = '\0';
}

static bool is_full(const TextEditor *editor)
{
    return letter_count(editor->text) >=
           (editor->pattern ? (int)strlen(editor->pattern) : editor->most_letters);
}

static void append(PageContext *context, TextEditor *editor, const char *letter)
{
    size_t length = strlen(editor->text);
    if (is_full(editor) || length + strlen(letter) >= sizeof editor->text) {
        menu_refuse(context, "There is no room for more.");
        return;
    }
    snprintf(editor->text + length, sizeof editor->text - length, "%s", letter);
    for (length++; is_fixed(editor, length); length++) {
        editor->text[length] = editor->pattern[length];
        editor->text[length + 1] = '\0';
    }
}

static void edit(PageContext *context, TextEditor *editor, Key key)
{
    menu_sound(context, &sound_count);
    if (key == KEYPAD_ERASE)
        erase_letter(editor);
    else if (key == KEYPAD_CLEAR)
        editor->text[0] = '\0';
    else if (key == KEYPAD_SHIFT)
        editor->keypad = editor->keypad == &text_editor_capitals ? &text_editor_small_letters
                                                                 : &text_editor_capitals;
    else
        append(context, editor, key == ' ' ? " " : keypad_label(key).text);
}

static const char *objection(const TextEditor *editor)
{
    if (editor->pattern && !is_full(editor))
        return "Fill in every blank first.";
    return editor->objection ? editor->objection(editor->text) : nullptr;
}

static void save(PageContext *context)
{
    TextEditor editor = *PAGE_STATE(TextEditor, context);
    int argument = MENU_TOP(context)->argument;
    if (objection(&editor)) {
        menu_refuse(context, objection(&editor));
        return;
    }
    menu_close(context);
    editor.save(context, argument, editor.text);
}

void text_editor_tick(PageContext *context, const Gesture *gesture)
{
    TextEditor *editor = PAGE_STATE(TextEditor, context);
    Key key = keypad_tick(context, editor->keypad, gesture);
    if (gesture->back)
        key = editor->text[0] ? KEYPAD_ERASE : KEYPAD_CANCEL;
    if (key == KEYPAD_CANCEL)
        menu_back(context);
    else if (key == KEYPAD_SAVE)
        save(context);
    else if (key)
        edit(context, editor, key);
}

static void draw_free_text(const TextEditor *editor, Canvas canvas, Rect inside)
{
    char shown[SETTING_TEXT_BYTES + 1];
    snprintf(shown, sizeof shown, "%s_", editor->text);
    text_wrap(canvas, inside, (TextStyle){.colour = THEME_GOLD}, shown);
    text_print(canvas,
               (Point){inside.x + inside.width, inside.y + inside.height - SMALL_HEIGHT + 1},
               text_small(THEME_MUTED, ALIGN_RIGHT), "%d/%d", letter_count(editor->text),
               editor->most_letters);
}

void text_editor_draw(const PageView *view, Canvas canvas)
{
    const TextEditor *editor = PAGE_STATE(const TextEditor, view);
    Rect field = rect_inset(keypad_draw(view, canvas, editor->keypad, editor->help), 1);
    field.height -= 2;
    canvas_fill(canvas, field, THEME_INK);
    canvas_frame(canvas, field, THEME_DUSK);
    if (editor->pattern)
        text_print(canvas, (Point){rect_centre(field).x, rect_centre(field).y - DISPLAY_HEIGHT / 2},
                   text_large(THEME_GOLD, ALIGN_CENTRE), "%s%s", editor->text,
                   editor->pattern + strlen(editor->text));
    else
        draw_free_text(editor, canvas, rect_inset(field, TEXT_MARGIN));
}

static void enter_setting(PageContext *context, int index)
{
    const Setting *setting = setting_at(index);
    TextEditor *editor = PAGE_STATE(TextEditor, context);
    *editor = (TextEditor){.help = setting->help,
                           .keypad = &text_editor_capitals,
                           .most_letters = setting->max,
                           .save = settings_change_text};
    snprintf(editor->text, sizeof editor->text, "%s",
             setting_text(context->view->settings, setting));
    MENU_TOP(context)->title = setting->label;
}

const Page page_text = TEXT_EDITOR_PAGE(nullptr, enter_setting);
