#include "games/wizard/hazards.h"

#include "games/wizard/rewards.h"

constexpr int NEAR_MISS_CELLS = 12;
constexpr int NEAR_MISS_COOLDOWN_TICKS = 30;
constexpr int GATE_SHUT_STEPS_AWAY = 160;
constexpr int GATE_CLOSING_STEPS = 40;
constexpr int ROOF_CELLS = 12; /* fewer grains than this do not stop a rock */
constexpr int GRAINS_SCATTERED = 2;

int wizard_hazard_steps_away(const Obstacle *obstacle, int steps)
{
    int distance = obstacle->site.x - obstacle->lead - WALKER_HOME - WALKER_WIDTH;
    return distance * SCROLL_STEPS / SCROLL_CELLS - steps;
}

int wizard_hazard_column(const Obstacle *obstacle, int steps)
{
    if (obstacle->kind == OBSTACLE_BOULDER)
        return obstacle->site.x +
               fixed_mul(wizard_hazard_steps_away(obstacle, steps), obstacle->speed);
    if (obstacle->kind == OBSTACLE_DEVIL) {
        /* A devil paces at half a cell a step, and is moving towards the wizard as they meet. */
        int along =
            wrap_int(2 * DEVIL_RANGE - wizard_hazard_steps_away(obstacle, steps), 8 * DEVIL_RANGE) /
            2;
        return obstacle->site.x - DEVIL_RANGE + abs(along - 2 * DEVIL_RANGE);
    }
    return obstacle->site.x;
}

/* Returns how much of `length` a closing gate has covered. */
static int gate_travel(const Obstacle *gate, int steps, int length)
{
    int to_go = clamp_int(wizard_hazard_steps_away(gate, steps) - GATE_SHUT_STEPS_AWAY, 0,
                          GATE_CLOSING_STEPS);
    int gone = GATE_CLOSING_STEPS - to_go;
    return length * gone * gone / (GATE_CLOSING_STEPS * GATE_CLOSING_STEPS);
}

Rect wizard_hazard_upper_gate(const Obstacle *gate, int steps)
{
    return (Rect){gate->site.x, 0, gate->site.width,
                  gate_travel(gate, steps, obstacle_lintel(gate))};
}

Rect wizard_hazard_rock_row(const Obstacle *rock, int row)
{
    int side = rock->box.width;
    int down = 2 * row - (side - 1);
    int inset = (side - sqrt_int((uint32_t)(side * side - down * down))) / 2;
    uint32_t chips = hash_noise_at(rock->site.x, row / 3);
    int left = inset + (int)(chips & 1);
    int right = inset + (int)(chips >> 1 & 1);
    return (Rect){rock->box.x + left, rock->box.y + row, side - left - right, 1};
}

static int count_cells(const Field *field, Rect rect, FieldCell cell)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++)
            count += field_at(field, x, y) == cell;
    }
    return count;
}

/* Returns how many cells changed. */
static int fill_cells(Field *field, Rect rect, FieldCell cell)
{
    int changed = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++)
            changed += field_put(field, x, y, cell);
    }
    return changed;
}

static void award(World *world, EventKind kind, const Obstacle *obstacle, int points)
{
    wizard_world_award(world, (Event){kind, (int)obstacle->kind, obstacle->box, (uint32_t)points});
}

static void report(World *world, EventKind kind, const Obstacle *obstacle)
{
    award(world, kind, obstacle, 0);
}

static void reward_near_miss(World *world, Obstacle *obstacle)
{
    if (obstacle->grazed && world->near_miss_cooldown_ticks == 0) {

        world->near_miss_cooldown_ticks = NEAR_MISS_COOLDOWN_TICKS;
        award(world, EVENT_NEAR_MISS, obstacle, NEAR_MISS_POINTS);
    }
    obstacle->grazed = false;
}

/* A boulder follows the rock, with an arc over each peak so that it bounds across. */
int wizard_hazard_rolling_row(const Course *course, const Obstacle *boulder, int x)
{
    constexpr int REACH = 20;
    int ground = FIELD_HEIGHT;
    for (int offset = -REACH; offset <= REACH; offset++) {
        int rock = course_column(course, x + boulder->box.width / 2 + offset).ground;
        ground = min_int(ground, rock + offset * offset / 8);
    }
    return max_int(0, ground - boulder->box.height);
}

/* Sand thrown up by a boulder holds the wizard up, so that being above it is enough. */
static void plough(World *world, Obstacle *boulder)
{
    if (!fill_cells(&world->field, boulder->box, FIELD_EMPTY))
        return;
    report(world, EVENT_STIRRED, boulder);
    Rect spray = rect_inset(boulder->box, -boulder->box.width);
    if (rect_overlaps(spray, walker_box(&world->walker)))
        world->walker.fall = -WALKER_GRAVITY;
}

/* A falling rock sinks by a quarter into whatever stops it, even sand in mid-air. */
static int sunken_rows(const Obstacle *rock)
{
    return rock->box.height / 4;
}

void wizard_hazard_place(const World *world, Obstacle *obstacle)
{
    Rect *box = &obstacle->box;
    box->x = wizard_hazard_column(obstacle, world->steps);
    if (obstacle->kind == OBSTACLE_BOULDER && rect_overlaps(*box, world_screen(world))) {
        box->y = wizard_hazard_rolling_row(&world->course, obstacle, box->x);
    } else if (obstacle->kind == OBSTACLE_FALLING_ROCK) {
        int steps_away = max_int(0, wizard_hazard_steps_away(obstacle, world->steps));
        box->y =
            obstacle->site.y + sunken_rows(obstacle) + 1 - fixed_mul(steps_away, obstacle->speed);
    } else if (obstacle->kind == OBSTACLE_GATE) {
        box->height = gate_travel(obstacle, world->steps, obstacle->site.height);
        box->y = obstacle_ground(obstacle) - box->height;
    }
}

static void roll_boulder(World *world, Obstacle *boulder)
{
    if (!rect_overlaps(boulder->box, world_screen(world)))
        return;
    plough(world, boulder);
    if (boulder->box.x + boulder->box.width <= world->walker.x)
        reward_near_miss(world, boulder);
}

/* A landed rock is flat underneath, since an overhang would pin the wizard as sand lifts him. */
static void embed(Field *field, const Obstacle *rock)
{
    for (int row = 0; row < rock->box.height; row++) {
        Rect cells = wizard_hazard_rock_row(rock, row);
        cells.height = rock->caught ? 1 : rock->box.height - row;
        fill_cells(field, cells, FIELD_ROCK);
    }
}

static void drop_rock(World *world, Obstacle *rock)
{
    const Rect *box = &rock->box;
    Rect core = rect_intersection(
        (Rect){box->x, box->y, box->width, box->height - sunken_rows(rock)}, world_screen(world));
    bool in_window = box->x + box->width <= world_distance(world) + FIELD_WIDTH;
    if (!in_window ||
        core.width * core.height - count_cells(&world->field, core, FIELD_EMPTY) < ROOF_CELLS)
        return;
    rock->caught = rock_is_high(rock);
    embed(&world->field, rock);
    rock->gone = true;
    if (rock->caught)
        award(world, EVENT_CAUGHT, rock, CATCH_POINTS * world_multiplier(world));
    else
        report(world, EVENT_CRASHED, rock);
    reward_near_miss(world, rock);
}

[[nodiscard]] static bool fling_grain(World *world, Rect from, int x, int y)
{
    int distance = rng_between(&world->gusts, from.width, 3 * from.width);
    int to_x = rect_centre(from).x + (rng_bit(&world->gusts) ? distance : -distance);
    int to_y = from.y - rng_between(&world->gusts, 0, from.height);
    return field_put(&world->field, to_x, to_y, FIELD_SAND) &&
           field_put(&world->field, x, y, FIELD_EMPTY);
}

static void whirl_devil(World *world, Obstacle *devil)
{
    const Rect *box = &devil->box;
    int cells = box->width * box->height;
    int first = rng_below(&world->gusts, cells);
    int flung = 0;
    for (int i = 0; i < cells && flung < GRAINS_SCATTERED; i++) {
        int x = box->x + (first + i) % box->width;
        int y = box->y + (first + i) % cells / box->width;
        if (field_at(&world->field, x, y) == FIELD_SAND)
            flung += fling_grain(world, *box, x, y);
    }
    if (flung)
        report(world, EVENT_STIRRED, devil);
}

static void close_gate(World *world, Obstacle *gate)
{

    if (wizard_hazard_steps_away(gate, world->steps) == GATE_SHUT_STEPS_AWAY)
        report(world, EVENT_CRASHED, gate);
}

/* Sand that is only pouring past a hazard does not bury it. */
static void check_burial(World *world, Obstacle *obstacle)
{
    Rect box = obstacle->box;
    bool buried = count_cells(&world->field, box, FIELD_SAND) == box.width * box.height &&
                  field_is_at_rest(&world->field, box.x, box.y) &&
                  field_is_at_rest(&world->field, box.x + box.width - 1, box.y);
    if (buried && !obstacle->rewarded && !obstacle->passed) {
        obstacle->rewarded = true;
        award(world, EVENT_BURIED, obstacle, BURY_POINTS * world_multiplier(world));
    }
    obstacle->buried = buried;
}

static void announce(World *world, Obstacle *obstacle)
{
    bool due = obstacle->kind == OBSTACLE_BOULDER
                   ? wizard_hazard_steps_away(obstacle, world->steps) <= BOULDER_WARNING_STEPS
                   : obstacle->box.x < world_distance(world) + FIELD_WIDTH;
    if (due && !obstacle->announced) {
        obstacle->announced = true;
        report(world, EVENT_ANNOUNCED, obstacle);
    }
}

/* Pits and arches are in the grid, and need nothing here. */
static void (*const behaviours[OBSTACLE_KINDS])(World *, Obstacle *) = {
    [OBSTACLE_SCORPION] = check_burial, [OBSTACLE_SNAKE] = check_burial,
    [OBSTACLE_CACTUS] = check_burial,   [OBSTACLE_FALLING_ROCK] = drop_rock,
    [OBSTACLE_BOULDER] = roll_boulder,  [OBSTACLE_GATE] = close_gate,
    [OBSTACLE_DEVIL] = whirl_devil,
};

void wizard_hazards_move(World *world)
{
    for (int i = 0; i < world->course.obstacle_count; i++) {
        Obstacle *obstacle = &world->course.obstacles[i];
        if (!obstacle->gone && behaviours[obstacle->kind]) {
            wizard_hazard_place(world, obstacle);
            behaviours[obstacle->kind](world, obstacle);
        }
        announce(world, obstacle);
    }
}

static bool is_touching(const World *world, const Obstacle *obstacle, Rect body)
{
    return rect_overlaps(obstacle->box, body) ||
           (obstacle->kind == OBSTACLE_GATE &&
            rect_overlaps(wizard_hazard_upper_gate(obstacle, world->steps), body));
}

static void strike(World *world, Obstacle *obstacle)
{
    Rect body = walker_box(&world->walker);
    if (!is_touching(world, obstacle, body)) {
        /* Only a hazard that is still coming can graze the wizard, so each counts once. */
        if (obstacle->speed && obstacle->box.x + obstacle->box.width > body.x &&
            rect_overlaps(obstacle->box, rect_inset(body, -NEAR_MISS_CELLS - 1)))
            obstacle->grazed = true;
    } else if (world->shielded) {
        world->shielded = false;
        obstacle->gone = true;
        report(world, EVENT_SHIELD_SPENT, obstacle);
        wizard_rewards_break_streak(world);
    } else {
        wizard_world_kill(world, FATE_KILLED, obstacle->kind);
    }
}

/* No shield saves the wizard from lava, once it is over his ankles. */
static void scorch(World *world, const Obstacle *pit)
{
    Rect lava = pit_lava(pit);
    lava.y += 2;
    if (rect_overlaps(lava, walker_box(&world->walker)))
        wizard_world_kill(world, FATE_KILLED, OBSTACLE_PIT);
}

void wizard_hazards_strike(World *world)
{
    for (int i = 0; i < world->course.obstacle_count; i++) {
        Obstacle *obstacle = &world->course.obstacles[i];
        if (obstacle->kind == OBSTACLE_PIT)
            scorch(world, obstacle);
        else if (behaviours[obstacle->kind] && !obstacle->gone && !obstacle->buried)
            strike(world, obstacle);
    }
}

int wizard_hazards_on_screen(const World *world)
{
    int count = 0;
    for (int i = 0; i < world->course.obstacle_count; i++) {
        const Obstacle *obstacle = &world->course.obstacles[i];
        count += obstacle->announced && !obstacle->gone && !obstacle->buried &&
                 obstacle->box.x + obstacle->box.width > world_distance(world);
    }
    return count;
}
