#include "cabinet/operator/keypad.h"

#include "cabinet/operator/page_frame.h"
#include "cabinet/sounds.h"

constexpr int TALLEST_KEY = 32;
constexpr int EDGE = 2;

ShortText keypad_label(Key key)
{
    static const ShortText words[] = {[KEYPAD_ERASE] = {"Erase"},
                                      [KEYPAD_CLEAR] = {"Clear"},
                                      [KEYPAD_SHIFT] = {"Shift"},
                                      [KEYPAD_SAVE] = {"Save"},
                                      [KEYPAD_CANCEL] = {"Cancel"},
                                      [KEYPAD_DONE] = {"Done"},
                                      [KEYPAD_MINUS_10] = {"-10"},
                                      [KEYPAD_MINUS_1] = {"-1"},
                                      [KEYPAD_PLUS_1] = {"+1"},
                                      [KEYPAD_PLUS_10] = {"+10"},
                                      [' '] = {"Space"}};
    if (key <= ' ')
        return words[key];
    return short_text("%lc", (wint_t)key);
}

static int row_count(const Keypad *keypad)
{
    int count = 1;
    while (count < MAX_KEY_ROWS && keypad->keys[count][0])
        count++;
    return count;
}

static int column_count(const Keypad *keypad, int row)
{
    int count = 1;
    while (keypad->keys[row][count])
        count++;
    return count;
}

static Rect pad_rect(const PageView *view, const Keypad *keypad)
{
    Rect body = rect_inset(page_frame_layout(view).body, EDGE);
    int rows = row_count(keypad);
    int spare = body.height - keypad->field_height;
    Size size = {min_int(body.width, keypad->widest), min_int(spare / rows, TALLEST_KEY) * rows};
    Rect pad = rect_centred_in(body, size);
    pad.y = body.y + keypad->field_height + (spare - size.height) * 2 / 3;
    return pad;
}

Rect keypad_key_rect(const PageView *view, const Keypad *keypad, Point key)
{
    Rect pad = pad_rect(view, keypad);
    int columns = column_count(keypad, key.y);
    int left = pad.width * key.x / columns;
    int height = pad.height / row_count(keypad);
    return (Rect){pad.x + left, pad.y + key.y * height, pad.width * (key.x + 1) / columns - left,
                  height};
}

static bool choosing_row(const PageView *view, const Keypad *keypad)
{
    return navigation_is_stepwise(&view->menu->navigation) && !MENU_TOP(view)->within_row &&
           row_count(keypad) > 1;
}

static Key key_under_cursor(const PageView *view, const Keypad *keypad)
{
    Point cursor = MENU_TOP(view)->cursor;
    return keypad->keys[cursor.y][cursor.x];
}

static Key tap(PageContext *context, const Keypad *keypad, Point at)
{
    for (Point key = {0, 0}; key.y < row_count(keypad); key.y++) {
        for (key.x = 0; key.x < column_count(keypad, key.y); key.x++) {
            if (!rect_contains(keypad_key_rect(context->view, keypad, key), at))
                continue;
            MENU_TOP(context)->cursor = key;
            return key_under_cursor(context->view, keypad);
        }
    }
    return KEYPAD_NONE;
}

static void step(PageContext *context, const Keypad *keypad)
{
    OpenPage *top = MENU_TOP(context);
    if (choosing_row(context->view, keypad)) {
        top->cursor = (Point){0, (top->cursor.y + 1) % row_count(keypad)};
    } else {
        top->cursor.x = (top->cursor.x + 1) % column_count(keypad, top->cursor.y);
        top->within_row = top->cursor.x > 0;
    }
    menu_sound(context, &sound_move);
}

/* Rows differ in length, so going up or down keeps the same share of the way across. */
static void move(PageContext *context, const Keypad *keypad, const Gesture *gesture)
{
    OpenPage *top = MENU_TOP(context);
    int row = wrap_int(top->cursor.y + gesture->dy, row_count(keypad));
    int columns = column_count(keypad, row);
    int column = (2 * top->cursor.x + 1) * columns / (2 * column_count(keypad, top->cursor.y));
    top->cursor = (Point){wrap_int(column + gesture->dx, columns), row};
    top->rest_ticks = !context->menu->navigation.has_button;
    menu_sound(context, &sound_move);
}

static Key choose(PageContext *context, const Keypad *keypad)
{
    OpenPage *top = MENU_TOP(context);
    top->within_row = choosing_row(context->view, keypad);
    if (!top->within_row)
        return key_under_cursor(context->view, keypad);
    top->cursor.x = 0;
    menu_sound(context, &sound_move);
    return KEYPAD_NONE;
}

Key keypad_tick(PageContext *context, const Keypad *keypad, const Gesture *gesture)
{
    OpenPage *top = MENU_TOP(context);
    bool rested = top->rest_ticks == KEY_REST_TICKS;
    top->rest_ticks = top->rest_ticks && !rested && !gesture->any ? top->rest_ticks + 1 : 0;
    if (gesture->tapped)
        return tap(context, keypad, gesture->at);
    if (gesture->next)
        step(context, keypad);
    else if (gesture->dx || gesture->dy)
        move(context, keypad, gesture);
    else if (gesture->choose || rested)
        return choose(context, keypad);
    return KEYPAD_NONE;
}

static void draw_key(const PageView *view, Canvas canvas, const Keypad *keypad, Point key)
{
    const OpenPage *top = MENU_TOP(view);
    ShortText label = keypad_label(keypad->keys[key.y][key.x]);
    bool chosen = key.y == top->cursor.y && (key.x == top->cursor.x || choosing_row(view, keypad));
    Rect rect = rect_inset(keypad_key_rect(view, keypad, key), 1);
    if (chosen) {
        page_frame_highlight(canvas, rect, top->ticks);
        Rect rest = rect_inset(rect, 1);
        rest.width = rest.width * top->rest_ticks / KEY_REST_TICKS;
        canvas_fill(canvas, rest, colour_shade(THEME_EMBER, -70));
    } else {
        canvas_fill(canvas, rect, THEME_INK);
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, rect.height - 1},
                    colour_mix(THEME_BOX, THEME_DUSK, 80));
    }
    TextStyle style = text_large(chosen ? THEME_GOLD : THEME_TEXT, ALIGN_CENTRE);
    bool is_word = label.text[0] >= 'A' && label.text[1];
    if (is_word || column_count(keypad, 0) == MAX_KEY_COLUMNS)
        style.font = FONT_SMALL;
    page_frame_text(canvas, rect, style, label.text, 0);
}

static const char *hint(const Navigation *navigation)
{
    if (navigation_is_stepwise(navigation))
        return nullptr;
    if (navigation->method == METHOD_FINGER)
        return "Tap the keys";
    return navigation->has_button ? "A presses a key" : "Press A, or rest on a key";
}

Rect keypad_draw(const PageView *view, Canvas canvas, const Keypad *keypad, const char *help)
{
    page_frame_draw(view, canvas, canvas.height, help, hint(&view->menu->navigation));
    for (Point key = {0, 0}; key.y < row_count(keypad); key.y++) {
        for (key.x = 0; key.x < column_count(keypad, key.y); key.x++)
            draw_key(view, canvas, keypad, key);
    }
    Rect field = rect_inset(page_frame_layout(view).body, EDGE);
    field.height = pad_rect(view, keypad).y - field.y;
    return field;
}
