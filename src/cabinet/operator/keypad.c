#include "cabinet/operator/keypad.h"

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/sounds.h"

constexpr int TALLEST_KEY = 32;
constexpr int EDGE = 2;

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
    while (count < MAX_KEY_COLUMNS && keypad->keys[row][count])
        count++;
    return count;
}

static Rect pad_rect(const Cabinet *cabinet, const Keypad *keypad)
{
    Rect body = rect_inset(chrome_layout(cabinet).body, EDGE);
    int rows = row_count(keypad);
    int spare = body.height - keypad->field_height;
    Size size = {min_int(body.width, keypad->widest), min_int(spare / rows, TALLEST_KEY) * rows};
    Rect pad = rect_centred_in(body, size);
    pad.y = body.y + keypad->field_height + (spare - size.height) * 2 / 3;
    return pad;
}

Rect keypad_key_rect(const Cabinet *cabinet, const Keypad *keypad, Point key)
{
    Rect pad = pad_rect(cabinet, keypad);
    int columns = column_count(keypad, key.y);
    int left = pad.width * key.x / columns;
    int height = pad.height / row_count(keypad);
    return (Rect){pad.x + left, pad.y + key.y * height, pad.width * (key.x + 1) / columns - left,
                  height};
}

static bool choosing_row(const Cabinet *cabinet, const Keypad *keypad)
{
    return steering_is_stepwise(&cabinet->staff.steering) && !menu_view(cabinet)->within_row &&
           row_count(keypad) > 1;
}

static const char *key_under_cursor(const Cabinet *cabinet, const Keypad *keypad)
{
    Point cursor = menu_view(cabinet)->cursor;
    return keypad->keys[cursor.y][cursor.x];
}

static const char *tap(Cabinet *cabinet, const Keypad *keypad, Point at)
{
    for (Point key = {0, 0}; key.y < row_count(keypad); key.y++) {
        for (key.x = 0; key.x < column_count(keypad, key.y); key.x++) {
            if (!rect_contains(keypad_key_rect(cabinet, keypad, key), at))
                continue;
            menu_place(cabinet)->cursor = key;
            return key_under_cursor(cabinet, keypad);
        }
    }
    return nullptr;
}

static void step(Cabinet *cabinet, const Keypad *keypad)
{
    Place *place = menu_place(cabinet);
    if (choosing_row(cabinet, keypad)) {
        place->cursor = (Point){0, (place->cursor.y + 1) % row_count(keypad)};
    } else {
        place->cursor.x = (place->cursor.x + 1) % column_count(keypad, place->cursor.y);
        place->within_row = place->cursor.x > 0;
    }
    cabinet_sound(cabinet, &sound_move);
}

/* Rows differ in length, so going up or down keeps the same share of the way across. */
static void move(Cabinet *cabinet, const Keypad *keypad, const Gesture *gesture)
{
    Place *place = menu_place(cabinet);
    int row = wrap_int(place->cursor.y + gesture->dy, row_count(keypad));
    int columns = column_count(keypad, row);
    int column = (2 * place->cursor.x + 1) * columns / (2 * column_count(keypad, place->cursor.y));
    place->cursor = (Point){wrap_int(column + gesture->dx, columns), row};
    place->rest_ticks = !cabinet->staff.steering.has_button;
    cabinet_sound(cabinet, &sound_move);
}

static const char *choose(Cabinet *cabinet, const Keypad *keypad)
{
    Place *place = menu_place(cabinet);
    place->within_row = choosing_row(cabinet, keypad);
    if (!place->within_row)
        return key_under_cursor(cabinet, keypad);
    place->cursor.x = 0;
    cabinet_sound(cabinet, &sound_move);
    return nullptr;
}

const char *keypad_tick(Cabinet *cabinet, const Keypad *keypad, const Gesture *gesture)
{
    Place *place = menu_place(cabinet);
    bool rested = place->rest_ticks == KEY_REST_TICKS;
    place->rest_ticks = place->rest_ticks && !rested && !gesture->any ? place->rest_ticks + 1 : 0;
    if (gesture->tapped)
        return tap(cabinet, keypad, gesture->at);
    if (gesture->next)
        step(cabinet, keypad);
    else if (gesture->dx || gesture->dy)
        move(cabinet, keypad, gesture);
    else if (gesture->choose || rested)
        return choose(cabinet, keypad);
    return nullptr;
}

static void draw_key(const Cabinet *cabinet, Canvas canvas, const Keypad *keypad, Point key)
{
    const Place *place = menu_view(cabinet);
    const char *label = keypad->keys[key.y][key.x];
    bool chosen =
        key.y == place->cursor.y && (key.x == place->cursor.x || choosing_row(cabinet, keypad));
    Rect rect = rect_inset(keypad_key_rect(cabinet, keypad, key), 1);
    if (chosen) {
        chrome_highlight(canvas, rect, place->ticks);
        Rect rest = rect_inset(rect, 1);
        rest.width = rest.width * place->rest_ticks / KEY_REST_TICKS;
        canvas_fill(canvas, rest, colour_shade(THEME_EMBER, -70));
    } else {
        canvas_fill(canvas, rect, THEME_INK);
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, rect.height - 1},
                    colour_mix(THEME_BOX, THEME_DUSK, 80));
    }
    TextStyle style = {
        .font = FONT_DISPLAY, .colour = chosen ? THEME_GOLD : THEME_TEXT, .align = ALIGN_CENTRE};
    bool is_word = label[0] >= 'A' && label[1];
    if (is_word || column_count(keypad, 0) == MAX_KEY_COLUMNS)
        style.font = FONT_SMALL;
    chrome_text(canvas, rect, style, label, 0);
}

static const char *hint(const Steering *steering)
{
    if (steering_is_stepwise(steering))
        return nullptr;
    if (steering->means == MEANS_FINGER)
        return "Tap the keys";
    return steering->has_button ? "A presses a key" : "Press A, or rest on a key";
}

Rect keypad_draw(const Cabinet *cabinet, Canvas canvas, const Keypad *keypad, const char *help)
{
    chrome_draw(cabinet, canvas, help, hint(&cabinet->staff.steering));
    for (Point key = {0, 0}; key.y < row_count(keypad); key.y++) {
        for (key.x = 0; key.x < column_count(keypad, key.y); key.x++)
            draw_key(cabinet, canvas, keypad, key);
    }
    Rect field = rect_inset(chrome_layout(cabinet).body, EDGE);
    field.height = pad_rect(cabinet, keypad).y - field.y;
    return field;
}
