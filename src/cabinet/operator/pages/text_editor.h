/* An on-screen keyboard, for any page that asks for text. Nothing changes until it is saved. */
#pragma once

#include "cabinet/operator/keypad.h"

/* A page that edits text has this state, which its `enter` fills in. */
typedef struct {
    char text[SETTING_TEXT_BYTES];
    const char *help;
    const Keypad *keypad;
    int most_letters;
    /* As in "__:__", the text is typed over the blanks and must fill them. It may be nullptr. */
    const char *pattern;
    /* Gives the reason why the text cannot be saved, or nullptr. It may itself be nullptr. */
    const char *(*objection)(const char *text);
    /* The editor calls this once it has closed, with the argument that it was opened with. */
    void (*save)(PageContext *context, int argument, const char *text);
} TextEditor;

extern const Keypad text_editor_capitals, text_editor_small_letters, text_editor_digits;

void text_editor_tick(PageContext *context, const Gesture *gesture);
void text_editor_draw(const PageView *view, Canvas canvas);

#define TEXT_EDITOR_PAGE(name, set_up)                                                             \
    {.title = (name), .enter = (set_up), .tick = text_editor_tick, .draw = text_editor_draw}

/* Edits the text setting whose index is its argument. */
extern const Page page_text;
