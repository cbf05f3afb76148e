#include "cabinet/touch_calibration.h"

#include "base/maths.h"

/* Targets whose readings are closer than this were not both touched. */
constexpr int SHORTEST_SPAN = TOUCH_RANGE / 32;
/* A touch may stray across the line between two targets by this share of its length. */
constexpr int STRAY_DIVISOR = 3;

int touch_thousandths(int64_t position)
{
    int half = position < 0 ? -TOUCH_RANGE / 2 : TOUCH_RANGE / 2;
    return (int)((position * TOUCH_EDGE_SCALE + half) / TOUCH_RANGE);
}

static int between_edges(int reading, int first_edge, int last_edge)
{
    if (first_edge == last_edge)
        return reading;
    int offset = reading * TOUCH_EDGE_SCALE - first_edge * (TOUCH_RANGE - 1);
    return clamp_int(offset / (last_edge - first_edge), 0, TOUCH_RANGE - 1);
}

static Point swapped_if(bool swap, Point at)
{
    return swap ? (Point){at.y, at.x} : at;
}

Point touch_calibration_apply(const TouchCalibration *calibration, Point reading)
{
    Point at = swapped_if(calibration->swap_axes, reading);
    return (Point){between_edges(at.x, calibration->left, calibration->right),
                   between_edges(at.y, calibration->top, calibration->bottom)};
}

Point touch_on_canvas(const Viewport *viewport, Size canvas, Point touch)
{
    return viewport_to_canvas(viewport, canvas,
                              (Point){touch.x * viewport->pixels.width / TOUCH_RANGE,
                                      touch.y * viewport->pixels.height / TOUCH_RANGE});
}

/* The targets are the top left, top right and bottom right corners of a rectangle. */
Point touch_calibration_target(Size canvas, int target)
{
    Point margin = {canvas.width / 8, canvas.height / 8};
    return (Point){target > 0 ? canvas.width - 1 - margin.x : margin.x,
                   target > 1 ? canvas.height - 1 - margin.y : margin.y};
}

static int middle_of_cell(int cell, int cells, int start, int length, int screen_length)
{
    int64_t halves = (int64_t)2 * start * cells + (int64_t)(2 * cell + 1) * length;
    return (int)(halves * TOUCH_RANGE / ((int64_t)2 * cells * screen_length));
}

/* Gives the place of a target on the unturned screen, in the units of a touch. */
static Point target_on_screen(const Viewport *viewport, Size canvas, int target)
{
    Point at = touch_calibration_target(canvas, target);
    /* viewport_turn_back() swaps and then flips, so doing both in the other order undoes it. */
    bool swap = viewport->rotation % 180;
    Point cell = swapped_if(swap, viewport_turn_back(viewport, canvas, swapped_if(swap, at)));
    Size cells = viewport_turn(viewport, canvas);
    Rect area = viewport_target(viewport, canvas);
    return (Point){
        middle_of_cell(cell.x, cells.width, area.x, area.width, viewport->pixels.width),
        middle_of_cell(cell.y, cells.height, area.y, area.height, viewport->pixels.height)};
}

static Point difference(Point from, Point to)
{
    return (Point){to.x - from.x, to.y - from.y};
}

static bool runs_along_x(Point step)
{
    return abs(step.x) >= max_int(SHORTEST_SPAN, STRAY_DIVISOR * abs(step.y));
}

/* Extends the line through two touches to an edge of the screen. */
static int reading_at(int edge, int place, int reading, int place_step, int reading_step)
{
    return touch_thousandths(reading + (int64_t)(edge - place) * reading_step / place_step);
}

static bool is_edge(int edge)
{
    return edge >= MIN_TOUCH_EDGE && edge <= MAX_TOUCH_EDGE;
}

bool touch_calibration_solve(TouchCalibration *calibration, const Viewport *viewport, Size canvas,
                             const Point readings[TOUCH_TARGETS])
{
    /* From the middle target, one of the others lies across the screen and one down it. */
    int across = viewport->rotation % 180 ? 2 : 0, down = 2 - across;
    Point place = target_on_screen(viewport, canvas, 1);
    Point span = {target_on_screen(viewport, canvas, across).x - place.x,
                  target_on_screen(viewport, canvas, down).y - place.y};

    bool swap = !runs_along_x(difference(readings[1], readings[across]));
    Point reading = swapped_if(swap, readings[1]);
    Point step_across = difference(reading, swapped_if(swap, readings[across]));
    Point step_down = difference(reading, swapped_if(swap, readings[down]));
    if (!span.x || !span.y || !runs_along_x(step_across) ||
        !runs_along_x(swapped_if(true, step_down)))
        return false;

    TouchCalibration solved = {swap, reading_at(0, place.x, reading.x, span.x, step_across.x),
                               reading_at(TOUCH_RANGE, place.x, reading.x, span.x, step_across.x),
                               reading_at(0, place.y, reading.y, span.y, step_down.y),
                               reading_at(TOUCH_RANGE, place.y, reading.y, span.y, step_down.y)};
    if (!is_edge(solved.left) || !is_edge(solved.right) || !is_edge(solved.top) ||
        !is_edge(solved.bottom))
        return false;
    *calibration = solved;
    return true;
}
