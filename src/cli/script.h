/* A script for `simulate`, checked whole before any of it runs. docs/commands.md has the steps. */
#pragma once

#include "cabinet/facts.h"
#include "parse/faults.h"

constexpr int SCRIPT_MAX_MEGABYTES = 16;
constexpr int MAX_STEP_TICKS = 1000000000;
constexpr int MAX_STEP_ROLL = 30000;

typedef enum {
    STEP_WAIT,
    STEP_PRESS,
    STEP_DOWN,
    STEP_UP,
    STEP_ROLL,
    STEP_TOUCH,
    STEP_LIFT,
    STEP_AUTOPLAY,
    STEP_CLOCK,
    STEP_SHOT,
    STEP_REPORT,
} StepKind;

typedef struct {
    StepKind kind;
    int line;
    int ticks;
    Control control;
    Point point; /* a roll, or where a finger is */
    int player;
    const char *path;
    ClockFacts clock;
} ScriptStep;

typedef struct {
    ScriptStep *steps;
    int count;
    char *text; /* holds the paths */
} Script;

/* A touch must fall within `screen`. Call script_free() whether or not there are faults. */
[[nodiscard]] bool script_parse(Script *script, const char *data, size_t length, Size screen,
                                Faults *faults);
void script_free(Script *script);
