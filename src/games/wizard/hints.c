#include "games/wizard/hints.h"

constexpr int SPOT_SIDE = 24;
constexpr int POURING_HEIGHT = 14; /* of a spot's centre, above what is to be covered */

static Hint hint_at(HintKind kind, Point centre)
{
    return (Hint){kind, {centre.x - SPOT_SIDE / 2, centre.y - SPOT_SIDE / 2, SPOT_SIDE, SPOT_SIDE}};
}

static Hint obstacle_hint(const Obstacle *obstacle)
{
    Point centre = rect_centre(obstacle->box);
    if (obstacle->kind <= OBSTACLE_CACTUS && !obstacle->buried)
        return hint_at(HINT_BURY, (Point){centre.x, obstacle->box.y - POURING_HEIGHT});
    if (obstacle->kind == OBSTACLE_FALLING_ROCK && centre.y > 0 && rock_is_high(obstacle))
        return hint_at(HINT_CATCH, centre);
    return (Hint){};
}

static Hint nearest_obstacle_hint(const World *world)
{
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *obstacle = &world->course.obstacles[i];
        Hint hint = obstacle_hint(obstacle);
        if (hint.kind && !obstacle->gone && obstacle->box.x > world->walker.x)
            return hint;
    }
    return (Hint){};
}

static int rise_at(const World *world, int x)
{
    return course_column(&world->course, x - 1).ground - course_column(&world->course, x).ground;
}

/* Finds the first wall, or far side of a hole, that sand does not yet reach the top of. */
static Hint nearest_cliff_hint(const World *world, int end)
{
    constexpr int STEEP = 2;
    for (int x = world->walker.x + WALKER_WIDTH; x < end; x++) {
        if (rise_at(world, x) <= WALKER_CLIMB)
            continue;
        while (rise_at(world, x + 1) > STEEP)
            x++;
        int top = course_column(&world->course, x).ground;
        if (!field_is_at_rest(&world->field, x - 1, top + STEEP))
            return hint_at(course_spike(&world->course, x) ? HINT_RAMP : HINT_FILL,
                           (Point){x - 1 - BRUSH_RADIUS, top - POURING_HEIGHT});
    }
    return (Hint){};
}

/* Erasing is needed so seldom that it is pointed out in every stage. */
Hint wizard_hint_for(const World *world)
{
    Rect body = walker_box(&world->walker);
    if (wizard_walker_is_wedged(&world->walker, &world->field))
        return hint_at(HINT_FREE, (Point){body.x + body.width + 2, body.y + body.height});
    if (stage_number(world_stage(world)) > 0)
        return (Hint){};
    if (world->walker.blocked)
        return hint_at(HINT_LIFT, (Point){body.x, body.y - BRUSH_RADIUS});
    int end = world_distance(world) + FIELD_WIDTH - SPOT_SIDE / 2;
    Hint hint = nearest_obstacle_hint(world);
    if (!hint.kind || rect_centre(hint.spot).x >= end)
        return nearest_cliff_hint(world, end);
    Hint cliff = nearest_cliff_hint(world, hint.spot.x);
    return cliff.kind ? cliff : hint;
}

/* A hand that only follows the ground, or trembles, counts as resting. */
static bool hand_is_resting(const Brush *brush, const PlayerInput *input)
{
    constexpr int MOST_MOVEMENT = 3 * ROLL_PER_CELL / 2;
    Brush moved = input->aiming ? wizard_brush_at(brush->last_aim) : *brush;
    Point from = moved.fine;
    wizard_brush_move(&moved, input);
    return !(input->pressed & BUTTON_FINGER) && abs(moved.fine.x - from.x) <= MOST_MOVEMENT &&
           abs(moved.fine.y - from.y) <= MOST_MOVEMENT;
}

PlayerInput wizard_hint_guide(const World *world, Brush *brush, PlayerInput input)
{
    constexpr int PULL = 3; /* cells a tick, which is also how far outside the spot it reaches */
    Rect spot = world->hint.spot;
    spot.x -= world_distance(world);
    Point cell = wizard_brush_cell(brush);
    bool was_guided = brush->guided;
    brush->guided = world->hint.kind && rect_contains(rect_inset(spot, -PULL), cell) &&
                    wizard_brush_mode_for(brush, input.held) == hint_mode(world->hint.kind) &&
                    hand_is_resting(brush, &input);
    if (input.aiming)
        brush->last_aim = (Point){input.aim_x, input.aim_y};
    if (brush->guided) {
        input.aiming = true;
        input.aim_x = (int16_t)clamp_int(rect_centre(spot).x, cell.x - PULL, cell.x + PULL);
        input.aim_y = (int16_t)clamp_int(rect_centre(spot).y, cell.y - PULL, cell.y + PULL);
    } else if (was_guided && input.aiming) {
        /* The brush jumps back to the finger as if for a fresh touch, painting nothing between. */
        input.pressed |= BUTTON_FINGER;
    }
    return input;
}
