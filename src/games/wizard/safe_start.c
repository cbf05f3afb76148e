#include "games/wizard/safe_start.h"

#include <string.h>

#include "games/wizard/hazards.h"
#include "games/wizard/rules.h"

constexpr int OBSTACLE_COLUMNS = 48; /* deaths this close together are at one obstacle */
constexpr int FAILURES_ALLOWED = 2;  /* after this many, the ghost does the work */
constexpr int RETRY_CELLS = 2000;    /* the least sand that a retry starts with */
constexpr int ABANDONED_TICKS = 60 * TICKS_PER_SECOND;

static_assert(TRAIL_STEPS * SCROLL_CELLS / SCROLL_STEPS < FIELD_WIDTH,
              "a checkpoint must hold every column that has scrolled away since");

static bool is_touched(const PlayerInput *input)
{
    return input->held || input->roll_x || input->roll_y;
}

static void remember(SafeStart *safe, Checkpoints *checkpoints, const World *world)
{
    safe->trail[world->steps % TRAIL_STEPS] =
        (TrailPoint){(int16_t)world_lag(world), (int16_t)fixed_floor(world->walker.feet)};
    if (world->steps % CHECKPOINT_STEPS == 0) {
        int number = world->steps / CHECKPOINT_STEPS;
        checkpoints->worlds[number % CHECKPOINTS] = *world;
        safe->oldest = max_int(safe->oldest, number - (CHECKPOINTS - 1));
    }
}

/* A wall takes two seconds to push the wizard off the screen, so that death goes further back. */
static void begin_rewind(SafeStart *safe, World *world)
{
    int least_steps = world->fate == FATE_LEFT_BEHIND ? TRAIL_STEPS : 3 * CHECKPOINT_STEPS / 2;
    bool again = safe->rewinds && world->walker.x <= safe->failed_at + OBSTACLE_COLUMNS;
    safe->failures = again ? safe->failures + 1 : 1;
    safe->failed_at = again ? max_int(safe->failed_at, world->walker.x) : world->walker.x;
    safe->resumed = max_int(safe->oldest, (world->steps - least_steps) / CHECKPOINT_STEPS);
    safe->rewinds++;
    safe->rewind_ticks = REWIND_TICKS;
    safe->undoing = false;
    world->fate = FATE_ALIVE;
    world->dead_ticks = 0;
    world->hint = (Hint){};
    wizard_world_report(world, EVENT_REWOUND, 0, walker_box(&world->walker));
}

/* Takes the world one tick's share of the way back. This is only for show: resume() is exact. */
static void run_back(const SafeStart *safe, const World *earlier, World *world)
{
    int ticks = safe->rewind_ticks;
    world->steps -= (world->steps - earlier->steps + ticks - 1) / ticks;
    world->bonus -= (world->bonus - earlier->bonus) / (uint32_t)ticks;
    for (int x = distance_after(world->steps); x < world_distance(world); x++)
        wizard_course_recall(&world->course, &earlier->course, x);
    field_scroll_back(&world->field, &earlier->field, distance_after(world->steps));
    TrailPoint was = safe->trail[world->steps % TRAIL_STEPS];
    world->walker =
        (Walker){.x = world_distance(world) + WALKER_HOME - was.lag, .feet = fixed_from(was.feet)};
    for (int i = 0; i < world->course.obstacle_count; i++) {
        Obstacle *obstacle = &world->course.obstacles[i];
        obstacle->buried = false;
        if (!obstacle->gone)
            wizard_hazard_place(world, obstacle);
    }
}

/* The players' brushes stay where their hands have put them. */
static void resume(SafeStart *safe, const World *earlier, World *world)
{
    Brush brushes[MAX_PLAYERS];
    memcpy(brushes, world->brushes, sizeof brushes);
    int players = world->players;
    *world = *earlier;
    memcpy(world->brushes, brushes, sizeof brushes);
    world->players = players;
    world->streak = 0;
    world->event_count = 0;
    world->tank = max_int(world->tank, fixed_from(RETRY_CELLS));
    wizard_ghost_start(&safe->ghost,
                       safe->failures >= FAILURES_ALLOWED ? GHOST_POURING : GHOST_SHOWING,
                       safe->failed_at + OBSTACLE_COLUMNS);
}

static void rewind_tick(SafeStart *safe, const Checkpoints *checkpoints, World *world,
                        const PlayerInput inputs[MAX_PLAYERS])
{
    const World *earlier = &checkpoints->worlds[safe->resumed % CHECKPOINTS];
    for (int player = 0; player < world->players; player++) {
        wizard_brush_move(&world->brushes[player], &inputs[player]);
        world->brushes[player].mode = BRUSH_IDLE;
    }
    run_back(safe, earlier, world);
    if (--safe->rewind_ticks == 0)
        resume(safe, earlier, world);
}

/* While the ghost pours, the players cannot, or they could spoil its work. */
static void play_tick(SafeStart *safe, World *world, const PlayerInput inputs[MAX_PLAYERS])
{
    constexpr uint8_t PAINTING = BUTTON_A | BUTTON_B | BUTTON_FINGER;
    PlayerInput allowed[MAX_PLAYERS] = {inputs[0], inputs[1]};
    wizard_ghost_tick(&safe->ghost, world);
    for (int player = 0; safe->ghost.mode == GHOST_POURING && player < MAX_PLAYERS; player++)
        allowed[player].held &= (uint8_t)~PAINTING;
    wizard_rules_tick(world, allowed);
}

void wizard_safe_start_tick(SafeStart *safe, Checkpoints *checkpoints, World *world,
                            const PlayerInput inputs[MAX_PLAYERS])
{
    bool touched = is_touched(&inputs[0]) || is_touched(&inputs[1]);
    safe->idle_ticks = touched ? 0 : min_int(safe->idle_ticks + 1, ABANDONED_TICKS);
    world->event_count = 0;
    if (safe->undoing && world->dead_ticks == REWIND_DELAY_TICKS)
        begin_rewind(safe, world);

    if (safe->rewind_ticks) {
        rewind_tick(safe, checkpoints, world, inputs);
    } else if (world->fate != FATE_ALIVE) {
        wizard_rules_tick(world, inputs);
    } else {
        if (safe->ticks_left)
            remember(safe, checkpoints, world);
        play_tick(safe, world, inputs);
        if (world->fate != FATE_ALIVE) {
            safe->undoing = safe->ticks_left && safe->idle_ticks < ABANDONED_TICKS;
            safe->ghost.mode = GHOST_ABSENT;
        }
    }
    safe->ticks_left -= safe->ticks_left > 0;
}

Hash wizard_safe_start_hash(const SafeStart *safe, Hash hash)
{
    const Ghost *ghost = &safe->ghost;
    return HASH_INTS(hash, safe->ticks_left, safe->idle_ticks, safe->undoing, safe->rewind_ticks,
                     safe->failures, safe->failed_at, ghost->mode, ghost->brush.fine.x,
                     ghost->brush.fine.y);
}
