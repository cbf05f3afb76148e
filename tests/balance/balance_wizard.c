/* Prints the figures in docs/sand-wizard.md that are particular to Sand Wizard. */
#include <stdio.h>
#include <stdlib.h>

#include "games/wizard/draw/places.h"
#include "games/wizard/wizard.h"
#include "support/whole_game.h"
#include "support/wizard_follower.h"
#include "support/wizard_mix.h"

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

static WizardBot start_bot(Skill skill, Greed greed, int number)
{
    WizardBot bot;
    wizard_bot_start(&bot, &(BotSetup){.seed = FIRST_SEED + (uint32_t)number,
                                       .skill = skill,
                                       .trackball = number % 2});
    bot.greed = greed;
    start_game(0);
    return bot;
}

/* Plays on until the wizard dies or has gone that far, and returns the score. */
static int play_to(WizardBot *bot, int distance)
{
    wizard_mix_skip_to((WizardState *)game.state, bot, distance);
    return (int)game_status(&game).score;
}

static void print_scores(const char *name, Skill skill, Greed greed)
{
    int scores[GAMES], distances[GAMES];
    int finales = 0;
    for (int i = 0; i < GAMES; i++) {
        WizardBot bot = start_bot(skill, greed, i);
        scores[i] = play_to(&bot, INT32_MAX);
        distances[i] = world_distance(world_of(&game));
        finales += world_of(&game)->finales > 0;
    }
    printf("| %s | %d | %d | %d | %d | %d |\n", name, percentile(scores, GAMES, 10),
           percentile(scores, GAMES, 50), percentile(scores, GAMES, 90),
           percentile(distances, GAMES, 50), finales);
}

/* Each pair of games is scored at the distance where the first of the two ended. */
static void print_greed()
{
    long greedy = 0, cautious = 0;
    for (int i = 0; i < GAMES; i++) {
        WizardBot bot = start_bot(SKILL_GOOD, GREED_GREEDY, i);
        int score = play_to(&bot, INT32_MAX);
        int distance = world_distance(world_of(&game));
        bot = start_bot(SKILL_GOOD, GREED_CAUTIOUS, i);
        cautious += play_to(&bot, distance);
        if (world_distance(world_of(&game)) < distance) {
            distance = world_distance(world_of(&game));
            bot = start_bot(SKILL_GOOD, GREED_GREEDY, i);
            score = play_to(&bot, distance);
        }
        greedy += score;
    }
    printf("\nOver the same distances, greed scores %.1f times what caution does\n",
           (double)greedy / (double)cautious);
}

static void print_bots()
{
    printf("\nScores over %d games with no safe start, on stick and trackball in turn\n\n", GAMES);
    puts("| Bot | 10th percentile | Median | 90th percentile | Median distance | Finales |");
    puts("| --- | --- | --- | --- | --- | --- |");
    print_scores("Novice", SKILL_NOVICE, GREED_PRUDENT);
    print_scores("Average", SKILL_AVERAGE, GREED_PRUDENT);
    print_scores("Good", SKILL_GOOD, GREED_PRUDENT);
    print_scores("Good, greedy", SKILL_GOOD, GREED_GREEDY);
    print_scores("Good, cautious", SKILL_GOOD, GREED_CAUTIOUS);
    print_greed();
}

static void print_mix()
{
    constexpr int SECONDS = 12;
    WizardState *state = (WizardState *)game.state;
    WizardBot bot = start_bot(SKILL_BEST, GREED_PRUDENT, 0);
    printf("\nDecibels above the tune, over %d seconds of the best bot's game\n\n", SECONDS);
    puts("| Stage | Accompaniment | Effects |\n| --- | --- | --- |");
    for (StageKind kind = 0; kind < STAGE_KINDS; kind++) {
        play_to(&bot, max_int(2000, wizard_stage_start(state->world.course.ramp, kind)));
        WizardMix mix = wizard_mix_measure(state, &bot, SECONDS);
        printf("| %s | %.1f | %.1f |\n", wizard_places[kind].name, mix.accompaniment - mix.tune,
               mix.effects - mix.tune);
    }
}

int main()
{
    print_followers();
    print_bots();
    print_mix();
    return EXIT_SUCCESS;
}
