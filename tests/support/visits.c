#include "support/visits.h"

#include <stdlib.h>
#include <string.h>

#include "support/unit.h"

Settings visits_only(const char *game)
{
    Settings settings = rig_coin_settings();
    settings.cabinet.games = game_set_of(game_named(game));
    return settings;
}

Rig *visits_rig(const char *game, int credits)
{
    Settings settings = visits_only(game);
    settings.coins.free_play = credits == 0;
    Rig *rig = rig_new(&settings);
    for (int i = 0; i < credits; i++)
        rig_press(rig, CONTROL_COIN1);
    return rig;
}

void visits_start(Rig *rig)
{
    rig_press(rig, CONTROL_P1_START);
    visits_wait_for_control(rig);
}

void visits_wait_for_control(Rig *rig)
{
    assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
    while (rig->cabinet.visit.stage != STAGE_RUNNING)
        rig_wait(rig, 1);
}

uint32_t visits_score_and_lose(Rig *rig)
{
    while (rig->cabinet.screen == SCREEN_PLAY && !cabinet_summary(&rig->cabinet).score)
        rig_autoplay(rig, 10 * TICKS_PER_SECOND);
    while (rig->cabinet.screen == SCREEN_PLAY)
        rig_press(rig, CONTROL_P1_A);
    return cabinet_summary(&rig->cabinet).score;
}

Rig *visits_at_game_over()
{
    static Rig *played;
    if (!played) {
        played = visits_rig("sandtris-classic", 1);
        visits_start(played);
        visits_score_and_lose(played);
    }
    Rig *rig = malloc(sizeof *rig);
    return memcpy(rig, played, sizeof *rig);
}

void visits_press_a(Rig *rig, int player, int times)
{
    for (int i = 0; i < times; i++)
        rig_press(rig, control_for(player, CONTROL_P1_A));
}

void visits_play_tiny(Rig *rig, int presses)
{
    visits_start(rig);
    visits_press_a(rig, 0, presses);
    rig_press(rig, CONTROL_P1_B);
    assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
}

void visits_wait_to_sign(Rig *rig)
{
    assert_true(rig_wait_for(rig, SCREEN_INITIALS, 6 * TICKS_PER_SECOND));
    rig_wait(rig, TICKS_PER_SECOND / 2);
}

void visits_type(Rig *rig, const char *letters)
{
    for (; *letters; letters++) {
        while (rig->cabinet.screens.initials.signature.key != *letters - 'A') {
            assert_int_equal(rig->cabinet.screen, SCREEN_INITIALS);
            rig_press(rig, CONTROL_P1_RIGHT);
        }
        rig_press(rig, CONTROL_P1_A);
    }
}

void visits_jump_to(Rig *rig, ScreenId screen)
{
    Cabinet *cabinet = &rig->cabinet;
    Books books = {.settings = cabinet_settings(cabinet),
                   .credits = &cabinet->saved.credits,
                   .audits = &cabinet->saved.audits,
                   .scores = &cabinet->saved.scores,
                   .today = &cabinet->today,
                   .contests = &cabinet->saved.contests,
                   .records = cabinet->records,
                   .requests = &cabinet->requests};
    if (screen == SCREEN_PLAY)
        visit_begin(&cabinet->visit, &books, STAGE_HOW_TO);
    cabinet->visit.turn.result = (Result){.table = {0, DIFFICULTY_NORMAL, 1}, .score = 5};
    result_enter(&cabinet->visit.turn.result, &books);
    cabinet->next_screen = screen;
    rig_wait(rig, 1);
}
