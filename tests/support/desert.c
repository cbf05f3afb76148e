#include "support/desert.h"

enum { FAR_AWAY = 1 << 24 };

void desert_start(World *world, Difficulty difficulty)
{
    world_start(world, &(GameSetup){.players = 1, .difficulty = difficulty});
}

void desert_start_empty(World *world)
{
    desert_start(world, DIFFICULTY_NORMAL);
    world->course.next_obstacle.site.x = FAR_AWAY;
    world->course.next_pickup.box.x = FAR_AWAY;
}

/* Of the falling rocks, one that is aimed. */
static Obstacle first_of_kind(ObstacleKind kind)
{
    Course course;
    course_start(&course, NORMAL_RAMP);
    const Obstacle *next = &course.next_obstacle;
    for (int left = 1;
         next->kind != kind || (kind == OBSTACLE_FALLING_ROCK && !rock_is_aimed(next)); left++)
        course_advance(&course, left);
    return *next;
}

void desert_stage(World *world, ObstacleKind kind)
{
    desert_start_empty(world);
    Obstacle obstacle = first_of_kind(kind);
    obstacle.site.x = STAGED_COLUMN;
    obstacle.site.y = terrain_dunes(NORMAL_RAMP, STAGED_COLUMN) - obstacle.site.height;
    obstacle.box = obstacle.site;
    world->course.obstacles[world->course.obstacle_count++] = obstacle;
}

void desert_offer(World *world, Power power)
{
    world->course.pickup = (Pickup){power, walker_box(&world->walker), false};
}

void desert_run(World *world, int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++)
        world_tick(world, (PlayerInput[MAX_PLAYERS]){input});
}

void desert_play(World *world, WizardBot *bot, int distance)
{
    while (world->fate == FATE_ALIVE && world_distance(world) < distance)
        desert_run(world, 1, bot ? wizard_bot_think(bot, world) : (PlayerInput){0});
}

int desert_events(const World *world, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < world->event_count; i++)
        count += world->events[i].kind == kind;
    return count;
}

void dunes_fill(Dunes *dunes, Rect rect, DunesCell cell)
{
    for (int i = 0; i < rect.width * rect.height; i++)
        dunes_put(dunes, rect.x + i % rect.width, rect.y + i / rect.width, cell);
}

void dunes_heap(Dunes *dunes, Point peak)
{
    for (int down = 0; peak.y + down < DUNES_HEIGHT; down++)
        dunes_fill(dunes, (Rect){peak.x - down, peak.y + down, 2 * down + 1, 1}, DUNES_SAND);
}

int dunes_count(const Dunes *dunes, Rect rect, DunesCell cell)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++)
        count += dunes_at(dunes, rect.x + i % rect.width, rect.y + i / rect.width) == cell;
    return count;
}

int dunes_count_sand(const Dunes *dunes)
{
    return dunes_count(dunes, (Rect){dunes->left, 0, DUNES_WIDTH, DUNES_HEIGHT}, DUNES_SAND);
}
