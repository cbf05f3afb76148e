/* The course is the rock, obstacles, power-ups and gems ahead. It never depends on the player. */
#pragma once

#include "base/geometry.h"
#include "games/wizard/gems.h"
#include "games/wizard/terrain.h"
#include "games/wizard/walker.h"

constexpr uint32_t COURSE_SEED = 42;

typedef enum {
    /* These come from the start. */
    OBSTACLE_SCORPION,
    OBSTACLE_SNAKE,
    OBSTACLE_CACTUS,
    OBSTACLE_FALLING_ROCK,
    OBSTACLE_PIT,
    /* These join them at difficulty 0.25. */
    OBSTACLE_BOULDER,
    OBSTACLE_ARCH,
    OBSTACLE_GATE,
    /* This joins them at difficulty 0.5. */
    OBSTACLE_DEVIL,
    OBSTACLE_KINDS
} ObstacleKind;

/* A dust devil strays this far to either side of its site. */
constexpr int DEVIL_RANGE = 14;

typedef struct {
    ObstacleKind kind;
    /*
     * Where it stands on levelled ground; for one that moves, where it is to meet him. An arch's or
     * gate's is the part below the opening.
     */
    Rect site;
    int opening; /* of an arch or gate */
    Fixed speed; /* of a boulder or falling rock */
    int lead;    /* how far ahead of him a rock's near side lands */

    /* The remaining fields change in play. */
    Rect box;
    bool announced, buried, grazed, gone;
    bool rewarded, passed; /* so that burying it and getting past it each count once */
    bool caught;           /* a rock that sand stopped high above his path */
} Obstacle;

typedef enum { POWER_REFILL, POWER_SHIELD, POWER_BURST, POWER_SLOW, POWER_FULL, POWER_KINDS } Power;

typedef struct {
    Power power;
    Rect box;
    bool taken;
} Pickup;

constexpr int MAX_OBSTACLES = 16;
constexpr int COURSE_COLUMNS = 512;

/* Rock is known this far beyond either side of the screen. */
constexpr int COURSE_MARGIN = 32;

typedef struct {
    int ramp;
    Rng rng;
    Obstacle obstacles[MAX_OBSTACLES]; /* in the order of their sites */
    int obstacle_count;
    Pickup pickup; /* they are more than a screen apart */
    Gems gems;
    Obstacle next_obstacle;
    Pickup next_pickup;
    unsigned kinds_dealt; /* a bit each */
    int companions_due;
    int powers_owed[POWER_KINDS]; /* in hundredths */
    int columns_laid;
    FieldColumn columns[COURSE_COLUMNS]; /* a ring */
    uint8_t spikes[COURSE_COLUMNS];      /* likewise; how much of each column is a wall or ridge */
} Course;

void wizard_course_start(Course *course, int ramp);

/* Lays out what a screen beginning at column `left` needs, and forgets what is behind it. */
void wizard_course_advance(Course *course, int left);

static inline FieldColumn course_column(const Course *course, int x)
{
    return course->columns[(unsigned)x % COURSE_COLUMNS];
}

static inline int course_spike(const Course *course, int x)
{
    return course->spikes[(unsigned)x % COURSE_COLUMNS];
}

/* Puts a column that has been forgotten back, from an earlier copy of the course. */
void wizard_course_recall(Course *course, const Course *earlier, int x);

/* Returns the first row of the ground under an obstacle. */
static inline int obstacle_ground(const Obstacle *obstacle)
{
    return obstacle->site.y + obstacle->site.height;
}

/* Returns the lava at the bottom of a pit. */
static inline Rect pit_lava(const Obstacle *pit)
{
    constexpr int DEPTH = DEEPEST_ROW - GROUND_ROW;
    return (Rect){pit->site.x, min_int(pit->site.y + DEPTH, DEEPEST_ROW), pit->site.width,
                  FIELD_HEIGHT - DEEPEST_ROW};
}

/* Tells whether a falling rock is timed to hit the wizard before it lands. */
static inline bool rock_is_aimed(const Obstacle *rock)
{
    return rock->lead < 0;
}

/* Tells whether a falling rock is high enough to leave the way clear, were it to stop now. */
static inline bool rock_is_high(const Obstacle *rock)
{
    return rock->site.y - rock->box.y > 2 * WALKER_HEIGHT;
}

/* Returns the top row of an arch's or gate's opening. */
static inline int obstacle_lintel(const Obstacle *obstacle)
{
    return obstacle->site.y - obstacle->opening;
}

Hash wizard_course_hash(const Course *course, Hash hash);
