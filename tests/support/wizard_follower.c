#include "support/wizard_follower.h"

#include "games/wizard/draw/layout.h"
#include "games/wizard/hints.h"
#include "support/worlds.h"

constexpr int GLANCE_TICKS = 5; /* over which it judges how the spot is moving */
constexpr int MOST_SLIP = 8;

static void choose_errors(WizardFollower *follower)
{
    follower->delay_ticks = rng_between(&follower->rng, 18, 36);
    follower->slip.x = rng_between(&follower->rng, -MOST_SLIP, MOST_SLIP);
    follower->slip.y = rng_between(&follower->rng, -MOST_SLIP, MOST_SLIP);
}

WizardFollower wizard_follower_start(FollowerControl control, int picture_width, uint32_t seed)
{
    WizardFollower follower = {
        .control = control, .picture_width = picture_width, .rng = {hash_noise(seed)}};
    choose_errors(&follower);
    return follower;
}

static void look(WizardFollower *follower, const World *world)
{
    int end = wizard_layout_first_column(world, follower->picture_width) + follower->picture_width;
    Hint hint = world->hint;
    hint.spot.x -= world_distance(world);
    follower->seen[++follower->ticks % FOLLOWER_MEMORY] = hint.spot.x < end ? hint : (Hint){};
}

static Hint recall(const WizardFollower *follower, int ticks_ago)
{
    return follower->seen[wrap_int(follower->ticks - ticks_ago, FOLLOWER_MEMORY)];
}

/* Like an eye that follows a moving thing, it allows for the movement that it has seen. */
static bool find_target(const WizardFollower *follower, Point *target)
{
    Hint late = recall(follower, follower->delay_ticks);
    Hint earlier = recall(follower, follower->delay_ticks + GLANCE_TICKS);
    Point now = rect_centre(late.spot);
    Point then = rect_centre(earlier.spot);
    *target =
        (Point){now.x + follower->slip.x + (now.x - then.x) * follower->delay_ticks / GLANCE_TICKS,
                now.y + follower->slip.y + (now.y - then.y) * follower->delay_ticks / GLANCE_TICKS};
    return late.kind && late.kind == earlier.kind && rect_overlaps(late.spot, earlier.spot);
}

static PlayerInput move_towards(const WizardFollower *follower, Point cursor, Point target)
{
    constexpr int FASTEST_ROLL = 4;
    constexpr int NEAR_ENOUGH = 3;
    Point gap = {target.x - cursor.x, target.y - cursor.y};
    if (follower->control == FOLLOWER_FINGER)
        return (PlayerInput){
            .aiming = true, .aim_x = (int16_t)target.x, .aim_y = (int16_t)target.y};
    if (follower->control == FOLLOWER_BALL)
        return (PlayerInput){
            .roll_x = (int16_t)(clamp_int(gap.x / NEAR_ENOUGH, -FASTEST_ROLL, FASTEST_ROLL) *
                                ROLL_PER_CELL),
            .roll_y = (int16_t)(clamp_int(gap.y / NEAR_ENOUGH, -FASTEST_ROLL, FASTEST_ROLL) *
                                ROLL_PER_CELL)};
    return (PlayerInput){.held = (gap.x < -NEAR_ENOUGH ? BUTTON_LEFT : 0) |
                                 (gap.x > NEAR_ENOUGH ? BUTTON_RIGHT : 0) |
                                 (gap.y < -NEAR_ENOUGH ? BUTTON_UP : 0) |
                                 (gap.y > NEAR_ENOUGH ? BUTTON_DOWN : 0)};
}

static uint8_t button_for(const WizardFollower *follower, const Brush *brush)
{
    bool erase = hint_mode(recall(follower, follower->delay_ticks).kind) == BRUSH_ERASING;
    if (follower->control != FOLLOWER_FINGER)
        return erase ? BUTTON_B : BUTTON_A;
    return erase == brush->finger_erases ? BUTTON_FINGER : BUTTON_SWITCH;
}

PlayerInput wizard_follower_think(WizardFollower *follower, const World *world)
{
    constexpr int POURING_RANGE = 12;
    const Brush *brush = &world->brushes[0];
    look(follower, world);
    PlayerInput input = {};
    Point target;
    bool was_obeying = follower->obeying;
    follower->obeying = find_target(follower, &target);
    if (follower->obeying) {
        Point cursor = wizard_brush_cell(brush);
        input = move_towards(follower, cursor, target);
        if (input.aiming ||
            max_int(abs(target.x - cursor.x), abs(target.y - cursor.y)) <= POURING_RANGE)
            input.held |= button_for(follower, brush);
    } else if (was_obeying) {
        choose_errors(follower);
    }
    input.pressed = input.held & ~follower->held;
    follower->held = input.held;
    return input;
}

int wizard_follower_obstacles_passed(WizardFollower follower, int most)
{
    static World world;
    worlds_start(&world, DIFFICULTY_NORMAL);
    int passed = 0;
    for (int behind = 0; passed < most && world.fate == FATE_ALIVE;) {
        worlds_run(&world, 1, wizard_follower_think(&follower, &world));
        for (int i = 0; i < world.course.obstacle_count; i++) {
            Rect site = world.course.obstacles[i].site;
            if (site.x > behind && world.walker.x > site.x + site.width) {
                behind = site.x;
                passed++;
            }
        }
    }
    return passed;
}
