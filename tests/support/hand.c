#include "support/hand.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/operator/page_frame.h"
#include "support/unit.h"

constexpr int PATIENCE = 64;
constexpr int STEP_COUNTS = 80;
constexpr int REST_TICKS = 16;

Source hand_unknown_key(int code)
{
    return (Source){SOURCE_KEY, code, 0, "usb-1.4"};
}

void hand_raw(Rig *rig, Source source, int value)
{
    rig->panel.raw[rig->panel.raw_count++] = (RawChange){.source = source, .value = value};
}

void hand_hold_unknown_keys(Rig *rig, int ticks)
{
    for (int down = 1; down >= 0; down--) {
        hand_raw(rig, hand_unknown_key(700), down);
        hand_raw(rig, hand_unknown_key(701), down);
        rig_wait(rig, down ? ticks : 1);
    }
}

static bool is_stepwise(Hand hand)
{
    return hand.method >= METHOD_SWITCHES;
}

static void hold_one_button(Hand hand, int ticks)
{
    for (int down = 1; down >= 0; down--) {
        if (hand.method == METHOD_ANY_BUTTON)
            hand_raw(hand.rig, hand_unknown_key(702), down);
        else
            panel_set(&hand.rig->panel, CONTROL_SERVICE, down);
        rig_wait(hand.rig, down ? ticks : 2);
    }
}

static void push(Hand hand, int dx, int dy)
{
    if (hand.method == METHOD_BALL) {
        hand.rig->panel.roll[0] = (Point){dx * STEP_COUNTS, dy * STEP_COUNTS};
        rig_wait(hand.rig, REST_TICKS);
    } else if (dx) {
        rig_press(hand.rig, dx > 0 ? CONTROL_P1_RIGHT : CONTROL_P1_LEFT);
    } else {
        rig_press(hand.rig, dy > 0 ? CONTROL_P1_DOWN : CONTROL_P1_UP);
    }
}

static void next(Hand hand)
{
    if (is_stepwise(hand))
        hold_one_button(hand, 2);
    else
        push(hand, 0, 1);
}

static void choose(Hand hand)
{
    if (hand.method == METHOD_FINGER)
        rig_tap(hand.rig, (Point){100, 100});
    else if (hand.method == METHOD_SWITCHES)
        rig_press(hand.rig, CONTROL_TEST);
    else if (is_stepwise(hand))
        hold_one_button(hand, LONG_PRESS_TICKS);
    else
        push(hand, 1, 0);
}

static Point cursor(Hand hand)
{
    return MENU_TOP(VIEW_OF(&hand.rig->cabinet))->cursor;
}

static void move_to_row(Hand hand, int row)
{
    for (int i = 0; i < PATIENCE && cursor(hand).y != row; i++)
        next(hand);
    assert_int_equal(cursor(hand).y, row);
}

static void tap_row(Hand hand, int row)
{
    Rows rows;
    rows_list(VIEW_OF(&hand.rig->cabinet), &rows);
    for (int i = 0; i < PATIENCE; i++) {
        RowsLayout layout = rows_layout(VIEW_OF(&hand.rig->cabinet), &rows);
        Rect bar = layout.scrollbar;
        if (row < layout.top || row >= layout.top + layout.visible) {
            rig_tap(hand.rig, (Point){bar.x + 5, row < layout.top ? bar.y : bar.y + bar.height});
            continue;
        }
        rig_tap(hand.rig, (Point){100, layout.list.y + (row - layout.top) * layout.row_height + 5});
        if (row == layout.cursor || !rows.items[row].adjust)
            return;
    }
    fail_msg("a finger cannot reach row %d", row);
}

void hand_choose_row(Hand hand, int row)
{
    if (hand.method == METHOD_FINGER) {
        tap_row(hand, row);
        return;
    }
    move_to_row(hand, row);
    choose(hand);
}

static int row_labelled(Hand hand, const char *label, Rows *rows)
{
    rows_list(VIEW_OF(&hand.rig->cabinet), rows);
    for (int i = 0; i < rows->count; i++) {
        if (strcmp(rows->items[i].label, label) == 0)
            return i;
    }
    return -1;
}

bool hand_finds(Hand hand, const char *label, Row *row)
{
    Rows rows;
    int index = row_labelled(hand, label, &rows);
    if (index >= 0 && row)
        *row = rows.items[index];
    return index >= 0;
}

void hand_choose(Hand hand, const char *labels)
{
    char path[200];
    snprintf(path, sizeof path, "%s", labels);
    for (char *rest = path, *label; (label = strsep(&rest, "/"));) {
        Rows rows;
        int row = row_labelled(hand, label, &rows);
        if (row < 0)
            fail_msg("%s has no row %s", MENU_TOP(VIEW_OF(&hand.rig->cabinet))->title, label);
        hand_choose_row(hand, row);
    }
}

static Point key_labelled(const Keypad *keypad, const char *label)
{
    for (int y = 0; y < MAX_KEY_ROWS; y++) {
        for (int x = 0; x < MAX_KEY_COLUMNS && keypad->keys[y][x]; x++) {
            if (strcmp(keypad_label(keypad->keys[y][x]).text, label) == 0)
                return (Point){x, y};
        }
    }
    fail_msg("there is no key %s", label);
    return (Point){0, 0};
}

void hand_press_key(Hand hand, const Keypad *keypad, const char *label)
{
    Point key = key_labelled(keypad, label);
    if (hand.method == METHOD_FINGER) {
        rig_tap(hand.rig, rect_centre(keypad_key_rect(VIEW_OF(&hand.rig->cabinet), keypad, key)));
        return;
    }
    move_to_row(hand, key.y);
    if (is_stepwise(hand)) {
        if (keypad->keys[1][0])
            choose(hand);
        for (int i = 0; i < PATIENCE && cursor(hand).x != key.x; i++)
            next(hand);
        choose(hand);
        return;
    }
    for (int i = 0; i < PATIENCE && (i == 0 || cursor(hand).x != key.x); i++)
        push(hand, 1, 0);
    rig_wait(hand.rig, KEY_REST_TICKS);
}

void hand_type(Hand hand, const Keypad *keypad, const char *letters)
{
    for (; *letters; letters++)
        hand_press_key(hand, keypad, (char[]){*letters, '\0'});
}

static int way_back(Hand hand)
{
    Rows rows;
    int row = row_labelled(hand, "No, go back", &rows);
    row = row < 0 ? row_labelled(hand, "Cancel the change", &rows) : row;
    return row < 0 ? rows.count - 1 : row;
}

void hand_leave(Hand hand)
{
    const Cabinet *cabinet = &hand.rig->cabinet;
    const Page *page = MENU_TOP(VIEW_OF(cabinet))->page;
    int depth = cabinet->operator_menu.depth;
    if (hand.method == METHOD_FINGER)
        rig_tap(hand.rig, rect_centre(page_frame_layout(VIEW_OF(cabinet)).back));
    else if (page->list)
        hand_choose_row(hand, way_back(hand));
    else if (page == &page_number)
        hand_press_key(hand, &page_number_keypad, "Done");
    else if (page->tick == text_editor_tick)
        hand_press_key(hand, PAGE_STATE(const TextEditor, VIEW_OF(cabinet))->keypad, "Cancel");
    else if ((page == &page_days || page == &page_busy_hours) && !is_stepwise(hand))
        next(hand);
    else if (page == &page_new_pin)
        hand_press_key(hand, &pin_keypad, "Cancel");
    for (int i = 0; i < 2 * PATIENCE && depth > 0 && MENU_TOP(VIEW_OF(cabinet))->page == page;
         i++) {
        if (page->watches_switches && (page != &page_switches || !is_stepwise(hand)))
            rig_wait(hand.rig, TICKS_PER_SECOND);
        else
            choose(hand);
    }
    rig_wait(hand.rig, cabinet->operator_menu.navigation.ignore_ticks);
    assert_int_equal(cabinet->screen, depth ? SCREEN_OPERATOR : SCREEN_ATTRACT);
    assert_int_equal(cabinet->operator_menu.depth, max_int(0, depth - 1));
}

Hand hand_in_menu(InputMethod method, const Settings *config)
{
    Hand hand = {rig_new(config), method};
    panel_set(&hand.rig->panel, CONTROL_TEST, true);
    rig_wait(hand.rig, 2);
    panel_set(&hand.rig->panel, CONTROL_TEST, method == METHOD_SERVICE);
    rig_wait(hand.rig, 2);
    assert_int_equal(hand.rig->cabinet.screen, SCREEN_OPERATOR);
    if (method == METHOD_ANY_BUTTON) {
        hand_hold_unknown_keys(hand.rig, ACCESS_HOLD_TICKS);
        hand_leave(hand);
    }
    return hand;
}
