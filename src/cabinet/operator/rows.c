#include "cabinet/operator/rows.h"

#include <stdarg.h>
#include <stdio.h>

#include "cabinet/cabinet.h"
#include "cabinet/operator/chrome.h"
#include "cabinet/operator/icons.h"
#include "cabinet/sounds.h"

constexpr int SHORTEST_ROW = 13;
constexpr int TALLEST_ROW = 20;
constexpr int TALLEST_NARROW_ROW = 26;
constexpr int TWO_LINE_ROW = 24;
constexpr int NOTE_MARGIN = 5;
constexpr int HEADINGS_HEIGHT = 13;
constexpr int SCROLLBAR_WIDTH = 13;
constexpr int REPEATS_BEFORE_HURRYING = 10;
constexpr int HURRIED_STEPS = 5;

Row *rows_add(Rows *rows, const char *label, Row row)
{
    rows->count = min_int(rows->count + 1, MAX_ROWS);
    snprintf(row.label, sizeof row.label, "%s", label);
    rows->items[rows->count - 1] = row;
    return &rows->items[rows->count - 1];
}

void row_print(Row *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

void rows_note(Rows *rows, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rows->note, sizeof rows->note, format, arguments);
    va_end(arguments);
    rows->note_colour = colour;
}

static void go_back(Cabinet *cabinet, int)
{
    menu_back(cabinet);
}

void rows_add_way_back(Rows *rows, const char *label, const char *help)
{
    rows_add(rows, label, (Row){.help = help, .choose = go_back});
}

void rows_add_no_and_yes(Rows *rows, const char *yes, void (*act)(Cabinet *cabinet, int topic),
                         int topic)
{
    rows_add_way_back(rows, "No, go back", "Changes nothing.");
    rows_add(rows, yes, (Row){.help = "This happens at once.", .choose = act, .topic = topic});
}

void rows_list(const Cabinet *cabinet, Rows *rows)
{
    const Place *place = menu_view(cabinet);
    *rows = (Rows){};
    place->page->list(cabinet, place->topic, rows);
    if (!place->page->has_own_way_back)
        rows_add(rows, "Back",
                 (Row){.help = "Returns to the page before.",
                       .icon = rows->items[0].icon ? &icon_back : nullptr,
                       .choose = go_back});
}

static Rect take_top(Rect *area, int height)
{
    Rect top = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return top;
}

static Rect take_note(Rect *area, const char *note)
{
    int height = chrome_wrapped_height(area->width - 2 * NOTE_MARGIN, note) + 2 * NOTE_MARGIN;
    return rect_inset(take_top(area, min_int(height, area->height - SHORTEST_ROW)), NOTE_MARGIN);
}

RowsLayout rows_layout(const Cabinet *cabinet, const Rows *rows)
{
    PageLayout page = chrome_layout(cabinet);
    RowsLayout layout = {.list = page.body, .two_lines = rows->long_values && page.narrow};
    Rect *list = &layout.list;
    if (rows->note[0])
        layout.note = take_note(list, rows->note);
    if (rows->headings[0])
        layout.headings = take_top(list, HEADINGS_HEIGHT);

    int shortest = layout.two_lines ? TWO_LINE_ROW : SHORTEST_ROW;
    layout.visible = clamp_int(list->height / shortest, 1, rows->count);
    layout.row_height =
        min_int(list->height / layout.visible, page.narrow ? TALLEST_NARROW_ROW : TALLEST_ROW);
    if (layout.visible < rows->count) {
        list->width -= SCROLLBAR_WIDTH;
        layout.scrollbar = (Rect){list->x + list->width, list->y, SCROLLBAR_WIDTH, list->height};
    }
    list->height = layout.visible * layout.row_height;

    const Place *place = menu_view(cabinet);
    layout.cursor = min_int(place->cursor.y, rows->count - 1);
    layout.top = clamp_int(place->top, layout.cursor - layout.visible + 1, layout.cursor);
    layout.top = clamp_int(layout.top, 0, rows->count - layout.visible);
    return layout;
}

static void move_to(Cabinet *cabinet, int row)
{
    if (row != menu_place(cabinet)->cursor.y)
        cabinet_sound(cabinet, &sound_move);
    menu_place(cabinet)->cursor.y = row;
}

static void choose(Cabinet *cabinet, const Row *row)
{
    if (row->opens)
        menu_open(cabinet, row->opens, row->topic);
    else if (row->choose)
        row->choose(cabinet, row->topic);
    else if (row->adjust)
        row->adjust(cabinet, row->topic, 1);
}

/* Only a number, which has a page of its own as well, runs on while the stick is held. */
static void push_sideways(Cabinet *cabinet, const Row *row, const Gesture *gesture)
{
    if (gesture->repeats && !(row->adjust && row->opens))
        return;
    bool hurried =
        gesture->repeats > REPEATS_BEFORE_HURRYING && cabinet->staff.steering.means == MEANS_STICK;
    if (row->adjust)
        row->adjust(cabinet, row->topic, gesture->push * (hurried ? HURRIED_STEPS : 1));
    else if (gesture->push > 0)
        choose(cabinet, row);
    else if (cabinet->staff.menu.depth > 0)
        menu_back(cabinet);
}

static void scroll_by_page(Cabinet *cabinet, const Rows *rows, const RowsLayout *layout, int sign)
{
    int top = clamp_int(layout->top + sign * layout->visible, 0, rows->count - layout->visible);
    menu_place(cabinet)->top = top;
    move_to(cabinet, clamp_int(layout->cursor, top, top + layout->visible - 1));
}

/* The first tap on a setting only shows its help. */
static void tap(Cabinet *cabinet, const Rows *rows, const RowsLayout *layout, Point at)
{
    if (layout->scrollbar.width && rect_contains(rect_inset(layout->scrollbar, -4), at)) {
        scroll_by_page(cabinet, rows, layout, at.y < rect_centre(layout->scrollbar).y ? -1 : 1);
    } else if (rect_contains(layout->list, at)) {
        int index = layout->top + (at.y - layout->list.y) / layout->row_height;
        move_to(cabinet, index);
        if (index == layout->cursor || !rows->items[index].adjust)
            choose(cabinet, &rows->items[index]);
    }
}

void rows_tick(Cabinet *cabinet, const Gesture *gesture)
{
    if (!gesture->any && !gesture->next && !gesture->dx && !gesture->dy)
        return;
    Rows rows;
    rows_list(cabinet, &rows);
    RowsLayout layout = rows_layout(cabinet, &rows);
    menu_place(cabinet)->top = layout.top;
    int cursor = layout.cursor;
    if (gesture->tapped)
        tap(cabinet, &rows, &layout, gesture->at);
    else if (gesture->next)
        move_to(cabinet, (cursor + 1) % rows.count);
    else if (gesture->dy && gesture->repeats)
        move_to(cabinet, clamp_int(cursor + gesture->dy, 0, rows.count - 1));
    else if (gesture->dy)
        move_to(cabinet, wrap_int(cursor + gesture->dy, rows.count));
    else if (gesture->push)
        push_sideways(cabinet, &rows.items[cursor], gesture);
    else if (gesture->choose)
        choose(cabinet, &rows.items[cursor]);
    else if (gesture->back)
        menu_back(cabinet);
}
