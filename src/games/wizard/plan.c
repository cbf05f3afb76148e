#include "games/wizard/plan.h"

#include "games/wizard/hazards.h"

constexpr int SPARE_CELLS = 1;
constexpr int MOVER_SPARE_CELLS = 3;
constexpr int LAVA_SPARE_CELLS = 3;

/* Rows, for each column from the wizard's own to the last that the eye attends to. */
typedef struct {
    int left, count;
    int surface[DUNES_WIDTH]; /* once the sand has slumped */
    int rock[DUNES_WIDTH];
    int lowest[DUNES_WIDTH], highest[DUNES_WIDTH]; /* where his feet may be */
} Survey;

/* Rock that is too low to walk under counts as ground. */
static void survey_column(Survey *survey, const World *world, int i)
{
    int x = survey->left + i;
    DunesColumn column = course_column(&world->course, x);
    int rock = column.ground;
    int surface = rock;
    for (int y = rock - 1; y >= max_int(column.eaves, surface - WALKER_HEIGHT); y--) {
        DunesCell cell = dunes_at(&world->dunes, x, y);
        if (cell == DUNES_ROCK)
            rock = surface = y;
        else if (cell == DUNES_SAND && y == surface - 1)
            surface = y;
    }
    survey->rock[i] = rock;
    survey->surface[i] = surface;
    survey->lowest[i] =
        column.ground > CHASM_FLOOR_ROW ? CHASM_FLOOR_ROW - LAVA_SPARE_CELLS : DUNES_HEIGHT;
    survey->highest[i] = column.eaves + WALKER_HEIGHT;
}

static void slump(Survey *survey, int i, int neighbour)
{
    survey->surface[i] =
        min_int(survey->rock[i], max_int(survey->surface[i], survey->surface[neighbour] - 1));
}

static void keep_feet_between(Survey *survey, int x, int width, int highest, int lowest)
{
    int end = min_int(x + width - survey->left, survey->count);
    for (int i = max_int(0, x - survey->left); i < end; i++) {
        survey->lowest[i] = min_int(survey->lowest[i], lowest);
        survey->highest[i] = max_int(survey->highest[i], highest);
    }
}

/* Where the wizard's first column will be, if nothing stops him. */
static int walker_column_after(const World *world, int steps)
{
    return world->walker.x + steps * SCROLL_CELLS / SCROLL_STEPS +
           min_int(world_lag(world), steps / 4);
}

/* Marks the columns that he will be crossing while it passes under him. */
static void survey_mover(Survey *survey, const World *world, const Obstacle *mover, int spare)
{
    int steps_ahead = survey->count * SCROLL_STEPS / SCROLL_CELLS;
    for (int steps = 0; steps < steps_ahead; steps++) {
        int his = walker_column_after(world, steps);
        int its = hazard_column(mover, world->steps + steps);
        if (its + mover->box.width < his)
            return;
        if (its > his + WALKER_WIDTH + 1)
            continue;
        int top = mover->kind == OBSTACLE_BOULDER ? hazard_rolling_row(&world->course, mover, its)
                                                  : mover->box.y;
        keep_feet_between(survey, his + WALKER_WIDTH - 2, 2, 0, top - spare);
    }
}

/* Small errors are common, and large ones rare. */
static int misjudgement(Eye eye, const Obstacle *obstacle)
{
    Rng rng = {hash_noise(eye.seed + (uint32_t)obstacle->site.x)};
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += rng_between(&rng, -eye.error_cells, eye.error_cells);
    return sum / 4;
}

/* The hints point out the first ones, and any is plain when he is almost on it. */
static bool is_overlooked(Eye eye, const World *world, const Obstacle *obstacle)
{
    constexpr int PLAIN_COLUMNS = 24;
    Fixed clutter = 2 * terrain_difficulty(world->course.ramp, obstacle->site.x);
    Rng rng = {hash_noise(eye.seed - (uint32_t)obstacle->site.x)};
    return world_distance(world) > HINTS_UNTIL_DISTANCE &&
           obstacle->site.x > world->walker.x + PLAIN_COLUMNS &&
           rng_chance(&rng, fixed_mul(eye.lapse_per_cent, clutter));
}

static void survey_obstacle(Survey *survey, const World *world, const Obstacle *obstacle, Eye eye)
{
    Rect site = obstacle->site;
    int spare = SPARE_CELLS - misjudgement(eye, obstacle);
    int top = site.y - spare;
    switch (obstacle->kind) {
    case OBSTACLE_SCORPION:
    case OBSTACLE_SNAKE:
    case OBSTACLE_CACTUS:
        keep_feet_between(survey, site.x, site.width, 0, top);
        break;
    case OBSTACLE_GATE:
        keep_feet_between(survey, site.x, site.width,
                          obstacle_lintel(obstacle) + WALKER_HEIGHT + SPARE_CELLS, top);
        break;
    case OBSTACLE_BOULDER:
    case OBSTACLE_DEVIL:
        survey_mover(survey, world, obstacle, spare + MOVER_SPARE_CELLS);
        break;
    default: /* the rest show in the lie of the land */
        break;
    }
}

static void survey_screen(Survey *survey, const World *world, Eye eye)
{
    survey->left = max_int(world->walker.x, world_distance(world));
    survey->count = min_int(eye.reach, world_distance(world) + DUNES_WIDTH - survey->left);
    for (int i = 0; i < survey->count; i++)
        survey_column(survey, world, i);
    for (int i = 1; i < survey->count; i++)
        slump(survey, i, i - 1);
    for (int i = survey->count - 2; i >= 0; i--)
        slump(survey, i, i + 1);

    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *obstacle = &world->course.obstacles[i];
        if (obstacle->announced && !obstacle->gone && !is_overlooked(eye, world, obstacle))
            survey_obstacle(survey, world, obstacle, eye);
    }
    Rect prize = world->course.pickup.box;
    if (!world->course.pickup.taken)
        keep_feet_between(survey, rect_centre(prize).x, 1, 0,
                          prize.y + prize.height + WALKER_HEIGHT - 1 - SPARE_CELLS);
}

static Job job_at(const Survey *survey, BrushMode mode, int i, int row)
{
    return (Job){.mode = mode, .top = {survey->left + i, row}};
}

/* Of those under him when his front is in that one. */
static int highest_column(const Survey *survey, int front)
{
    int highest = front;
    for (int i = front - 1; i > front - WALKER_WIDTH; i--) {
        if (survey->surface[i] < survey->surface[highest])
            highest = i;
    }
    return highest;
}

/* The trouble, if any, with his feet at that row and his front in column `front`. */
static Job check_stance(const Survey *survey, int front, int feet)
{
    int under = highest_column(survey, front);
    for (int i = front - WALKER_WIDTH + 1; i <= front; i++) {
        if (feet > survey->lowest[i])
            return job_at(survey, BRUSH_CONJURING, min_int(i + 2, survey->count - 1),
                          survey->lowest[i] - 2);
        if (feet < survey->highest[i] && survey->surface[under] < survey->rock[under])
            return job_at(survey, BRUSH_ERASING, under, survey->highest[i] + 1);
    }
    return (Job){BRUSH_IDLE};
}

/* Up to the top of the whole cliff, however many ledges it has. */
static Job ramp_job(const Survey *survey, int front)
{
    int top = front;
    while (top + 1 < survey->count && survey->surface[top] - survey->surface[top + 1] > 2)
        top++;
    Job job = job_at(survey, BRUSH_CONJURING, front - 1, survey->surface[top] + WALKER_CLIMB - 3);
    job.against_wall = true;
    return job;
}

static Fixed ground_under(const Survey *survey, int front)
{
    return fixed_from(survey->surface[highest_column(survey, front)]);
}

static Job first_trouble(const Survey *survey, Walker walker)
{
    walker.feet = min_int(walker.feet, ground_under(survey, WALKER_WIDTH - 1));
    for (int front = WALKER_WIDTH; front < survey->count; front++) {
        if (fixed_floor(walker.feet) - survey->surface[front] > WALKER_CLIMB)
            return ramp_job(survey, front);

        walker.fall = min_int(walker.fall + WALKER_GRAVITY, WALKER_TOP_SPEED);
        walker.feet += walker.fall;
        if (walker.feet >= ground_under(survey, front))
            walker = (Walker){.feet = ground_under(survey, front)};
        Job job = check_stance(survey, front, fixed_floor(walker.feet));
        if (job.mode != BRUSH_IDLE)
            return job;
    }
    return (Job){BRUSH_IDLE};
}

/* Counts sand that is still falling or slumping too. */
static int sand_above(const World *world, int x, int surface)
{
    constexpr int HIGHEST_POUR = 44;
    int count = 0;
    for (int y = surface - HIGHEST_POUR; y < surface; y++)
        count += dunes_at(&world->dunes, x, y) == DUNES_SAND;
    return count;
}

/* Imagines one side of a heap finished, and returns how much more sand that takes. */
static int heap_slope(Survey *survey, const World *world, int i, int row, int direction)
{
    int cells = 0;
    for (; i >= 0 && i < survey->count && row < survey->surface[i]; i += direction, row++) {
        cells += survey->surface[i] - row - sand_above(world, survey->left + i, survey->surface[i]);
        survey->surface[i] = row;
    }
    return cells;
}

static int heap_up(Survey *survey, const World *world, Point top)
{
    int i = top.x - survey->left;
    return heap_slope(survey, world, i - 1, top.y + 1, -1) + heap_slope(survey, world, i, top.y, 1);
}

static Plan plan_path(const World *world, Eye eye)
{
    constexpr int MOST_HEAPS_IMAGINED = 8;
    Survey survey = {};
    survey_screen(&survey, world, eye);
    Plan plan = {};
    for (int i = 0, count = 0; i < MOST_HEAPS_IMAGINED && count < PLANNED_JOBS; i++) {
        Job job = first_trouble(&survey, world->walker);
        if (job.mode != BRUSH_CONJURING) {
            plan.jobs[count] = job;
            break;
        }
        job.cells = heap_up(&survey, world, job.top);
        if (job.cells > 0)
            plan.jobs[count++] = job;
    }
    return plan;
}

/* A dab on a rock while it is still high saves the ramp that it would need on the ground. */
static Job catching_job(const World *world, Eye eye)
{
    constexpr int HIGHEST_ROW = 50;
    constexpr int LEAST_HEIGHT = 56;
    constexpr int DAB_CELLS = 10;
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *rock = &world->course.obstacles[i];
        if (rock->kind != OBSTACLE_FALLING_ROCK || rock->gone ||
            !(eye.catches_every_rock || rock_is_aimed(rock)))
            continue;
        Point at = rect_centre(rock->box);
        at.y += fixed_mul(eye.delay_ticks, rock->speed) + BRUSH_RADIUS;
        if (at.y > HIGHEST_ROW && at.y < obstacle_ground(rock) - LEAST_HEIGHT &&
            at.x < world->walker.x + eye.reach)
            return (Job){.mode = BRUSH_CONJURING, .top = at, .cells = DAB_CELLS};
    }
    return (Job){BRUSH_IDLE};
}

Plan plan_jobs(const World *world, Eye eye)
{
    constexpr int PRESSING_COLUMNS = 70;
    Rect body = walker_box(&world->walker);
    if (walker_is_wedged(&world->walker, &world->dunes))
        return (Plan){
            {{.mode = BRUSH_ERASING, .top = {body.x + body.width + 2, body.y + body.height + 2}}}};
    Plan plan = plan_path(world, eye);
    Job catch = catching_job(world, eye);
    bool pressed =
        plan.jobs[0].mode != BRUSH_IDLE && plan.jobs[0].top.x < body.x + PRESSING_COLUMNS;
    return catch.mode == BRUSH_IDLE || pressed ? plan : (Plan){{catch, plan.jobs[0]}};
}
