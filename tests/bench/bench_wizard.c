/* Sand Wizard's grid against a plain scan. Both do the same work, and must end up the same. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/timing.h"
#include "games/wizard/world.h"
#include "support/grids.h"
#include "support/plain_dunes.h"

constexpr int ROUNDS = 15;
constexpr int SEED = 7;

typedef struct {
    World start;
    int steps;
    bool pouring, scrolling;
    Course course;
    Dunes fast;
    PlainDunes plain;
} Case;

static void prepare_fast(void *context)
{
    Case *test = context;
    test->course = test->start.course;
    test->fast = test->start.dunes;
}

static void prepare_plain(void *context)
{
    Case *test = context;
    test->course = test->start.course;
    plain_dunes_copy(&test->plain, &test->start.dunes);
}

/* The brush drifts across the sky, high above the dunes. */
static void pour(Case *test, bool plain, int step)
{
    for (int dy = -BRUSH_RADIUS; dy <= BRUSH_RADIUS; dy++) {
        for (int dx = -BRUSH_RADIUS; dx <= BRUSH_RADIUS; dx++) {
            if (dx * dx + dy * dy > BRUSH_RADIUS * BRUSH_RADIUS)
                continue;
            Point at = {120 + step / 4 + dx, 60 + dy};
            if (plain)
                plain_dunes_put(&test->plain, at.x, at.y, DUNES_SAND);
            else
                dunes_put(&test->fast, at.x, at.y, DUNES_SAND);
        }
    }
}

static void scroll(Case *test, bool plain, int step)
{
    int until = (step + 1) * SCROLL_CELLS / SCROLL_STEPS;
    for (int left = step * SCROLL_CELLS / SCROLL_STEPS; left < until; left++) {
        DunesColumn column = course_column(&test->course, left + DUNES_WIDTH);
        if (plain)
            plain_dunes_scroll(&test->plain, column);
        else
            dunes_scroll(&test->fast, column);
        course_advance(&test->course, left + 1);
    }
}

static void run(Case *test, bool plain)
{
    for (int step = 0; step < test->steps; step++) {
        if (test->pouring)
            pour(test, plain, step);
        if (test->scrolling)
            scroll(test, plain, step);
        if (plain)
            plain_dunes_step(&test->plain);
        else
            dunes_step(&test->fast);
    }
}

static void run_fast(void *context)
{
    run(context, false);
}

static void run_plain(void *context)
{
    run(context, true);
}

static void compare(const char *name, Case *test, int steps, int rounds)
{
    test->steps = steps;
    timing_compare(name, (Work){prepare_fast, run_fast, test},
                   (Work){prepare_plain, run_plain, test}, rounds);
    if (!plain_dunes_equal(&test->plain, &test->fast)) {
        fprintf(stderr, "%s: the grid differs from the plain scan's\n", name);
        exit(EXIT_FAILURE);
    }
}

/* Hills of sand about 60 cells deep, too gentle to slide. */
static void lay_settled_dunes(Dunes *dunes)
{
    dunes_start(dunes, SEED);
    for (int x = 0; x < DUNES_WIDTH; x++) {
        int top = 165 + fixed_mul(20, fixed_sin((uint32_t)x * 350));
        for (int y = top; y < DUNES_HEIGHT; y++)
            dunes_put(dunes, x, y, DUNES_SAND);
    }
    dunes_step(dunes);
}

int main()
{
    static Case test;
    grids_scatter(&test.start.dunes, SEED, 50, 0);
    compare("wizard-avalanche", &test, 100, ROUNDS);

    lay_settled_dunes(&test.start.dunes);
    test.pouring = true;
    compare("wizard-pour", &test, 600, ROUNDS);
    test.pouring = false;

    grids_scatter(&test.start.dunes, SEED, 40, 3);
    compare("wizard-rocks", &test, 50, ROUNDS);

    world_start(&test.start, &(GameSetup){.players = 1, .difficulty = DIFFICULTY_NORMAL});
    test.scrolling = true;
    compare("wizard-scroll", &test, 8000, 3);
    return 0;
}
