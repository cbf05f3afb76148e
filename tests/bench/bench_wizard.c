/* Sand Wizard's grid against a plain scan. Both do the same work, and must end up the same. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/timing.h"
#include "games/wizard/world.h"
#include "support/fields.h"
#include "support/plain_field.h"

constexpr int ROUNDS = 15;
constexpr int SEED = 7;

typedef struct {
    World start;
    int steps;
    bool pouring, scrolling;
    Course course;
    Field fast;
    PlainField plain;
} Case;

static void prepare_fast(void *context)
{
    Case *test = context;
    test->course = test->start.course;
    test->fast = test->start.field;
}

static void prepare_plain(void *context)
{
    Case *test = context;
    test->course = test->start.course;
    plain_field_copy(&test->plain, &test->start.field);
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
                plain_field_put(&test->plain, at.x, at.y, FIELD_SAND);
            else
                field_put(&test->fast, at.x, at.y, FIELD_SAND);
        }
    }
}

static void scroll(Case *test, bool plain, int step)
{
    int until = (step + 1) * SCROLL_CELLS / SCROLL_STEPS;
    for (int left = step * SCROLL_CELLS / SCROLL_STEPS; left < until; left++) {
        FieldColumn column = course_column(&test->course, left + FIELD_WIDTH);
        if (plain)
            plain_field_scroll(&test->plain, column);
        else
            field_scroll(&test->fast, column);
        wizard_course_advance(&test->course, left + 1);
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
            plain_field_step(&test->plain);
        else
            field_step(&test->fast);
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
    if (!plain_field_equal(&test->plain, &test->fast)) {
        fprintf(stderr, "%s: the grid differs from the plain scan's\n", name);
        exit(EXIT_FAILURE);
    }
}

/* Hills of sand about 60 cells deep, too gentle to slide. */
static void lay_settled_dunes(Field *field)
{
    field_start(field, SEED);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        int top = 165 + fixed_mul(20, fixed_sin((uint32_t)x * 350));
        for (int y = top; y < FIELD_HEIGHT; y++)
            field_put(field, x, y, FIELD_SAND);
    }
    field_step(field);
}

int main()
{
    static Case test;
    fields_scatter(&test.start.field, SEED, 50, 0);
    compare("wizard-avalanche", &test, 100, ROUNDS);

    lay_settled_dunes(&test.start.field);
    test.pouring = true;
    compare("wizard-pour", &test, 600, ROUNDS);
    test.pouring = false;

    fields_scatter(&test.start.field, SEED, 40, 3);
    compare("wizard-rocks", &test, 50, ROUNDS);

    wizard_world_start(&test.start, &(GameSetup){.players = 1, .difficulty = DIFFICULTY_NORMAL});
    test.scrolling = true;
    compare("wizard-scroll", &test, 8000, 3);
    return 0;
}
