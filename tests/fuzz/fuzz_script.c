/* A script is refused, or every step in it is one that the simulator can safely run. */
#include "cli/script.h"
#include "fuzz/fuzz.h"

static const Rect screen = {0, 0, 640, 480};

static void check_step(const ScriptStep *step)
{
    assert(step->kind <= STEP_REPORT && step->control < CONTROL_COUNT);
    assert(step->ticks >= 0 && step->ticks <= MAX_STEP_TICKS);
    assert(step->player >= 0 && step->player < MAX_PLAYERS);
    assert(abs(step->point.x) <= MAX_STEP_ROLL && abs(step->point.y) <= MAX_STEP_ROLL);
    assert(step->kind != STEP_TOUCH || rect_contains(screen, step->point));
    assert(step->kind != STEP_SHOT || (*step->path && !strpbrk(step->path, "\r\n")));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Script script;
    Faults faults = {.path = "f"};
    if (!script_parse(&script, (const char *)data, size, (Size){screen.width, screen.height},
                      &faults))
        assert(problem_exists(&faults.items[0]));
    for (int i = 0; i < script.count; i++)
        check_step(&script.steps[i]);
    script_free(&script);
    return 0;
}
