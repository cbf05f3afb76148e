#include "support/worlds.h"

constexpr int FAR_AWAY = 1 << 24;

void worlds_start(World *world, Difficulty difficulty)
{
    wizard_world_start(world, &(GameSetup){.players = 1, .difficulty = difficulty});
}

void worlds_start_empty(World *world)
{
    worlds_start(world, DIFFICULTY_NORMAL);
    world->course.next_obstacle.site.x = FAR_AWAY;
    world->course.next_pickup.box.x = FAR_AWAY;
}

/* Of the falling rocks, one that is aimed. */
static Obstacle first_of_kind(ObstacleKind kind)
{
    Course course;
    wizard_course_start(&course, NORMAL_RAMP);
    const Obstacle *next = &course.next_obstacle;
    for (int left = 1;
         next->kind != kind || (kind == OBSTACLE_FALLING_ROCK && !rock_is_aimed(next)); left++)
        wizard_course_advance(&course, left);
    return *next;
}

void worlds_stage(World *world, ObstacleKind kind)
{
    worlds_start_empty(world);
    Obstacle obstacle = first_of_kind(kind);
    obstacle.site.x = STAGED_COLUMN;
    obstacle.site.y = wizard_terrain_dunes(NORMAL_RAMP, STAGED_COLUMN) - obstacle.site.height;
    obstacle.box = obstacle.site;
    world->course.obstacles[world->course.obstacle_count++] = obstacle;
}

void worlds_offer(World *world, Power power)
{
    world->course.pickup = (Pickup){power, walker_box(&world->walker), false};
}

void worlds_run(World *world, int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++)
        wizard_rules_tick(world, (PlayerInput[MAX_PLAYERS]){input});
}

void worlds_play(World *world, WizardBot *bot, int distance)
{
    while (world->fate == FATE_ALIVE && world_distance(world) < distance)
        worlds_run(world, 1, bot ? wizard_bot_think(bot, world) : (PlayerInput){});
}

int worlds_events(const World *world, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < world->event_count; i++)
        count += world->events[i].kind == kind;
    return count;
}
