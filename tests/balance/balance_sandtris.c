/* Prints what skill is worth in each mode of Sandtris, and how a newcomer fares. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/sandtris/sandtris.h"
#include "support/sandtris_players.h"

constexpr int GAMES = 51; /* scores spread widely, so a median needs many */
constexpr uint32_t FIRST_SEED = 1000;
constexpr int LESSON_TICKS = 20 * TICKS_PER_SECOND;
constexpr int UNFINISHED = MAX_SCORE;

typedef enum { IDLE, NEVER_DROPS, BLIND, FOLLOWER, NOVICE, AVERAGE, GOOD, PLAYER_COUNT } Player;

static int first_rival_beaten[PLAYER_COUNT], top_speed_reached[PLAYER_COUNT];
static Game game;
static const Match *const match = &((const SandtrisState *)game.state)->match;

static void start(int kind, int number)
{
    game_start(&game, kind, sandtris_test_setup(FIRST_SEED + (uint32_t)number));
}

static PlayerInput think_as_bot(void *bot, const Game *playing)
{
    return bot_think(bot, playing);
}

static PlayerInput touch_nothing(void *, const Game *)
{
    return (PlayerInput){};
}

/* Games take turns with each kind of control. */
static GameResult play(int kind, Player player, int number)
{
    static Bot bot;
    start(kind, number);
    if (player == IDLE)
        return whole_game_play(&game, touch_nothing, nullptr);
    if (player == NEVER_DROPS || player == BLIND)
        return whole_game_play(&game, player == BLIND ? wall_to_wall_think : never_drop_think,
                               &(int){});
    if (player == FOLLOWER) {
        Follower follower = follower_start(number % HAND_KINDS, (uint32_t)number);
        return whole_game_play(&game, follower_think, &follower);
    }
    bot_start(&bot, &game,
              (BotSetup){.seed = ~(uint32_t)number,
                         .skill = SKILL_NOVICE + player - NOVICE,
                         .trackball = number % 2});
    return whole_game_play(&game, think_as_bot, &bot);
}

static void print_scores(int kind)
{
    printf("| %s |", games[kind]->title);
    for (Player player = games[kind] == &sandtris_versus ? IDLE : BLIND; player < PLAYER_COUNT;
         player++) {
        int scores[GAMES], finished = 0;
        for (int number = 0; number < GAMES; number++) {
            uint32_t score = play(kind, player, number).score;
            finished += !game_status(&game).unranked;
            scores[number] = game_status(&game).unranked ? UNFINISHED : (int)score;
            first_rival_beaten[player] += match->wins[0] > 0;
            top_speed_reached[player] += games[kind] == &sandtris_speeding &&
                                         well_pace(&match->wells[0]).fall_speed == FASTEST_FALL;
        }
        int median = percentile(scores, GAMES, 50);
        if (median == UNFINISHED)
            printf(" %d finish |", finished);
        else if (player >= BLIND)
            printf(" %s |", games[kind]->scoring->print((uint32_t)median).text);
    }
    puts("");
}

static void print_lessons(int kind)
{
    printf("| %s |", games[kind]->title);
    for (HandKind hand = 0; hand < HAND_KINDS; hand++) {
        int cleared = 0;
        for (int number = 0; number < GAMES; number++) {
            Follower follower = follower_start(hand, (uint32_t)number);
            start(kind, number);
            while (match->ticks < LESSON_TICKS && !match->wells[0].clears)
                game_tick(&game, (PlayerInput[MAX_PLAYERS]){follower_think(&follower, &game)},
                          &(Cues){});
            cleared += match->wells[0].clears > 0;
        }
        printf(" %d |", cleared);
    }
    puts("");
}

static void print_table(const char *caption, const char *head, void (*print_row)(int kind))
{
    printf("\n%s, over %d games\n\n%s\n", caption, GAMES, head);
    for (int kind = 0; kind < game_count; kind++) {
        if (strstr(games[kind]->name, "sandtris"))
            print_row(kind);
        fflush(stdout);
    }
}

int main()
{
    print_table("Games in which the follower clears within 20 seconds",
                "| Game | Stick | Ball | Finger |", print_lessons);

    print_table("Median result", "| Game | Blind | Follower | Novice | Average | Good |",
                print_scores);
    printf("\nWins against the first rival, over %d games\n\n", GAMES);
    puts("| Touches nothing | Never drops | Blind | Follower | Novice | Average | Good |");
    for (Player player = 0; player < PLAYER_COUNT; player++)
        printf("| %d ", first_rival_beaten[player]);
    printf("|\n\nThe good bot reached Speeding's top speed in %d games\n", top_speed_reached[GOOD]);
    return EXIT_SUCCESS;
}
