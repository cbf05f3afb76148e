#include "games/wizard/world.h"

#include <string.h>

#include "games/wizard/hazards.h"
#include "games/wizard/powers.h"

constexpr int CELLS_PER_POINT = 10;
constexpr int STEPS_PER_CELL_REGAINED = 4;

static const struct {
    int ramp;
    int regain_rate; /* a long ramp is also a long drain on the tank */
    bool shielded;
} difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {28000, 4, true},
    [DIFFICULTY_NORMAL] = {20000, 1, false},
    [DIFFICULTY_HARD] = {13000, 1, false},
};

void world_start(World *world, const GameSetup *setup)
{
    memset(world, 0, sizeof *world);
    course_start(&world->course, difficulties[setup->difficulty].ramp);
    dunes_start(&world->dunes, COURSE_SEED);
    for (int x = 0; x < DUNES_WIDTH; x++)
        dunes_lay_rock(&world->dunes, x, course_column(&world->course, x).ground);
    world->walker.x = WALKER_HOME;
    world->walker.feet = fixed_from(course_column(&world->course, WALKER_HOME).ground);
    world->brushes[0] = brush_at((Point){240, 150});
    world->brushes[1] = brush_at((Point){300, 150});
    world->players = setup->players;
    world->tank = fixed_from(TANK_CELLS);
    world->regain_rate = difficulties[setup->difficulty].regain_rate;
    world->gusts.state = COURSE_SEED;
    world->shielded = difficulties[setup->difficulty].shielded;
}

void world_join(World *world, int newcomer)
{
    Brush first = world->brushes[0];
    world->brushes[newcomer] = world->brushes[1];
    world->brushes[!newcomer] = first;
    world->players = MAX_PLAYERS;
}

void world_report(World *world, EventKind kind, int detail, Rect where)
{
    if (world->event_count < MAX_EVENTS)
        world->events[world->event_count++] = (Event){kind, detail, where};
}

void world_kill(World *world, Fate fate, ObstacleKind killer)
{
    if (world->fate != FATE_ALIVE)
        return;
    world->fate = fate;
    world->killer = killer;
    world_report(world, EVENT_DIED, (int)killer, walker_box(&world->walker));
}

static void use_brush(World *world, int player, const PlayerInput *input)
{
    Brush *brush = &world->brushes[player];
    int changed = brush_tick(brush, input, &world->dunes, &world->tank);
    Rect where = rect_inset((Rect){brush->last_dab.x, brush->last_dab.y, 1, 1}, -BRUSH_RADIUS);
    if (input->pressed & BUTTON_SWITCH)
        world_report(world, EVENT_SWITCHED, player, where);
    if (brush->mode == BRUSH_CONJURING && world->tank < FIXED_ONE)
        world_report(world, EVENT_RAN_DRY, player, where);
    else if (changed)
        world_report(world, brush->mode == BRUSH_ERASING ? EVENT_ERASED : EVENT_CONJURED, player,
                     where);
}

/* Returns how many columns went by. */
static int scroll(World *world)
{
    int columns = ++world->steps * SCROLL_CELLS / SCROLL_STEPS - world_distance(world);
    for (int i = 0; i < columns; i++) {
        int left = world_distance(world);
        dunes_scroll(&world->dunes, course_column(&world->course, left + DUNES_WIDTH));
        course_advance(&world->course, left + 1);
    }
    return columns;
}

static void walk(World *world, int columns)
{
    Walker before = world->walker;
    bool regaining = world_lag(world) > columns && world->steps % STEPS_PER_CELL_REGAINED == 0;
    walker_move(&world->walker, &world->dunes, columns + regaining);

    Rect box = walker_box(&world->walker);
    if (world->walker.blocked && !before.blocked)
        world_report(world, EVENT_BUMPED, 0, box);
    if (before.fall > FIXED(2.5) && !world->walker.fall)
        world_report(world, EVENT_LANDED, 0, box);
    if (box.y + box.height > CHASM_FLOOR_ROW + 2)
        world_kill(world, FATE_KILLED, OBSTACLE_PIT);
    if (box.x + box.width <= world_distance(world))
        world_kill(world, FATE_LEFT_BEHIND, OBSTACLE_KINDS);
}

static void step(World *world)
{
    int columns = scroll(world);
    hazards_move(world);
    dunes_step(&world->dunes);
    walk(world, columns);
    hazards_strike(world);
    powers_collect(world);
}

void world_tick(World *world, const PlayerInput inputs[MAX_PLAYERS])
{
    world->event_count = 0;
    if (world->fate != FATE_ALIVE) {
        world->dead_ticks = min_int(world->dead_ticks + 1, ENDING_TICKS);
        dunes_step(&world->dunes);
        return;
    }
    tank_regain(&world->tank, world->regain_rate);
    for (int player = 0; player < world->players; player++)
        use_brush(world, player, &inputs[player]);
    if (world->near_miss_cooldown_ticks > 0)
        world->near_miss_cooldown_ticks--;
    if (world->slow_ticks > 0 && --world->slow_ticks == 0)
        world_report(world, EVENT_TIME_RESUMED, 0, walker_box(&world->walker));
    if (world->slow_ticks % 2 == 0)
        step(world);
}

uint32_t world_score(const World *world)
{
    return score_add(world->bonus, (uint32_t)world_distance(world) / CELLS_PER_POINT);
}

Hash world_hash(const World *world, Hash hash)
{
    hash = course_hash(&world->course, dunes_hash(&world->dunes, hash));
    for (int player = 0; player < world->players; player++) {
        const Brush *brush = &world->brushes[player];
        hash = HASH_INTS(hash, brush->fine.x, brush->fine.y, brush->stick_ticks,
                         brush->finger_erases, brush->mode);
    }
    return HASH_INTS(hash, world->walker.x, world->walker.feet, world->walker.fall, world->tank,
                     world->gusts.state, world->steps, world->shielded, world->slow_ticks,
                     world->near_miss_cooldown_ticks, world->bonus, world->fate, world->dead_ticks);
}
