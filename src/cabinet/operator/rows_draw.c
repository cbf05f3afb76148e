#include "cabinet/operator/icons.h"
#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/rows.h"

constexpr int PADDING = 5;
constexpr int GAP = 8;
constexpr int ARROW_WIDTH = 9;
constexpr int METER_HEIGHT = 7;
constexpr int LONGEST_METER = 90;
constexpr int SHORTEST_METER = 16;

/* What is the same for every row of a page. */
typedef struct {
    Canvas canvas;
    int ticks;
    bool two_lines;
    int icon_width, label_width;
    int arrow_width;
    int value_width, lifetime_width; /* 0 unless the page is a table */
} Columns;

static int width_of(const char *text)
{
    return text_width((TextStyle){}, text);
}

static Columns measure(const Rows *rows)
{
    Columns columns = {};
    for (int i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];
        if (row->icon)
            columns.icon_width = ICON_SIDE + PADDING;
        if (row->opens || row->adjust)
            columns.arrow_width = ARROW_WIDTH;
        if (row->has_meter)
            columns.label_width = max_int(columns.label_width, width_of(row->label));
        if (row->lifetime.text[0]) {
            columns.value_width = max_int(columns.value_width, width_of(row->value));
            columns.lifetime_width = max_int(columns.lifetime_width, width_of(row->lifetime.text));
        }
    }
    if (rows->headings[0]) {
        columns.value_width = max_int(columns.value_width, width_of(rows->headings[0]));
        columns.lifetime_width = max_int(columns.lifetime_width, width_of(rows->headings[1])) + GAP;
    }
    return columns;
}

static Rect take_right(Rect *area, int width)
{
    width = clamp_int(width, 0, area->width);
    area->width -= width;
    return (Rect){area->x + area->width, area->y, width, area->height};
}

static void draw_right(const Columns *columns, Rect box, Colour colour, const char *text)
{
    page_frame_text(columns->canvas, box, text_small(colour, ALIGN_RIGHT), text, columns->ticks);
}

static void draw_meter(const Columns *columns, Rect *area, int reserved, int per_cent)
{
    int width = min_int(area->width - reserved, LONGEST_METER);
    if (width < SHORTEST_METER)
        return;
    Rect box = take_right(area, width);
    theme_meter(columns->canvas, rect_centred_in(box, (Size){width, METER_HEIGHT}), per_cent, 100,
                THEME_EMBER);
}

/* Takes what it uses from the right of `area`, leaving at least `reserved` for the label. */
static void draw_value(const Columns *columns, Rect *area, int reserved, const Row *row,
                       bool chosen)
{
    if (row->lifetime.text[0])
        draw_right(columns, take_right(area, columns->lifetime_width), THEME_MUTED,
                   row->lifetime.text);
    int width = max_int(width_of(row->value), row->has_meter ? width_of("100%") : 0);
    width = row->lifetime.text[0] ? columns->value_width
                                  : min_int(width, area->width - reserved - ARROW_WIDTH);
    draw_right(columns, take_right(area, width), row->colour ? row->colour : THEME_SAND,
               row->value);
    Rect arrow = take_right(area, row->value[0] ? ARROW_WIDTH : 0);
    if (chosen && row->adjust)
        page_frame_text(columns->canvas, arrow, (TextStyle){.colour = THEME_GOLD}, "◀", 0);
    if (row->has_meter) {
        take_right(area, row->adjust ? PADDING : 0);
        draw_meter(columns, area, columns->two_lines ? 0 : columns->label_width + GAP, row->meter);
    }
}

static void draw_row(const Columns *columns, Rect rect, const Row *row, bool chosen)
{
    Canvas canvas = columns->canvas;
    if (chosen)
        page_frame_highlight(canvas, rect, columns->ticks);
    Rect area = {rect.x + PADDING, rect.y, rect.width - 2 * PADDING, rect.height};
    if (row->icon)
        sprite_draw(canvas, (Point){area.x, area.y + (area.height - ICON_SIDE) / 2}, row->icon,
                    (SpriteStyle){});
    area.x += columns->icon_width;
    area.width -= columns->icon_width;

    Rect arrow = take_right(&area, columns->arrow_width);
    if (row->adjust ? chosen : row->opens != nullptr)
        draw_right(columns, arrow, chosen ? THEME_GOLD : THEME_DUSK, "▶");
    int values_width = row->lifetime.text[0] ? columns->value_width + columns->lifetime_width
                                             : width_of(row->value);
    bool crowded = row->has_meter || width_of(row->label) + ARROW_WIDTH + values_width > area.width;
    if (columns->two_lines && row->value[0] && crowded) {
        Rect below = {area.x - ARROW_WIDTH, area.y + area.height / 2 - 1, area.width + ARROW_WIDTH,
                      area.height / 2};
        area = (Rect){area.x, area.y + 1, area.width, area.height / 2};
        draw_value(columns, &below, 0, row, chosen);
    } else {
        draw_value(columns, &area, width_of(row->label) + 2, row, chosen);
    }
    page_frame_text(canvas, area, (TextStyle){.colour = chosen ? THEME_GOLD : THEME_TEXT},
                    row->label, columns->ticks);
}

static void draw_headings(const Columns *columns, const RowsLayout *layout, const Rows *rows)
{
    Rect area = layout->headings;
    canvas_fill(columns->canvas, (Rect){area.x, area.y + area.height - 2, area.width, 1},
                THEME_DUSK);
    area.width = layout->list.width - PADDING;
    area.height -= 2;
    draw_right(columns, take_right(&area, columns->lifetime_width), THEME_MUTED, rows->headings[1]);
    draw_right(columns, area, THEME_SAND, rows->headings[0]);
}

static void draw_scrollbar(Canvas canvas, const RowsLayout *layout, int count)
{
    Rect bar = layout->scrollbar;
    int middle = rect_centre(bar).x + 1;
    TextStyle up = text_small(layout->top > 0 ? THEME_GOLD : THEME_DUSK, ALIGN_CENTRE);
    TextStyle down = up;
    down.colour = layout->top + layout->visible < count ? THEME_GOLD : THEME_DUSK;
    text_draw(canvas, (Point){middle, bar.y + 1}, up, "▲");
    text_draw(canvas, (Point){middle, bar.y + bar.height - SMALL_HEIGHT - 1}, down, "▼");
    Rect track = {middle - 1, bar.y + SMALL_LINE, 3, bar.height - 2 * SMALL_LINE};
    canvas_fill(canvas, track, THEME_INK);
    track.y += track.height * layout->top / count;
    track.height = track.height * layout->visible / count + 1;
    canvas_fill(canvas, track, THEME_MUTED);
}

void rows_draw(const PageView *view, Canvas canvas)
{
    Rows rows;
    rows_list(view, &rows);
    RowsLayout layout = rows_layout(view, &rows);
    Columns columns = measure(&rows);
    columns.canvas = canvas;
    columns.ticks = MENU_TOP(view)->ticks;
    columns.two_lines = layout.two_lines;

    const Row *chosen = &rows.items[layout.cursor];
    Rect lowest = layout.scrollbar.width ? layout.scrollbar : layout.list;
    page_frame_draw(view, canvas, lowest.y + lowest.height, chosen->help,
                    chosen->adjust ? navigation_adjust_hint(&view->menu->navigation) : nullptr);
    text_wrap(canvas, layout.note, (TextStyle){.colour = rows.note_colour}, rows.note);
    if (rows.headings[0])
        draw_headings(&columns, &layout, &rows);
    if (layout.scrollbar.width)
        draw_scrollbar(canvas, &layout, rows.count);
    Rect rect = {layout.list.x, layout.list.y, layout.list.width, layout.row_height};
    for (int i = layout.top; i < layout.top + layout.visible; i++, rect.y += rect.height) {
        if (i % 2)
            canvas_fill(canvas, rect, colour_mix(THEME_BOX, THEME_NIGHT, 130));
        draw_row(&columns, rect, &rows.items[i], i == layout.cursor);
    }
}
