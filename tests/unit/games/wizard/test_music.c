#include "games/wizard/wizard.h"
#include "support/unit.h"
#include "support/wizard_mix.h"

static void late_in_a_run_the_tune_holds_its_own_against_the_band_and_the_effects(void **state)
{
    static WizardState game;
    WizardBot bot;
    wizard_bot_start(&bot, &(BotSetup){.skill = SKILL_BEST});
    bot.greed = GREED_CAUTIOUS;
    sand_wizard.start(&game, 0, &(GameSetup){.players = 1, .difficulty = DIFFICULTY_HARD});
    wizard_mix_skip_to(&game, &bot, wizard_stage_start(game.world.course.ramp, STAGE_VOID));
    WizardMix mix = wizard_mix_measure(&game, &bot, 9);
    assert_int_equal(game.world.fate, FATE_ALIVE);
    assert_true(mix.tune > mix.accompaniment + 2);
    assert_true(mix.tune > mix.effects - 2);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(late_in_a_run_the_tune_holds_its_own_against_the_band_and_the_effects),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
