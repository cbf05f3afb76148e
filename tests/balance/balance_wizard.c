/* Prints the figures in docs/sand-wizard.md that are particular to Sand Wizard. */
#include <stdio.h>
#include <stdlib.h>

#include "games/wizard/wizard.h"
#include "support/whole_game.h"
#include "support/wizard_follower.h"

constexpr int GAMES = 25;
constexpr uint32_t FIRST_SEED = 1000;

static Game game;

static void start_game(int safe_seconds)
{
    int kind = game_named(sand_wizard.name);
    GameSetup setup = game_default_setup(kind, 0);
    setup.safe_ticks = safe_seconds * TICKS_PER_SECOND;
    game_start(&game, kind, setup);
}

static const World *world_of(const Game *played)
{
    return &((const WizardState *)played->state)->world;
}

static PlayerInput follow(void *follower, const Game *played)
{
    return wizard_follower_think(follower, world_of(played));
}

static void print_follower(FollowerControl control, int picture_width)
{
    int passed = 0;
    int seconds[GAMES];
    for (int i = 0; i < GAMES; i++) {
        WizardFollower follower =
            wizard_follower_start(control, picture_width, FIRST_SEED + (uint32_t)i);
        passed += wizard_follower_obstacles_passed(follower, 5) == 5;
        start_game(45);
        seconds[i] = whole_game_play(&game, follow, &follower).ticks / TICKS_PER_SECOND;
    }
    printf(" %d, %d s |", passed, percentile(seconds, GAMES, 50));
}

static void print_followers()
{
    static const char *const controls[] = {"Stick", "Trackball", "Finger"};
    printf("The follower: games of %d past five obstacles with no rewind, and median length\n\n",
           GAMES);
    puts("| Control | Landscape | Portrait |\n| --- | --- | --- |");
    for (FollowerControl control = 0; control < FOLLOWER_CONTROLS; control++) {
        printf("| %s |", controls[control]);
        print_follower(control, FIELD_WIDTH);
        print_follower(control, FIELD_WIDTH / 2);
        puts("");
    }
}

int main()
{
    print_followers();
    return EXIT_SUCCESS;
}
