#include "games/sandtris/pace.h"

#include "sand/grain_grid.h"

constexpr int LONGEST_TIMER_TICKS = 10 * TICKS_PER_SECOND;
constexpr int SHORTEST_TIMER_TICKS = 3 * TICKS_PER_SECOND;
constexpr Fixed SLOWEST_FALL = FIXED_ONE / 2;
constexpr int SURGE_PIECES = 30;
/* No piece comes to rest under a line this low, so that nobody plays for ever. */
constexpr int LOWEST_LINE = GRID_HEIGHT - 4;

typedef struct {
    int first_line;
    int line_drop; /* rows a level */
    int fifth_colour_from;
    int top_speed_level; /* by which the timer is shortest and the fall fastest */
    int top_speed_piece; /* by which the fall is fastest, whatever the level */
} PaceCurve;

/* Each row is easy, normal and hard. In Versus the other side presses, so the line stays put. */
static const PaceCurve curves[MODE_COUNT][DIFFICULTY_COUNT] = {
    [MODE_CLASSIC] = {{18, 3, 200, 28, 0}, {26, 4, 150, 20, 0}, {36, 5, 0, 12, 0}},
    [MODE_SPEEDING] = {{18, 1, 200, 50, 120}, {26, 1, 150, 40, 100}, {36, 2, 0, 20, 60}},
    [MODE_VERSUS] = {{18, 0, 200, 50, 140}, {26, 0, 150, 40, 110}, {36, 0, 0, 20, 70}},
    [MODE_TIMED] = {{18, 0, 200, 28, 0}, {26, 0, 150, 20, 0}, {36, 0, 0, 12, 0}},
    [MODE_SPRINT] = {{18, 0, 200, 28, 0}, {26, 0, 150, 20, 0}, {36, 0, 0, 12, 0}},
};

/* Gives the value that is `step` of `steps` from one to the other, stopping at either end. */
static int ramp(int from, int to, int step, int steps)
{
    return from + (to - from) * clamp_int(step, 0, steps) / steps;
}

Pace sandtris_pace_at(SandtrisMode mode, Difficulty difficulty, int level, int pieces)
{
    const PaceCurve *curve = &curves[mode][difficulty];
    int steps = curve->top_speed_level - 1;
    /*
     * Few clears are made at over half the top speed, so levels alone would never get there. The
     * last stretch is therefore counted in pieces.
     */
    Fixed level_speed = ramp(SLOWEST_FALL, FASTEST_FALL, level - 1, steps);
    int surge = pieces - (curve->top_speed_piece - SURGE_PIECES);
    return (Pace){
        .timer_ticks = ramp(LONGEST_TIMER_TICKS, SHORTEST_TIMER_TICKS, level - 1, steps),
        .fall_speed = ramp(level_speed, FASTEST_FALL, surge, SURGE_PIECES),
        .line = min_int(curve->first_line + (level - 1) * curve->line_drop, LOWEST_LINE),
        .fifth_colour_from = curve->fifth_colour_from,
    };
}
