#include "cabinet/operator/rows.h"

#include <stdio.h>

#include "base/variadic.h"
#include "cabinet/operator/icons.h"
#include "cabinet/operator/page_frame.h"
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

Row *rows_link(Rows *rows, const char *label, const Sprite *icon, const Page *page,
               const char *help)
{
    return rows_add(rows, label, (Row){.icon = icon, .opens = page, .help = help});
}

Row *rows_action(Rows *rows, const char *label, PageAction *choose, int argument, const char *help)
{
    return rows_add(rows, label, (Row){.choose = choose, .argument = argument, .help = help});
}

Row *rows_show(Rows *rows, const char *label, const char *help, const char *format, ...)
{
    Row row = {.help = help};
    PRINT_ARGUMENTS(row.value, sizeof row.value, format);
    return rows_add(rows, label, row);
}

void row_print(Row *row, const char *format, ...)
{
    PRINT_ARGUMENTS(row->value, sizeof row->value, format);
}

void rows_note(Rows *rows, Colour colour, const char *format, ...)
{
    PRINT_ARGUMENTS(rows->note, sizeof rows->note, format);
    rows->note_colour = colour;
}

static void go_back(PageContext *context, int)
{
    menu_back(context);
}

void rows_add_way_back(Rows *rows, const char *label, const char *help)
{
    rows_action(rows, label, go_back, 0, help);
}

void rows_add_no_and_yes(Rows *rows, const char *yes, PageAction *act, int argument)
{
    rows_add_way_back(rows, "No, go back", "Changes nothing.");
    rows_action(rows, yes, act, argument, "This happens at once.");
}

void rows_list(const PageView *view, Rows *rows)
{
    const OpenPage *top = MENU_TOP(view);
    *rows = (Rows){};
    top->page->list(view, top->argument, rows);
    if (!top->page->has_own_way_back)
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
    int height = page_frame_wrapped_height(area->width - 2 * NOTE_MARGIN, note) + 2 * NOTE_MARGIN;
    return rect_inset(take_top(area, min_int(height, area->height - SHORTEST_ROW)), NOTE_MARGIN);
}

RowsLayout rows_layout(const PageView *view, const Rows *rows)
{
    PageLayout page = page_frame_layout(view);
    RowsLayout layout = {.list = page.body, .two_lines = rows->long_values && page.narrow};
    Rect *list = &layout.list;
    if (rows->note[0])
        layout.note = take_note(list, rows->note);
    if (rows->headings[0])
        layout.headings = take_top(list, HEADINGS_HEIGHT);

    int one_line = rows->keeps_tall_rows ? TALLEST_ROW : SHORTEST_ROW;
    int shortest = layout.two_lines ? TWO_LINE_ROW : one_line;
    layout.visible = clamp_int(list->height / shortest, 1, rows->count);
    layout.row_height =
        min_int(list->height / layout.visible, page.narrow ? TALLEST_NARROW_ROW : TALLEST_ROW);
    if (layout.visible < rows->count) {
        list->width -= SCROLLBAR_WIDTH;
        layout.scrollbar = (Rect){list->x + list->width, list->y, SCROLLBAR_WIDTH, list->height};
    }
    list->height = layout.visible * layout.row_height;

    const OpenPage *top = MENU_TOP(view);
    layout.cursor = min_int(top->cursor.y, rows->count - 1);
    layout.top = clamp_int(top->first_row, layout.cursor - layout.visible + 1, layout.cursor);
    layout.top = clamp_int(layout.top, 0, rows->count - layout.visible);
    return layout;
}

static void move_to(PageContext *context, int row)
{
    if (row != MENU_TOP(context)->cursor.y)
        menu_sound(context, &sound_move);
    MENU_TOP(context)->cursor.y = row;
}

/* With only "next" and "choose", a row that just shows a figure is a short cut to the Back row. */
static void choose(PageContext *context, const Row *row)
{
    if (row->opens)
        menu_open(context, row->opens, row->argument);
    else if (row->choose)
        row->choose(context, row->argument);
    else if (row->adjust)
        row->adjust(context, row->argument, 1);
    else if (navigation_is_stepwise(&context->menu->navigation))
        menu_back(context);
}

/* Only a number, which has a page of its own as well, runs on while the stick is held. */
static void push_sideways(PageContext *context, const Row *row, const Gesture *gesture)
{
    if (gesture->repeats && !(row->adjust && row->opens))
        return;
    bool hurried = gesture->repeats > REPEATS_BEFORE_HURRYING &&
                   context->menu->navigation.method == METHOD_STICK;
    if (row->adjust)
        row->adjust(context, row->argument, gesture->push * (hurried ? HURRIED_STEPS : 1));
    else if (gesture->push > 0)
        choose(context, row);
    else if (context->menu->depth > 0)
        menu_back(context);
}

static void scroll_by_page(PageContext *context, const Rows *rows, const RowsLayout *layout,
                           int sign)
{
    int top = clamp_int(layout->top + sign * layout->visible, 0, rows->count - layout->visible);
    MENU_TOP(context)->first_row = top;
    move_to(context, clamp_int(layout->cursor, top, top + layout->visible - 1));
}

/* The first tap on a setting only shows its help. */
static void tap(PageContext *context, const Rows *rows, const RowsLayout *layout, Point at)
{
    if (layout->scrollbar.width && rect_contains(rect_inset(layout->scrollbar, -4), at)) {
        scroll_by_page(context, rows, layout, at.y < rect_centre(layout->scrollbar).y ? -1 : 1);
    } else if (rect_contains(layout->list, at)) {
        int index = layout->top + (at.y - layout->list.y) / layout->row_height;
        move_to(context, index);
        if (index == layout->cursor || !rows->items[index].adjust)
            choose(context, &rows->items[index]);
    }
}

void rows_tick(PageContext *context, const Gesture *gesture)
{
    if (!gesture->any && !gesture->next && !gesture->dx && !gesture->dy)
        return;
    Rows rows;
    rows_list(context->view, &rows);
    RowsLayout layout = rows_layout(context->view, &rows);
    MENU_TOP(context)->first_row = layout.top;
    int cursor = layout.cursor;
    if (gesture->tapped)
        tap(context, &rows, &layout, gesture->at);
    else if (gesture->next)
        move_to(context, (cursor + 1) % rows.count);
    else if (gesture->dy && gesture->repeats)
        move_to(context, clamp_int(cursor + gesture->dy, 0, rows.count - 1));
    else if (gesture->dy)
        move_to(context, wrap_int(cursor + gesture->dy, rows.count));
    else if (gesture->push)
        push_sideways(context, &rows.items[cursor], gesture);
    else if (gesture->choose)
        choose(context, &rows.items[cursor]);
    else if (gesture->back)
        menu_back(context);
}
