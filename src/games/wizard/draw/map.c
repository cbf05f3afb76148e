#include "games/wizard/draw/layers.h"

#include "gfx/theme.h"

constexpr int COLUMNS_A_PIXEL = 2;
constexpr int ROWS_A_PIXEL = 4;

static Point map_point(const View *view, Canvas map, Point cell)
{
    return (Point){(cell.x - world_distance(view->world)) / COLUMNS_A_PIXEL,
                   max_int(2, map.height - (FIELD_HEIGHT - cell.y) / ROWS_A_PIXEL)};
}

static void draw_marker(const View *view, Canvas map, Point cell, Colour colour)
{
    Point at = map_point(view, map, cell);
    canvas_fill(map, (Rect){at.x - 1, at.y - 2, 3, 4}, colour);
}

static void draw_ground(const View *view, Canvas map)
{
    const World *world = view->world;
    for (int x = 0; x < map.width; x++) {
        int column = world_distance(world) + x * COLUMNS_A_PIXEL;
        int ground = course_column(&world->course, column).ground;
        int top = map_point(view, map, (Point){column, ground}).y;
        bool spike = course_spike(&world->course, column);
        canvas_column(map, x, top, map.height, spike ? THEME_TEXT : THEME_DUSK);
    }
}

void wizard_map_draw(const View *view, Rect box)
{
    const World *world = view->world;
    const Course *course = &world->course;
    Canvas map = canvas_part(view->canvas, box);
    canvas_fill(map, canvas_bounds(map), THEME_INK);
    canvas_fill(map,
                (Rect){-view->origin.x / COLUMNS_A_PIXEL, 0, view->canvas.width / COLUMNS_A_PIXEL,
                       map.height},
                THEME_NIGHT);
    draw_ground(view, map);
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (!obstacle->gone && !obstacle->buried)
            draw_marker(view, map, rect_centre(obstacle->box), THEME_DANGER);
    }
    if (!course->pickup.taken)
        draw_marker(view, map, rect_centre(course->pickup.box),
                    wizard_power_colours[course->pickup.power]);
    for (const Gem *gem = course->gems.slots; gem < course->gems.slots + MAX_GEMS; gem++) {
        if (gem->kind)
            draw_marker(view, map, rect_centre(gem->box), wizard_gem_colours[gem->kind]);
    }
    draw_marker(view, map, rect_centre(walker_box(&world->walker)), 0x4c84ff);
    for (int player = 0; player < world->players; player++) {
        Point cell = wizard_brush_cell(&world->brushes[player]);
        cell.x += world_distance(world);
        wizard_draw_ring(map, map_point(view, map, cell), 2, theme_player(player), OPAQUE);
    }
}
