#include "games/wizard/bot.h"

#include "games/wizard/hazards.h"

constexpr int STIR_TICKS = 12;       /* for one turn of the hand */
constexpr int POURING_RANGE = 11;    /* it holds the button while the cursor is this near */
constexpr int SPARE_SAND_CELLS = 20; /* it pours this much more than it reckons a heap needs */

constexpr int PRUDENT_CELLS = 7000; /* a prudent bot heaps sand for gems only with this much left */

typedef struct {
    int glance_ticks; /* it acts on each glance at the next, so it lags by one or two of these */
    int slip_cells;   /* its aiming error */
    int error_cells, reach; /* of its eye */
    int roll_cells;         /* the most that it rolls a trackball in a tick */
    int stir_cells;         /* stirring pours faster than holding still */
    int lapse_per_cent;
} BotProfile;

static const BotProfile profiles[SKILL_COUNT] = {
    [SKILL_NOVICE] = {18, 3, 3, 170, 4, 1, 60},
    [SKILL_AVERAGE] = {13, 3, 3, 200, 4, 3, 10},
    [SKILL_GOOD] = {9, 2, 3, 250, 4, 5, 0},
    [SKILL_BEST] = {4, 0, 0, 250, 4, 5, 0},
};

void wizard_bot_start(WizardBot *bot, const BotSetup *setup)
{
    *bot = (WizardBot){.setup = *setup, .rng = {hash_noise(setup->seed)}};
}

static bool wants_gems(const WizardBot *bot, const World *world, int reserve_cells)
{
    if (bot->greed != GREED_PRUDENT)
        return bot->greed == GREED_GREEDY;
    return bot->tank_cells >= reserve_cells && !world_lag(world) &&
           wizard_hazards_on_screen(world) <= 2;
}

static void glance(WizardBot *bot, const World *world, const BotProfile *profile)
{
    int reach =
        bot->goal ? max_int(bot->goal - world->walker.x, 2 * POURING_RANGE) : profile->reach;
    bot->doing = bot->seen;
    bot->seen = wizard_plan_jobs(
        world, (Perception){.reach = reach,
                            .ignores_power_ups = bot->goal != 0,
                            .wants_buried_gems = wants_gems(bot, world, 0),
                            .wants_high_gems = wants_gems(bot, world, PRUDENT_CELLS),
                            .error_cells = profile->error_cells,
                            .lapse_per_cent = profile->lapse_per_cent,
                            .seed = bot->setup.seed,
                            .delay_ticks = profile->glance_ticks * 3 / 2,
                            .catches_every_rock = bot->setup.skill == SKILL_BEST});
    bot->slip.x = rng_between(&bot->rng, -profile->slip_cells, profile->slip_cells);
    bot->slip.y = rng_between(&bot->rng, -profile->slip_cells, profile->slip_cells);
}

/* The bot knows roughly what a heap takes, and so moves on without waiting to see it finished. */
static void count_off(Plan *plan, int poured, Point where)
{
    Job *job = &plan->jobs[0];
    if (job->mode != BRUSH_CONJURING || abs(job->top.x - where.x) > 2 * POURING_RANGE)
        return;
    job->cells -= poured;
    if (job->cells <= -SPARE_SAND_CELLS)
        *plan = (Plan){{plan->jobs[1]}};
}

static int stir_radius(const Job *job, const BotProfile *profile)
{
    return clamp_int(job->cells / 12, 0, profile->stir_cells);
}

/* Returns the cell of the screen to pour from, clear of the heap and of any wall behind it. */
static Point work_point(const WizardBot *bot, const World *world, const BotProfile *profile)
{
    const Job *job = &bot->doing.jobs[0];
    if (job->mode == BRUSH_IDLE)
        return (Point){
            WALKER_HOME + profile->reach * 2 / 3,
            wizard_terrain_dunes(world->course.ramp, world_distance(world) + FIELD_WIDTH - 80) -
                24};
    Point at = {job->top.x - world_distance(world) + bot->slip.x,
                job->top.y - BRUSH_RADIUS + bot->slip.y};
    if (job->mode == BRUSH_CONJURING)
        at.y -= 1 + clamp_int(job->cells / 16, 0, 6);
    if (job->against_wall)
        at.x -= stir_radius(job, profile) + 2;
    return at;
}

/* Returns the corner of a square about `centre` that the bot's stirring has come round to. */
static Point stir(Point centre, int radius, int ticks)
{
    bool right = ticks % STIR_TICKS < STIR_TICKS / 2;
    bool up = (ticks + STIR_TICKS / 4) % STIR_TICKS < STIR_TICKS / 2;
    return (Point){centre.x + (right ? radius : -radius), centre.y + (up ? -radius : radius) / 2};
}

static unsigned push_towards(int gap, unsigned less, unsigned more, int speed)
{
    if (abs(gap) * ROLL_PER_CELL < speed)
        return 0;
    return gap < 0 ? less : more;
}

static PlayerInput steer(const WizardBot *bot, const Brush *brush, Point to)
{
    Point from = wizard_brush_cell(brush);
    Point gap = {to.x - from.x, to.y - from.y};
    if (bot->setup.trackball) {
        int most = profiles[bot->setup.skill].roll_cells;
        return (PlayerInput){.roll_x = (int16_t)(clamp_int(gap.x, -most, most) * ROLL_PER_CELL),
                             .roll_y = (int16_t)(clamp_int(gap.y, -most, most) * ROLL_PER_CELL)};
    }
    int speed = wizard_brush_stick_speed(brush);
    return (PlayerInput){.held = (uint8_t)(push_towards(gap.x, BUTTON_LEFT, BUTTON_RIGHT, speed) |
                                           push_towards(gap.y, BUTTON_UP, BUTTON_DOWN, speed))};
}

PlayerInput wizard_bot_work(WizardBot *bot, const World *world, const Brush *brush, Fixed tank)
{
    const BotProfile *profile = &profiles[bot->setup.skill];

    int poured = max_int(0, bot->tank_cells - fixed_floor(tank));
    bot->tank_cells = fixed_floor(tank);
    count_off(&bot->doing, poured, brush->last_dab);
    count_off(&bot->seen, poured, brush->last_dab);
    if (bot->ticks++ % profile->glance_ticks == 0)
        glance(bot, world, profile);

    const Job *job = &bot->doing.jobs[0];
    Point centre = work_point(bot, world, profile);
    PlayerInput input = steer(bot, brush, stir(centre, stir_radius(job, profile), bot->ticks));
    Point cursor = wizard_brush_cell(brush);
    if (job->mode != BRUSH_IDLE && abs(cursor.x - centre.x) <= POURING_RANGE &&
        abs(cursor.y - centre.y) <= POURING_RANGE)
        input.held |= job->mode == BRUSH_ERASING ? BUTTON_B : BUTTON_A;
    input.pressed = input.held & (uint8_t)~bot->held;
    bot->held = input.held;
    return input;
}

PlayerInput wizard_bot_think(WizardBot *bot, const World *world)
{
    return wizard_bot_work(bot, world, &world->brushes[bot->setup.player], world->tank);
}
