/* The world holds everything that decides a game of Sand Wizard. rules.h moves it on. */
#pragma once

#include "games/wizard/brush.h"
#include "games/wizard/course.h"
#include "games/wizard/stages.h"

/* The world scrolls by 1.2 cells a step. */
constexpr int SCROLL_CELLS = 6;
constexpr int SCROLL_STEPS = 5;

constexpr int SLOW_TICKS = 300;
constexpr int ENDING_TICKS = 170;

typedef enum {
    EVENT_CONJURED, /* for these four, the detail is the player */
    EVENT_ERASED,
    EVENT_RAN_DRY,
    EVENT_SWITCHED,
    EVENT_BUMPED,
    EVENT_LANDED,
    EVENT_ANNOUNCED, /* from here the detail is the obstacle's kind */
    EVENT_BURIED,
    EVENT_STIRRED, /* it ploughed or scattered sand */
    EVENT_CRASHED, /* a rock landed or a gate closed */
    EVENT_CAUGHT,  /* sand stopped a rock high in the air */
    EVENT_NEAR_MISS,
    EVENT_SHIELD_SPENT,
    EVENT_PICKED_UP,       /* the power */
    EVENT_GEM,             /* its kind */
    EVENT_MULTIPLIER_ROSE, /* its new value */
    EVENT_MULTIPLIER_LOST,
    EVENT_FINALE,
    EVENT_TIME_RESUMED,
    EVENT_DIED,
    EVENT_REWOUND,
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    int detail;
    Rect where;      /* in the world */
    uint32_t points; /* that it earned */
} Event;

constexpr int MAX_EVENTS = 16;

typedef enum {
    HINT_NONE,
    HINT_BURY,
    HINT_CATCH,
    HINT_FILL,
    HINT_RAMP,
    HINT_LIFT, /* sand on the wizard, whom a wall has stopped */
    HINT_FREE, /* the eraser, where sand has wedged him under rock */
    HINT_KINDS
} HintKind;

/* A hint marks the spot where the button should be held. */
typedef struct {
    HintKind kind;
    Rect spot; /* in the world */
} Hint;

typedef enum { FATE_ALIVE, FATE_LEFT_BEHIND, FATE_KILLED } Fate;

typedef struct {
    Field field;
    Course course;
    Walker walker;
    Brush brushes[MAX_PLAYERS];
    int players;
    Fixed tank;
    int regain_rate;
    Rng gusts; /* for dust devils */
    int steps;
    bool shielded;
    int slow_ticks, near_miss_cooldown_ticks;
    uint32_t bonus;
    int streak;  /* of gems, and of obstacles passed with little sand */
    int poured;  /* cells, since the wizard last passed an obstacle */
    int finales; /* reached so far */
    Hint hint;

    Fate fate;
    ObstacleKind killer;
    int dead_ticks;
    Event events[MAX_EVENTS]; /* of the latest tick, for picture and sound */
    int event_count;
} World;

void wizard_world_start(World *world, const GameSetup *setup);
/* Adds a second brush. Whoever was playing alone keeps their cursor where it is. */
void wizard_world_join(World *world, int newcomer);

/* Returns how far the world has scrolled after that many steps. */
static inline int distance_after(int steps)
{
    return steps * SCROLL_CELLS / SCROLL_STEPS;
}

static inline int world_distance(const World *world)
{
    return world->field.left;
}

static inline WizardStage world_stage(const World *world)
{
    return wizard_stage_at(world->course.ramp, world_distance(world));
}

static inline Rect world_screen(const World *world)
{
    return (Rect){world_distance(world), 0, FIELD_WIDTH, FIELD_HEIGHT};
}

/* Returns how many cells walls have pushed the wizard back from his usual place. */
static inline int world_lag(const World *world)
{
    return world_distance(world) + WALKER_HOME - world->walker.x;
}

uint32_t wizard_world_score(const World *world);
Hash wizard_world_hash(const World *world, Hash hash);

/* The rules call these to record an event, with points or without, and to end the run. */
void wizard_world_award(World *world, Event event);
void wizard_world_report(World *world, EventKind kind, int detail, Rect where);
void wizard_world_kill(World *world, Fate fate, ObstacleKind killer);
