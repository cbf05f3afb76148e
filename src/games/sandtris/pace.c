#include "games/sandtris/pace.h"

#include "sand/grain_grid.h"

constexpr int LONGEST_TIMER_TICKS = 10 * TICKS_PER_SECOND;
constexpr int SHORTEST_TIMER_TICKS = 3 * TICKS_PER_SECOND;
constexpr Fixed SLOWEST_FALL = FIXED_ONE / 2;
constexpr Fixed FASTEST_FALL = 3 * FIXED_ONE;
/* No piece comes to rest under a line this low, so that nobody plays for ever. */
constexpr int LOWEST_LINE = GRID_HEIGHT - 4;

static const struct {
    int top_speed_level; /* where the timer is shortest and the fall fastest */
    int first_line;
    int line_drops[MODE_COUNT]; /* rows a level; in Versus the other side supplies the pressure */
    int fifth_colour_from;
} difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {28, 18, {3, 1, 0}, 200},
    [DIFFICULTY_NORMAL] = {20, 26, {4, 1, 0}, 150},
    [DIFFICULTY_HARD] = {12, 36, {5, 2, 0}, 0},
};

Pace sandtris_pace_at(SandtrisMode mode, Difficulty difficulty, int level)
{
    int steps = difficulties[difficulty].top_speed_level - 1;
    int step = min_int(level - 1, steps);
    int drop = (level - 1) * difficulties[difficulty].line_drops[mode];
    return (Pace){
        .timer_ticks =
            LONGEST_TIMER_TICKS - (LONGEST_TIMER_TICKS - SHORTEST_TIMER_TICKS) * step / steps,
        .fall_speed = SLOWEST_FALL + (FASTEST_FALL - SLOWEST_FALL) * step / steps,
        .line = min_int(difficulties[difficulty].first_line + drop, LOWEST_LINE),
        .fifth_colour_from = difficulties[difficulty].fifth_colour_from,
    };
}
