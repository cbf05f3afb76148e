#include "games/wizard/plan.h"

#include "games/wizard/hazards.h"

constexpr int SPARE_CELLS = 1;
constexpr int MOVER_SPARE_CELLS = 3;
constexpr int LAVA_SPARE_CELLS = 3;

/* Holds rows for each column from the wizard's own to the last that the player looks at. */
typedef struct {
    int left, count;
    int surface[FIELD_WIDTH]; /* once the sand has slumped */
    int rock[FIELD_WIDTH];
    int lowest[FIELD_WIDTH], highest[FIELD_WIDTH]; /* where his feet may be */
} HeightMap;

/* Rock that is too low to walk under counts as ground, and so does a ledge that he is to be on. */
static void map_column(HeightMap *map, const World *world, int i, Rect ledge)
{
    int x = map->left + i;
    FieldColumn column = course_column(&world->course, x);
    if (x >= ledge.x && x < ledge.x + ledge.width)
        column = (FieldColumn){.ground = column.roof};
    int rock = column.ground;
    int surface = rock;
    for (int y = rock - 1; y >= max_int(column.eaves, surface - WALKER_HEIGHT); y--) {
        FieldCell cell = field_at(&world->field, x, y);
        if (cell == FIELD_ROCK)
            rock = surface = y;
        else if (cell == FIELD_SAND && y == surface - 1)
            surface = y;
    }
    map->rock[i] = rock;
    map->surface[i] = surface;
    map->lowest[i] = FIELD_HEIGHT;
    map->highest[i] = column.eaves + WALKER_HEIGHT;
}

/* Returns the ledge that the wizard is on or can still be got on to, if any. */
static Rect ledge_to_take(const World *world, Perception perception)
{
    Rect ledge = wizard_mesa_near(world->walker.x).ledge;
    bool is_high_enough = fixed_floor(world->walker.feet) <=
                          ledge.y + WALKER_CLIMB + max_int(0, ledge.x - world->walker.x);
    return is_high_enough &&
                   (perception.wants_high_gems || world->walker.x + 2 * WALKER_HEIGHT > ledge.x)
               ? ledge
               : (Rect){};
}

static void slump(HeightMap *map, int i, int neighbour)
{
    map->surface[i] = min_int(map->rock[i], max_int(map->surface[i], map->surface[neighbour] - 1));
}

static void keep_feet_between(HeightMap *map, int x, int width, int highest, int lowest)
{
    int end = min_int(x + width - map->left, map->count);
    for (int i = max_int(0, x - map->left); i < end; i++) {
        map->lowest[i] = min_int(map->lowest[i], lowest);
        map->highest[i] = max_int(map->highest[i], highest);
    }
}

/* Returns where the wizard's first column will be, if nothing stops him. */
static int walker_column_after(const World *world, int steps)
{
    return world->walker.x + steps * SCROLL_CELLS / SCROLL_STEPS +
           min_int(world_lag(world), steps / 4);
}

/* Marks the columns that the wizard will be crossing while a moving hazard passes under him. */
static void map_mover(HeightMap *map, const World *world, const Obstacle *mover, int spare)
{
    int steps_ahead = map->count * SCROLL_STEPS / SCROLL_CELLS;
    for (int steps = 0; steps < steps_ahead; steps++) {
        int his = walker_column_after(world, steps);
        int its = wizard_hazard_column(mover, world->steps + steps);
        if (its + mover->box.width < his)
            return;
        if (its > his + WALKER_WIDTH + 1)
            continue;
        int top = mover->kind == OBSTACLE_BOULDER
                      ? wizard_hazard_rolling_row(&world->course, mover, its)
                      : mover->box.y;
        keep_feet_between(map, his + WALKER_WIDTH - 2, 2, 0, top - spare);
    }
}

/* Returns the error in judging an obstacle's height. Small errors are the most common. */
static int misjudgement(Perception perception, const Obstacle *obstacle)
{
    Rng rng = {hash_noise(perception.seed + (uint32_t)obstacle->site.x)};
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += rng_between(&rng, -perception.error_cells, perception.error_cells);
    return sum / 4;
}

/* Nobody overlooks the first obstacles, which hints point out, or one that is very near. */
static bool is_overlooked(Perception perception, const World *world, const Obstacle *obstacle)
{
    constexpr int PLAIN_COLUMNS = 24;
    constexpr int FIRST_OBSTACLES_DISTANCE = 1500;
    Fixed clutter = 2 * wizard_terrain_difficulty(world->course.ramp, obstacle->site.x);
    Rng rng = {hash_noise(perception.seed - (uint32_t)obstacle->site.x)};
    return world_distance(world) > FIRST_OBSTACLES_DISTANCE &&
           obstacle->site.x > world->walker.x + PLAIN_COLUMNS &&
           rng_chance(&rng, fixed_mul(perception.lapse_per_cent, clutter));
}

static void map_obstacle(HeightMap *map, const World *world, const Obstacle *obstacle,
                         Perception perception)
{
    Rect site = obstacle->site;
    int spare = SPARE_CELLS - misjudgement(perception, obstacle);
    int top = site.y - spare;
    switch (obstacle->kind) {
    case OBSTACLE_SCORPION:
    case OBSTACLE_SNAKE:
    case OBSTACLE_CACTUS:
        keep_feet_between(map, site.x, site.width, 0, top);
        break;
    case OBSTACLE_PIT:
        keep_feet_between(map, site.x, site.width, 0, pit_lava(obstacle).y - LAVA_SPARE_CELLS);
        break;
    case OBSTACLE_GATE:
        keep_feet_between(map, site.x, site.width,
                          obstacle_lintel(obstacle) + WALKER_HEIGHT + SPARE_CELLS, top);
        break;
    case OBSTACLE_BOULDER:
    case OBSTACLE_DEVIL:
        map_mover(map, world, obstacle, spare + MOVER_SPARE_CELLS);
        break;
    default: /* the rest show in the lie of the land */
        break;
    }
}

static void reach_up_to(HeightMap *map, Rect box)
{
    keep_feet_between(map, rect_centre(box).x, 1, 0,
                      box.y + box.height + WALKER_HEIGHT - 1 - SPARE_CELLS);
}

static void map_rewards(HeightMap *map, const World *world, Perception perception)
{
    if (!world->course.pickup.taken && !perception.ignores_power_ups)
        reach_up_to(map, world->course.pickup.box);
    for (int i = 0; i < MAX_GEMS; i++) {
        const Gem *gem = &world->course.gems.slots[i];
        if (gem->kind == GEM_HIGH && perception.wants_high_gems)
            reach_up_to(map, gem->box);
        if (gem->kind == GEM_BURIED && perception.wants_buried_gems)
            keep_feet_between(map, rect_centre(gem->box).x, 1, gem->box.y + 1 + SPARE_CELLS,
                              FIELD_HEIGHT);
    }
}

static void map_screen(HeightMap *map, const World *world, Perception perception)
{
    map->left = max_int(world->walker.x, world_distance(world));
    map->count = min_int(perception.reach, world_distance(world) + FIELD_WIDTH - map->left);
    Rect ledge = ledge_to_take(world, perception);
    for (int i = 0; i < map->count; i++)
        map_column(map, world, i, ledge);
    for (int i = 1; i < map->count; i++)
        slump(map, i, i - 1);
    for (int i = map->count - 2; i >= 0; i--)
        slump(map, i, i + 1);

    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *obstacle = &world->course.obstacles[i];
        if (obstacle->announced && !obstacle->gone && !is_overlooked(perception, world, obstacle))
            map_obstacle(map, world, obstacle, perception);
    }
    map_rewards(map, world, perception);
}

static Job job_at(const HeightMap *map, BrushMode mode, int i, int row)
{
    return (Job){.mode = mode, .top = {map->left + i, row}};
}

/* Returns the highest column under the wizard when his front is in that one. */
static int highest_column(const HeightMap *map, int front)
{
    int highest = front;
    for (int i = front - 1; i > front - WALKER_WIDTH; i--) {
        if (map->surface[i] < map->surface[highest])
            highest = i;
    }
    return highest;
}

/* Returns the job, if any, that the wizard needs with his feet and front at that place. */
static Job check_stance(const HeightMap *map, int front, int feet)
{
    int under = highest_column(map, front);
    for (int i = front - WALKER_WIDTH + 1; i <= front; i++) {
        if (feet > map->lowest[i])
            return job_at(map, BRUSH_CONJURING, min_int(i + 2, map->count - 1), map->lowest[i] - 2);
        if (feet < map->highest[i] && map->surface[under] < map->rock[under])
            return job_at(map, BRUSH_ERASING, under, map->highest[i] + 1);
    }
    return (Job){BRUSH_IDLE};
}

/* A ramp goes to the top of the whole cliff, however many ledges it has. */
static Job ramp_job(const HeightMap *map, int front)
{
    int top = front;
    while (top + 1 < map->count && map->surface[top] - map->surface[top + 1] > 2)
        top++;
    Job job = job_at(map, BRUSH_CONJURING, front - 1, map->surface[top] + WALKER_CLIMB - 3);
    job.against_wall = true;
    return job;
}

static Fixed ground_under(const HeightMap *map, int front)
{
    return fixed_from(map->surface[highest_column(map, front)]);
}

static Job first_trouble(const HeightMap *map, Walker walker)
{
    walker.feet = min_int(walker.feet, ground_under(map, WALKER_WIDTH - 1));
    for (int front = WALKER_WIDTH; front < map->count; front++) {
        if (fixed_floor(walker.feet) - map->surface[front] > WALKER_CLIMB)
            return ramp_job(map, front);

        walker.fall = min_int(walker.fall + WALKER_GRAVITY, WALKER_TOP_SPEED);
        walker.feet += walker.fall;
        if (walker.feet >= ground_under(map, front))
            walker = (Walker){.feet = ground_under(map, front)};
        Job job = check_stance(map, front, fixed_floor(walker.feet));
        if (job.mode != BRUSH_IDLE)
            return job;
    }
    return (Job){BRUSH_IDLE};
}

/* Counts the sand over a column's surface that is still falling or sliding. */
static int sand_above(const World *world, int x, int surface)
{
    constexpr int HIGHEST_POUR = 44;
    int count = 0;
    for (int y = surface - HIGHEST_POUR; y < surface; y++)
        count += field_at(&world->field, x, y) == FIELD_SAND;
    return count;
}

/* Imagines one side of a heap finished, and returns how much more sand that takes. */
static int heap_slope(HeightMap *map, const World *world, int i, int row, int direction)
{
    int cells = 0;
    for (; i >= 0 && i < map->count && row < map->surface[i]; i += direction, row++) {
        cells += map->surface[i] - row - sand_above(world, map->left + i, map->surface[i]);
        map->surface[i] = row;
    }
    return cells;
}

static int heap_up(HeightMap *map, const World *world, Point top)
{
    int i = top.x - map->left;
    return heap_slope(map, world, i - 1, top.y + 1, -1) + heap_slope(map, world, i, top.y, 1);
}

static Plan plan_path(const World *world, Perception perception)
{
    constexpr int MOST_HEAPS_IMAGINED = 8;
    HeightMap map = {};
    map_screen(&map, world, perception);
    Plan plan = {};
    for (int i = 0, count = 0; i < MOST_HEAPS_IMAGINED && count < PLANNED_JOBS; i++) {
        Job job = first_trouble(&map, world->walker);
        if (job.mode != BRUSH_CONJURING) {
            plan.jobs[count] = job;
            break;
        }
        job.cells = heap_up(&map, world, job.top);
        if (job.cells > 0)
            plan.jobs[count++] = job;
    }
    return plan;
}

/* A dab on a rock while it is still high saves the ramp that it would need on the ground. */
static Job catching_job(const World *world, Perception perception)
{
    constexpr int HIGHEST_ROW = 24;
    constexpr int LEAST_HEIGHT = 56;
    constexpr int MOST_HEIGHT = 135;
    constexpr int DAB_CELLS = 10;
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *rock = &world->course.obstacles[i];
        if (rock->kind != OBSTACLE_FALLING_ROCK || rock->gone ||
            !(perception.catches_every_rock || rock_is_aimed(rock)))
            continue;
        Point at = rect_centre(rock->box);
        at.y += fixed_mul(perception.delay_ticks, rock->speed) + BRUSH_RADIUS;
        if (at.y > max_int(HIGHEST_ROW, obstacle_ground(rock) - MOST_HEIGHT) &&
            at.y < obstacle_ground(rock) - LEAST_HEIGHT &&
            at.x < world->walker.x + perception.reach)
            return (Job){
                .mode = BRUSH_CONJURING, .top = at, .in_mid_air = true, .cells = DAB_CELLS};
    }
    return (Job){BRUSH_IDLE};
}

Plan wizard_plan_jobs(const World *world, Perception perception)
{
    constexpr int PRESSING_COLUMNS = 70;
    Rect body = walker_box(&world->walker);
    if (wizard_walker_is_wedged(&world->walker, &world->field))
        return (Plan){
            {{.mode = BRUSH_ERASING, .top = {body.x + body.width + 2, body.y + body.height + 2}}}};
    Plan plan = plan_path(world, perception);
    Job catch = catching_job(world, perception);
    bool pressed =
        plan.jobs[0].mode != BRUSH_IDLE && plan.jobs[0].top.x < body.x + PRESSING_COLUMNS;
    return catch.mode == BRUSH_IDLE || pressed ? plan : (Plan){{catch, plan.jobs[0]}};
}
