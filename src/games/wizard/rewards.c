#include "games/wizard/rewards.h"

static const int gem_points[GEM_KINDS] = {[GEM_ROW] = 25, [GEM_HIGH] = 75, [GEM_BURIED] = 100};

static void lengthen_streak(World *world)
{
    if (world_multiplier(world) < TOP_MULTIPLIER && ++world->streak % STREAK_PER_LEVEL == 0)
        wizard_world_report(world, EVENT_MULTIPLIER_ROSE, world_multiplier(world),
                            walker_box(&world->walker));
}

void wizard_rewards_break_streak(World *world)
{
    if (world_multiplier(world) > 1)
        wizard_world_report(world, EVENT_MULTIPLIER_LOST, 0, walker_box(&world->walker));
    world->streak = 0;
}

static void collect_gems(World *world)
{
    Rect body = walker_box(&world->walker);
    for (int i = 0; i < MAX_GEMS; i++) {
        Gem *gem = &world->course.gems.slots[i];
        if (!gem->kind || !rect_overlaps(gem->box, body))
            continue;
        int points = gem_points[gem->kind] * world_multiplier(world);
        wizard_world_award(world, (Event){EVENT_GEM, gem->kind, gem->box, (uint32_t)points});
        gem->kind = GEM_NONE;
        lengthen_streak(world);
    }
}

static void count_obstacles_passed(World *world)
{
    for (int i = 0; i < world->course.obstacle_count; i++) {
        Obstacle *obstacle = &world->course.obstacles[i];
        if (obstacle->passed || world->walker.x < obstacle->site.x + obstacle->site.width)
            continue;
        obstacle->passed = true;
        if (world->poured <= THRIFTY_CELLS)
            lengthen_streak(world);
        world->poured = 0;
    }
}

static void greet_finale(World *world)
{
    WizardStage stage = world_stage(world);
    if (stage.kind != STAGE_FINALE || world->finales > stage.journey)
        return;
    world->finales++;
    wizard_tank_add(&world->tank, TANK_CELLS);
    wizard_world_award(world, (Event){EVENT_FINALE, 0, walker_box(&world->walker), FINALE_POINTS});
}

void wizard_rewards_collect(World *world)
{
    if (world->fate != FATE_ALIVE)
        return;
    collect_gems(world);
    count_obstacles_passed(world);
    greet_finale(world);
}
