#include "games/wizard/bot.h"

typedef struct {
    int glance_ticks; /* it acts on each glance at the next, so it lags by one or two of these */
    int slip_cells;
    int error_cells, reach;
    int roll_cells; /* the most that it rolls a trackball in a tick */
} Talent;

static const Talent talents[SKILL_COUNT] = {
    [SKILL_NOVICE] = {16, 4, 6, 150, 3},
    [SKILL_AVERAGE] = {12, 3, 4, 200, 4},
    [SKILL_GOOD] = {9, 2, 2, 250, 5},
    [SKILL_BEST] = {4, 0, 0, 250, 6},
};

void wizard_bot_start(WizardBot *bot, const BotSetup *setup)
{
    *bot = (WizardBot){.setup = *setup, .rng = {hash_noise(setup->seed)}};
}

static void glance(WizardBot *bot, const World *world, const Talent *talent)
{
    bot->doing = bot->seen;
    bot->seen = plan_next_job(world, (Eye){talent->reach, talent->error_cells, bot->setup.seed});
    bot->slip.x = rng_between(&bot->rng, -talent->slip_cells, talent->slip_cells);
    bot->slip.y = rng_between(&bot->rng, -talent->slip_cells, talent->slip_cells);
}

/* The cell of the screen that it wants the cursor on. */
static Point target(const WizardBot *bot, const World *world)
{
    const Job *job = &bot->doing;
    if (job->mode == BRUSH_IDLE)
        return (Point){WALKER_HOME + talents[bot->setup.skill].reach * 2 / 3, GROUND_ROW - 20};
    Point at = {job->top.x - world_distance(world) + bot->slip.x, job->top.y + bot->slip.y};
    if (job->mode == BRUSH_ERASING) {
        at.y -= BRUSH_RADIUS;
    } else {
        at.y += 1;
        /* Scribbling pours faster than holding still. */
        int swing = job->depth > 10 ? 6 : 0;
        at.y -= swing * (bot->ticks / 5 % 2) * 2;
    }
    return at;
}

static unsigned push_towards(int gap, unsigned less, unsigned more, int speed)
{
    if (abs_int(gap) * ROLL_PER_CELL < speed)
        return 0;
    return gap < 0 ? less : more;
}

static int16_t roll_towards(int gap, int most)
{
    return (int16_t)(clamp_int(gap, -most, most) * ROLL_PER_CELL);
}

PlayerInput wizard_bot_think(WizardBot *bot, const World *world)
{
    const Talent *talent = &talents[bot->setup.skill];
    if (bot->ticks++ % talent->glance_ticks == 0)
        glance(bot, world, talent);

    const Brush *brush = &world->brushes[bot->setup.player];
    Point to = target(bot, world);
    Point from = brush_cell(brush);
    Point gap = {to.x - from.x, to.y - from.y};
    PlayerInput input = {0};
    if (bot->setup.trackball) {
        input.roll_x = roll_towards(gap.x, talent->roll_cells);
        input.roll_y = roll_towards(gap.y, talent->roll_cells);
    } else {
        int speed = brush_stick_speed(brush);
        input.held = (uint8_t)(push_towards(gap.x, BUTTON_LEFT, BUTTON_RIGHT, speed) |
                               push_towards(gap.y, BUTTON_UP, BUTTON_DOWN, speed));
    }
    if (bot->doing.mode != BRUSH_IDLE && abs_int(gap.x) <= 5 && abs_int(gap.y) <= 14)
        input.held |= bot->doing.mode == BRUSH_ERASING ? BUTTON_B : BUTTON_A;
    return input;
}
