/* Whole games, through the interface that the cabinet uses. */
#include <string.h>

#include "games/sandtris/feedback.h"
#include "games/sandtris/sandtris.h"
#include "games/sandtris/sounds.h"
#include "support/grain_layouts.h"
#include "support/unit.h"

static const GameKind *const kinds[] = {&sandtris_classic, &sandtris_speeding, &sandtris_versus};

static const GameKind *kind;
static SandtrisState game;
static alignas(max_align_t) unsigned char bot[BOT_STATE_BYTES];
static Well *const well = &game.match.wells[0];

/* How often each effect has sounded, and its last pitch. */
static int heard[SANDTRIS_SOUND_COUNT];
static int pitch[SANDTRIS_SOUND_COUNT];

static void start(const GameKind *chosen, GameSetup setup, Skill skill, bool trackball)
{
    kind = chosen;
    kind->start(&game, kind->mode, &setup);
    kind->bot_start(bot, &(BotSetup){setup.seed, 0, skill, trackball});
    memset(heard, 0, sizeof heard);
}

static void start_classic()
{
    start(&sandtris_classic,
          (GameSetup){.seed = 1, .players = 1, .difficulty = DIFFICULTY_NORMAL, .options = {true}},
          SKILL_BEST, false);
}

static void run(int ticks, PlayerInput input)
{
    for (int tick = 0; tick < ticks; tick++) {
        Cues cues = {};
        kind->tick(&game, (PlayerInput[MAX_PLAYERS]){input}, &cues);
        for (int i = 0; i < cues.count; i++) {
            heard[cues.items[i].effect - sandtris_sounds]++;
            pitch[cues.items[i].effect - sandtris_sounds] = cues.items[i].transpose;
        }
    }
}

static void run_bot(int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        run(1, kind->bot_think(bot, &game));
}

static int grain_total()
{
    return region_count(&well->sand.filled);
}

static void the_fast_rule_equals_the_plain_one_on_every_tick_of_whole_games(void **state)
{
    static GrainGrid copy;
    int clears = 0;
    int grey = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        start(
            kinds[i],
            (GameSetup){.seed = 4, .players = 1, .difficulty = DIFFICULTY_HARD, .options = {true}},
            SKILL_AVERAGE, i % 2);
        while (!kind->status(&game).over) {
            copy = well->sand;
            grains_assert_step_is_plain(&copy, &(Rng){well->sand_rng.state});
            grey = max_int(grey, grains_count(&copy, GRAIN_GREY));
            run_bot(1);
        }
        clears += heard[SANDTRIS_CLEAR];
    }
    assert_true(clears >= 5 && grey > 0);
}

static void no_grain_comes_or_goes_except_by_landing_or_clearing(void **state)
{
    start(&sandtris_speeding,
          (GameSetup){.seed = 2, .players = 1, .difficulty = DIFFICULTY_NORMAL, .options = {true}},
          SKILL_AVERAGE, true);
    while (!well->lost) {
        int expected = grain_total();
        int landings = heard[SANDTRIS_LAND];
        if (well->clear_ticks_left == 1)
            expected -= region_count(&well->clearing);
        run_bot(1);
        expected +=
            (heard[SANDTRIS_LAND] - landings) * sandtris_piece_grain_count(well->falling.piece);
        assert_int_equal(grain_total(), expected);
    }
    assert_true(well->clears > 0);
}

static void the_bot_clears_with_a_stick_alone_or_a_trackball_alone(void **state)
{
    for (int i = 0; i < 4; i++) {
        bool trackball = i % 2;
        start(kinds[i / 2],
              (GameSetup){
                  .seed = 5, .players = 1, .difficulty = DIFFICULTY_NORMAL, .options = {true}},
              SKILL_BEST, trackball);
        for (int tick = 0; tick < 2400; tick++) {
            PlayerInput input = kind->bot_think(bot, &game);
            assert_false(input.aiming);
            assert_false(trackball ? input.held & ~BUTTON_A : input.roll_x);
            run(1, input);
        }
        assert_true(well->clears >= 2);
    }
}

static Hash hash_after(uint32_t seed, int ticks)
{
    start(
        &sandtris_versus,
        (GameSetup){.seed = seed, .players = 1, .difficulty = DIFFICULTY_NORMAL, .options = {true}},
        SKILL_GOOD, true);
    run_bot(ticks);
    return kind->hash(&game, HASH_START);
}

static void a_game_is_a_function_of_its_seed_and_input(void **state)
{
    Hash first = hash_after(1, 500);
    assert_true(hash_after(2, 500) != first);
    memset(&game, 0x5a, sizeof game);
    memset(bot, 0x5a, sizeof bot);
    assert_true(hash_after(1, 500) == first);
}

static void sand_and_effects_never_change_the_pieces(void **state)
{
    start_classic();
    Dealer dealer = well->falling.dealer;
    run_bot(900);
    Piece last = {};
    while (dealer.dealt < well->falling.dealer.dealt)
        last = sandtris_dealer_deal(&dealer);
    assert_memory_equal(&last, &well->falling.next, sizeof last);
}

static void a_move_a_drop_and_a_landing_each_sound_at_once(void **state)
{
    start_classic();
    run(1, (PlayerInput){.held = BUTTON_LEFT, .pressed = BUTTON_LEFT});
    assert_int_equal(heard[SANDTRIS_MOVE], 1);
    run(1, (PlayerInput){.held = BUTTON_A, .pressed = BUTTON_A});
    assert_int_equal(heard[SANDTRIS_DROP], 1);
    while (!grain_total())
        run(1, (PlayerInput){});
    assert_int_equal(heard[SANDTRIS_LAND], 1);
    assert_true(game.feedback.wells[0].shake_ticks > 0);
}

static bool caption_says(const char *text)
{
    const Caption *captions = game.feedback.wells[0].particles.captions;
    for (int i = 0; i < MAX_CAPTIONS; i++)
        if (captions[i].ticks_left && strcmp(captions[i].text, text) == 0)
            return true;
    return false;
}

static void chains_are_called_out_ever_higher_and_a_new_level_shows(void **state)
{
    start_classic();
    int last = 0;
    for (int chain = 1; chain <= MAX_CHAIN; chain++) {
        grains_layer(&well->sand, GRID_HEIGHT - 2, 2, 1);
        run(CHECK_TICKS + CLEAR_TICKS, (PlayerInput){});
        assert_int_equal(heard[SANDTRIS_CHAIN], chain - 1);
        assert_true(chain == 1 || pitch[SANDTRIS_CHAIN] > last);
        last = chain == 1 ? 0 : pitch[SANDTRIS_CHAIN];
    }
    assert_true(caption_says("+1,880") && caption_says("CHAIN X10"));
    run(BONUS_BANNER_TICKS, (PlayerInput){});
    assert_true(heard[SANDTRIS_BONUS] >= 2);
    assert_int_equal(heard[SANDTRIS_LEVEL], 1);
    assert_true(game.feedback.wells[0].level_ticks > 0 && game.feedback.sky > 0);
}

static void the_timer_counts_its_last_three_seconds_aloud(void **state)
{
    start_classic();
    run(7 * TICKS_PER_SECOND - 1, (PlayerInput){});
    assert_int_equal(heard[SANDTRIS_TIMER], 0);
    run(3 * TICKS_PER_SECOND, (PlayerInput){});
    assert_int_equal(heard[SANDTRIS_TIMER], 3);
}

static void music_and_alarms_warn_before_the_end_and_the_ending_empties_the_well(void **state)
{
    start_classic();
    int calm = kind->status(&game).intensity;
    int line = well_pace(well).line;
    grains_layer(&well->sand, line + 5, GRID_HEIGHT - line - 5, GRAIN_GREY);
    run(60, (PlayerInput){});
    assert_true(calm < 30 && kind->status(&game).intensity >= 88);
    assert_true(heard[SANDTRIS_WARNING] && !heard[SANDTRIS_ALARM]);

    grains_layer(&well->sand, line - 1, 6, GRAIN_GREY);
    run(OVERFLOW_TICKS + ENDING_TICKS - 1, (PlayerInput){});
    assert_true(heard[SANDTRIS_ALARM] && heard[SANDTRIS_PETRIFY] && heard[SANDTRIS_DRAIN]);
    assert_false(kind->status(&game).over);
    run(1, (PlayerInput){});
    assert_true(kind->status(&game).over);
    assert_int_equal(grain_total(), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_rule_equals_the_plain_one_on_every_tick_of_whole_games),
        cmocka_unit_test(no_grain_comes_or_goes_except_by_landing_or_clearing),
        cmocka_unit_test(the_bot_clears_with_a_stick_alone_or_a_trackball_alone),
        cmocka_unit_test(a_game_is_a_function_of_its_seed_and_input),
        cmocka_unit_test(sand_and_effects_never_change_the_pieces),
        cmocka_unit_test(a_move_a_drop_and_a_landing_each_sound_at_once),
        cmocka_unit_test(chains_are_called_out_ever_higher_and_a_new_level_shows),
        cmocka_unit_test(the_timer_counts_its_last_three_seconds_aloud),
        cmocka_unit_test(music_and_alarms_warn_before_the_end_and_the_ending_empties_the_well),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
