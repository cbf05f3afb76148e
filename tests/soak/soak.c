/* Usage: soak HOURS DRAW_EVERY. Random play, menus, coins and power cuts, in simulated time. */
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/monkey.h"

constexpr int TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE;
constexpr int LONGEST_WAY_HOME_TICKS = 30 * TICKS_PER_MINUTE;

static void require(bool holds, const char *what, int hour)
{
    if (holds)
        return;
    fprintf(stderr, "soak: in hour %d, %s\n", hour, what);
    exit(EXIT_FAILURE);
}

static void run_hour(Rig *rig, Monkey *monkey, int hour, int draw_every, int visits[SCREEN_COUNT])
{
    static const Size shapes[] = {{16, 9}, {9, 16}, {4, 3}};
    rig->cabinet.facts.display.shape = shapes[hour % COUNT_OF(shapes)];
    for (int tick = 0; tick < TICKS_PER_HOUR; tick++) {
        ScreenId before = rig->cabinet.screen;
        monkey->has_test_switch = tick < TICKS_PER_HOUR / 4;
        monkey_tick(monkey, rig);
        visits[rig->cabinet.screen] += rig->cabinet.screen != before;
        require(ledger_balances(&rig->cabinet.saved), "the ledger does not balance", hour);
        if (tick % draw_every == 0)
            rig_draw(rig);
    }
}

static void walk_away(Rig *rig, int hour)
{
    rig->panel = (Panel){};
    require(rig_wait_for(rig, SCREEN_ATTRACT, LONGEST_WAY_HOME_TICKS), "a screen is stuck", hour);
}

int main(int argc, char **argv)
{
    require(argc == 3, "the arguments are not HOURS DRAW_EVERY", 0);
    int hours = (int)strtol(argv[1], nullptr, 10);
    int draw_every = max_int(1, (int)strtol(argv[2], nullptr, 10));
    Settings settings = rig_coin_settings();
    Rig *rig = rig_new(&settings);
    Monkey monkey = {.rng = {(uint32_t)hours}};
    int visits[SCREEN_COUNT] = {};
    /* The C library loads its character converter, once, when it is first used. */
    require(mblen("a", 1) == 1, "text cannot be decoded", 0);
    size_t heap = mallinfo2().uordblks;
    for (int hour = 0; hour < hours; hour++) {
        run_hour(rig, &monkey, hour, draw_every, visits);
        if (hour % 8 == 7)
            rig_cut_power(rig, &settings);
        walk_away(rig, hour);
        require(mallinfo2().uordblks == heap, "the heap has grown", hour);
    }
    const Count *total = rig->cabinet.saved.audits.lifetime;
    require(total[AUDIT_COINS_1] == monkey.pulses[0] && total[AUDIT_COINS_2] == monkey.pulses[1],
            "coins went missing", hours);
    printf("%d hours: %" PRIu64 " coins, %d games begun, %d finished, %d menu visits\n", hours,
           monkey.pulses[0] + monkey.pulses[1], visits[SCREEN_PLAY], visits[SCREEN_GAME_OVER],
           visits[SCREEN_OPERATOR]);
    free(rig);
    return EXIT_SUCCESS;
}
