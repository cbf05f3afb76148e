#include "games/wizard/ending.h"
#include "games/wizard/sounds.h"
#include "support/fields.h"
#include "support/unit.h"
#include "support/wizard_game.h"

static WizardGame fixture;
static World *const world = &fixture.game.world;

static int reset(void **state)
{
    wizard_game_start(&fixture);
    return 0;
}

static bool heard(const Effect *effect)
{
    for (int i = 0; i < fixture.cues.count; i++) {
        if (fixture.cues.items[i].effect == effect)
            return true;
    }
    return false;
}

static int count_heard(WizardSound sound, int ticks, PlayerInput input)
{
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        wizard_game_tick(&fixture, input);
        count += heard(&wizard_sounds[sound]);
    }
    return count;
}

static void every_effect_is_one_burst(void **state)
{
    const Effect *tables[] = {wizard_sounds, wizard_obstacle_sounds, wizard_power_sounds};
    const int counts[] = {SOUND_COUNT, OBSTACLE_KINDS, POWER_KINDS};
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (const Effect *it = tables[table]; it < tables[table] + counts[table]; it++)
            assert_true(it->bursts[0].level > 0 && it->bursts[1].level == 0);
    }
}

static void every_event_answers_at_once_with_a_sound_of_its_own(void **state)
{
    const Effect *effects[EVENT_KINDS];
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++) {
        for (uint32_t moment = 0; moment < 3; moment++) {
            reset(state);
            fixture.cues = (Cues){};
            fixture.game.effects.tick = 100 + moment;
            wizard_world_report(world, kind, 0, (Rect){200, 100, 8, 8});
            wizard_effects_tick(&fixture.game.effects, world, &fixture.cues);
            assert_int_equal(fixture.cues.count, 1);
        }
        effects[kind] = fixture.cues.items[0].effect;
        for (EventKind other = 0; other < kind; other++)
            assert_ptr_not_equal(effects[kind], effects[other]);
        if (kind != EVENT_ANNOUNCED && kind != EVENT_SWITCHED)
            assert_true(fixture.game.effects.particles.next_particle > 0);
    }
    assert_ptr_equal(effects[EVENT_NEAR_MISS], &wizard_sounds[SOUND_CHIME]);
}

static void held_buttons_do_not_sound_on_every_tick(void **state)
{
    assert_in_range(count_heard(SOUND_CONJURE, 60, (PlayerInput){.held = BUTTON_A}), 10, 13);
}

static void a_low_tank_and_the_left_edge_are_warned_of(void **state)
{
    world->tank = fixed_from(LOW_TANK_CELLS + 10);
    assert_int_equal(count_heard(SOUND_LOW_TANK, 5, (PlayerInput){.held = BUTTON_A}), 1);
    assert_int_equal(count_heard(SOUND_LOW_TANK, 300, (PlayerInput){}), 0);

    reset(state);
    fields_fill(&world->field, (Rect){154, 100, 5, 125}, FIELD_ROCK);
    assert_true(count_heard(SOUND_ALARM, 120, (PlayerInput){}) >= 5);
    assert_true(wizard_edge_danger(world) > OPAQUE * 3 / 4);
}

static void each_death_has_a_sound_of_its_own(void **state)
{
    static const WizardSound sounds[] = {SOUND_CRUMBLE, SOUND_SIZZLE, SOUND_DAZED, SOUND_WHIRL};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        wizard_game_approach(&fixture, kind);
        wizard_game_idle_until(&fixture, STAGED_COLUMN + 20);
        assert_true(heard(&wizard_sounds[SOUND_DEATH]));
        WizardSound ending = sounds[wizard_ending_of(world)];
        assert_int_equal(count_heard(ending, ENDING_TICKS - 1, (PlayerInput){}), 1);
    }
}

#define TEST(name) cmocka_unit_test_setup(name, reset)

int main()
{
    const struct CMUnitTest tests[] = {
        TEST(every_effect_is_one_burst),
        TEST(every_event_answers_at_once_with_a_sound_of_its_own),
        TEST(held_buttons_do_not_sound_on_every_tick),
        TEST(a_low_tank_and_the_left_edge_are_warned_of),
        TEST(each_death_has_a_sound_of_its_own),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
