/* Times one step of sand on every board of a bot's games, against the plain rule. */
#include "bench/timing.h"
#include "games/sandtris/bot.h"
#include "sand/grain_step.h"
#include "support/plain_grains.h"

constexpr int GAMES = 3;
constexpr int FIRST_SEED = 500;

typedef struct {
    double ours, baseline;
} Seconds;

/*
 * A fast step is too short to time by itself, so the two rules are timed over each stretch in which
 * nothing but settling changes the board, both from the stretch's first board.
 */
static void time_stretch(Seconds *seconds, const Well *start, int steps)
{
    static GrainGrid grid;
    static PlainGrains plain;
    grid = start->sand;
    plain_grains_copy(&plain, &grid);
    Rng rng = start->sand_rng;

    double before = timing_seconds();
    for (int step = 0; step < steps; step++)
        grain_step(&grid, &rng);
    double between = timing_seconds();
    for (int step = 0; step < steps; step++)
        plain_grains_step(&plain, &rng);
    seconds->ours += between - before;
    seconds->baseline += timing_seconds() - between;
}

static void time_game(Seconds *seconds, uint32_t seed)
{
    static Well well;
    static Well start;
    SandtrisBot bot;
    sandtris_well_start(&well, (WellSetup){MODE_CLASSIC, DIFFICULTY_NORMAL, true, .seed = seed});
    sandtris_bot_start(&bot, sandtris_bot_profiles[SKILL_GOOD], false, seed);
    start = well;
    bool lost = false;
    for (int steps = 0; !lost;) {
        PlayerInput input = sandtris_bot_think(&bot, &well);
        bool paused = well.clear_ticks_left;
        steps += !paused;
        WellEvents events = sandtris_well_tick(&well, &input);
        lost = events.topped_out;
        if (events.landed || (paused && !well.clear_ticks_left) || lost) {
            time_stretch(seconds, &start, steps);
            start = well;
            steps = 0;
        }
    }
}

int main()
{
    Seconds seconds = {};
    for (uint32_t game = 0; game < GAMES; game++)
        time_game(&seconds, FIRST_SEED + game);
    timing_report("sandtris-played", seconds.ours, seconds.baseline);
    return 0;
}
