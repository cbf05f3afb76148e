#include "games/wizard/world.h"

#include <string.h>

constexpr int CELLS_PER_POINT = 10;

static const struct {
    int ramp;
    int regain_rate; /* a long ramp is also a long drain on the tank */
    bool shielded;
} difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {28000, 4, true},
    [DIFFICULTY_NORMAL] = {20000, 1, false},
    [DIFFICULTY_HARD] = {13000, 1, false},
};

void wizard_world_start(World *world, const GameSetup *setup)
{
    memset(world, 0, sizeof *world);
    wizard_course_start(&world->course, difficulties[setup->difficulty].ramp);
    field_start(&world->field, COURSE_SEED);
    for (int x = 0; x < FIELD_WIDTH; x++)
        field_lay_rock(&world->field, x, course_column(&world->course, x).ground);
    world->walker.x = WALKER_HOME;
    world->walker.feet = fixed_from(course_column(&world->course, WALKER_HOME).ground);
    world->brushes[0] = wizard_brush_at((Point){240, 150});
    world->brushes[1] = wizard_brush_at((Point){300, 150});
    world->players = setup->players;
    world->tank = fixed_from(TANK_CELLS);
    world->regain_rate = difficulties[setup->difficulty].regain_rate;
    world->gusts.state = COURSE_SEED;
    world->shielded = difficulties[setup->difficulty].shielded;
}

void wizard_world_join(World *world, int newcomer)
{
    Brush first = world->brushes[0];
    world->brushes[newcomer] = world->brushes[1];
    world->brushes[!newcomer] = first;
    world->players = MAX_PLAYERS;
}

void wizard_world_award(World *world, Event event)
{
    world->bonus = score_add(world->bonus, event.points);
    if (world->event_count < MAX_EVENTS)
        world->events[world->event_count++] = event;
}

void wizard_world_report(World *world, EventKind kind, int detail, Rect where)
{
    wizard_world_award(world, (Event){.kind = kind, .detail = detail, .where = where});
}

void wizard_world_kill(World *world, Fate fate, ObstacleKind killer)
{
    if (world->fate != FATE_ALIVE)
        return;
    world->fate = fate;
    world->killer = killer;
    wizard_world_report(world, EVENT_DIED, (int)killer, walker_box(&world->walker));
}

uint32_t wizard_world_score(const World *world)
{
    return score_add(world->bonus, (uint32_t)world_distance(world) / CELLS_PER_POINT);
}

Hash wizard_world_hash(const World *world, Hash hash)
{
    hash = wizard_course_hash(&world->course, field_hash(&world->field, hash));
    for (int player = 0; player < world->players; player++) {
        const Brush *brush = &world->brushes[player];
        hash =
            HASH_INTS(hash, brush->fine.x, brush->fine.y, brush->stick_ticks, brush->finger_erases,
                      brush->mode, brush->last_aim.x, brush->last_aim.y, brush->guided);
    }
    return HASH_INTS(hash, world->walker.x, world->walker.feet, world->walker.fall, world->tank,
                     world->gusts.state, world->steps, world->shielded, world->slow_ticks,
                     world->near_miss_cooldown_ticks, world->bonus, world->streak, world->poured,
                     world->finales, world->fate, world->dead_ticks);
}
