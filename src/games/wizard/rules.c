#include "games/wizard/rules.h"

#include "games/wizard/hazards.h"
#include "games/wizard/hints.h"
#include "games/wizard/powers.h"
#include "games/wizard/rewards.h"

constexpr int STEPS_PER_CELL_REGAINED = 4;
constexpr int STUMBLE_CELLS = 12; /* a wall that pushes the wizard further ends his streak */

static void use_brush(World *world, int player, const PlayerInput *input)
{
    Brush *brush = &world->brushes[player];
    PlayerInput guided = wizard_hint_guide(world, brush, *input);
    int changed = wizard_brush_tick(brush, &guided, &world->field, &world->tank);

    Rect where = rect_inset((Rect){brush->last_dab.x, brush->last_dab.y, 1, 1}, -BRUSH_RADIUS);
    if (brush->mode == BRUSH_CONJURING)
        world->poured += changed;
    if (input->pressed & BUTTON_SWITCH)
        wizard_world_report(world, EVENT_SWITCHED, player, where);
    if (brush->mode == BRUSH_CONJURING && world->tank < FIXED_ONE)
        wizard_world_report(world, EVENT_RAN_DRY, player, where);
    else if (changed)
        wizard_world_report(world, brush->mode == BRUSH_ERASING ? EVENT_ERASED : EVENT_CONJURED,
                            player, where);
}

/* Returns how many columns went by. */
static int scroll(World *world)
{
    int columns = distance_after(++world->steps) - world_distance(world);
    for (int i = 0; i < columns; i++) {
        int left = world_distance(world);
        field_scroll(&world->field, course_column(&world->course, left + FIELD_WIDTH));
        for (int y = wizard_gems_mound_top(&world->course.gems, left + FIELD_WIDTH);
             y < FIELD_HEIGHT; y++)
            field_put(&world->field, left + FIELD_WIDTH, y, FIELD_SAND);
        wizard_course_advance(&world->course, left + 1);
    }
    return columns;
}

static void walk(World *world, int columns)
{
    Walker before = world->walker;
    bool regaining = world_lag(world) > columns && world->steps % STEPS_PER_CELL_REGAINED == 0;
    wizard_walker_move(&world->walker, &world->field, columns + regaining);

    Rect box = walker_box(&world->walker);
    if (world->walker.blocked && !before.blocked)
        wizard_world_report(world, EVENT_BUMPED, 0, box);
    if (world->walker.blocked && world_lag(world) > STUMBLE_CELLS)
        wizard_rewards_break_streak(world);
    if (before.fall > FIXED(2.5) && !world->walker.fall)
        wizard_world_report(world, EVENT_LANDED, 0, box);

    if (box.x + box.width <= world_distance(world))
        wizard_world_kill(world, FATE_LEFT_BEHIND, OBSTACLE_KINDS);
}

static void step(World *world)
{
    int columns = scroll(world);
    wizard_hazards_move(world);
    field_step(&world->field);
    walk(world, columns);
    wizard_hazards_strike(world);
    wizard_powers_collect(world);
    wizard_rewards_collect(world);
}

void wizard_rules_tick(World *world, const PlayerInput inputs[MAX_PLAYERS])
{
    world->event_count = 0;
    if (world->fate != FATE_ALIVE) {
        world->dead_ticks = min_int(world->dead_ticks + 1, ENDING_TICKS);
        field_step(&world->field);
        return;
    }
    wizard_tank_regain(&world->tank, world->regain_rate);
    for (int player = 0; player < world->players; player++)
        use_brush(world, player, &inputs[player]);
    if (world->near_miss_cooldown_ticks > 0)
        world->near_miss_cooldown_ticks--;
    if (world->slow_ticks == 1)
        wizard_world_report(world, EVENT_TIME_RESUMED, 0, walker_box(&world->walker));
    world->slow_ticks -= world->slow_ticks > 0;
    if (world->slow_ticks % 2 == 0)
        step(world);
    if (world->fate == FATE_ALIVE)
        world->hint = wizard_hint_for(world);
}
