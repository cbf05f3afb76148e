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

void visits_start(Rig *rig)
{
    rig_press(rig, CONTROL_P1_START);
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
        Settings settings = visits_only("sandtris-classic");
        played = rig_new(&settings);
        rig_press(played, CONTROL_COIN1);
        visits_start(played);
        visits_score_and_lose(played);
    }
    Rig *rig = malloc(sizeof *rig);
    return memcpy(rig, played, sizeof *rig);
}

void visits_jump_to(Rig *rig, ScreenId screen)
{
    Cabinet *cabinet = &rig->cabinet;
    Books books = {.settings = cabinet_settings(cabinet),
                   .credits = &cabinet->saved.credits,
                   .audits = &cabinet->saved.audits,
                   .scores = &cabinet->saved.scores,
                   .records = cabinet->records,
                   .requests = &cabinet->requests};
    if (screen == SCREEN_PLAY)
        visit_begin(&cabinet->visit, &books);
    cabinet->visit.place =
        score_table_insert(&cabinet->saved.scores.tables[0][1][0], &scoring_points, 5);
    cabinet->next_screen = screen;
    rig_wait(rig, 1);
}
