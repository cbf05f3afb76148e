/* Marks are few, and lie along rows, since the screen is rewritten only where a row changes. */
#include "games/wizard/draw/layers.h"

#include "games/wizard/draw/sprites.h"

/* Each tile of rock has one mark. */
constexpr int TILE_WIDTH = 72;
constexpr int TILE_HEIGHT = 11;
constexpr int HIGHEST_ROW = 110;

static bool is_deep_rock(const View *view, int x, int y)
{
    int left = world_distance(view->world);
    int column = clamp_int(x, left, left + FIELD_WIDTH - 1);
    return y > course_column(&view->world->course, column).ground + 5;
}

/* No hole in the ground is narrower than the step. */
static bool is_deep_span(const View *view, Point from, int length)
{
    constexpr int STEP = 7;
    for (int x = from.x; x < from.x + length + STEP; x += STEP) {
        if (!is_deep_rock(view, x, from.y))
            return false;
    }
    return true;
}

/* The rock is one colour along a row, so a dash needs only one blend. */
static void draw_dash(const View *view, Point cell, int length, Colour colour, int amount)
{
    Rect dash = rect_intersection(view_rect(view, (Rect){cell.x, cell.y, length, 1}),
                                  canvas_bounds(view->canvas));
    if (dash.width && dash.height)
        view_fill_span(view->canvas, dash.y, dash.x, dash.x + dash.width,
                       colour_mix(canvas_row(view->canvas, dash.y)[dash.x], colour,
                                  amount * view->presence / OPAQUE));
}

/* A block of masonry has a joint down one side, and a lit edge along its top. */
static void draw_block(const View *view, Point corner)
{
    if (is_deep_rock(view, corner.x, corner.y))
        canvas_tint(view->canvas, view_rect(view, (Rect){corner.x, corner.y, 1, TILE_HEIGHT}), 0,
                    view->presence / 2);
    for (int half = 0; half < 2; half++) {
        Point from = {corner.x + half * TILE_WIDTH / 2, corner.y};
        if (is_deep_span(view, from, TILE_WIDTH / 2))
            draw_dash(view, from, TILE_WIDTH / 2, 0, OPAQUE / 2);
    }
}

static void draw_mark(const View *view, Point corner, uint32_t noise)
{
    Point at = {corner.x + (int)(noise % TILE_WIDTH), corner.y + (int)(noise >> 8) % TILE_HEIGHT};
    int length = 3 + (int)(noise >> 16) % 8;
    GroundMarks marks = view->place->marks;
    if (!is_deep_span(view, at, 3 * length))
        return;
    if (marks == MARKS_PEBBLES) {
        draw_dash(view, at, length, 0xffe0b0, 54);
        draw_dash(view, (Point){at.x + 1, at.y + 1}, length, 0, 70);
    } else if (marks == MARKS_GLINTS) {
        draw_dash(view, at, 2 * length, view->light.of[LIGHT_BEAM], 70);
        draw_dash(view, (Point){at.x + length / 2, at.y}, 2, 0xffffff, 220);
    } else {
        draw_dash(view, at, 2 * length, 0xff5018, 220);
        draw_dash(view, (Point){at.x + length, at.y + 1}, 2 * length, 0xffa030, 220);
    }
}

static void draw_relics(const View *view, int first, int end_row)
{
    constexpr int SPACING = 230;
    constexpr int TIER = 44;
    for (int y = 170; y < end_row + TIER / 2; y += TIER) {
        for (int i = first / SPACING; i <= (first + view->canvas.width) / SPACING; i++) {
            uint32_t noise = hash_noise_at(i, y);
            const Sprite *relic = &wizard_relics[(noise >> 8) % RELIC_KINDS];
            Point at = {i * SPACING + (int)(noise % (SPACING - 30)), y - relic->height};
            if (is_deep_span(view, at, relic->width))
                wizard_draw_silhouette(view->canvas, view_point(view, at.x + relic->width / 2, y),
                                       relic, colour_shade(view->light.of[LIGHT_ROCK], 24), false);
        }
    }
}

void wizard_ground_marks_draw(const View *view)
{
    int first = world_distance(view->world) - view->origin.x;
    int end_row = view->canvas.height - view->origin.y;
    for (int row = HIGHEST_ROW / TILE_HEIGHT; row * TILE_HEIGHT < end_row; row++) {
        for (int column = first / TILE_WIDTH - 1; column * TILE_WIDTH < first + view->canvas.width;
             column++) {
            Point corner = {column * TILE_WIDTH + row % 2 * TILE_WIDTH / 2, row * TILE_HEIGHT};
            if (view->place->marks == MARKS_MASONRY)
                draw_block(view, corner);
            else
                draw_mark(view, corner, hash_noise_at(column, row));
        }
    }
    draw_relics(view, first, end_row);
}
