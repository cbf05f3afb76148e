#include "cabinet/visit.h"

#include "cabinet/cabinet.h"
#include "cabinet/records.h"
#include "cabinet/sounds.h"

bool visit_affordable(const Cabinet *cabinet, int players)
{
    return credits_cover(&cabinet->saved.credits, cabinet_settings(cabinet), players);
}

static void charge(Cabinet *cabinet, int players)
{
    credits_spend(&cabinet->saved.credits, &cabinet->saved.audits, cabinet_settings(cabinet),
                  players);
    cabinet->requests.save = true;
}

static bool pressed(const Cabinet *cabinet, int player, Control control)
{
    return cabinet->panel.presses[control_for(player, control)] > 0;
}

/* A side with no stick has no Start button either, so its button A stands in. */
static bool pressed_start(const Cabinet *cabinet, int player)
{
    unsigned kinds = cabinet->facts.controls.kinds[player];
    bool ball_alone = (kinds & (HAS_STICK | HAS_TRACKBALL)) == HAS_TRACKBALL;
    return pressed(cabinet, player, CONTROL_P1_START) ||
           (ball_alone && pressed(cabinet, player, CONTROL_P1_A));
}

static bool asks_to_play(const Cabinet *cabinet, int player)
{
    bool action = pressed(cabinet, player, CONTROL_P1_A) || pressed(cabinet, player, CONTROL_P1_B);
    return pressed_start(cabinet, player) || (action && cabinet_settings(cabinet)->coins.free_play);
}

void visit_await_start(Cabinet *cabinet)
{
    bool first_side = asks_to_play(cabinet, 0) || cabinet->menu.tapped;
    if (!first_side && !asks_to_play(cabinet, 1))
        return;
    if (!visit_affordable(cabinet, 1)) {
        cabinet_sound(cabinet, &sound_refuse);
        return;
    }
    Visit *visit = &cabinet->visit;
    visit->second_side = !first_side;
    visit->wants_pair = pressed(cabinet, 1, CONTROL_P1_START);
    if (!cabinet_offers(cabinet, visit->chosen))
        visit->chosen = cabinet_next_game(cabinet, visit->chosen, 1);
    if (cabinet_next_game(cabinet, visit->chosen, 1) == visit->chosen) {
        visit_begin(cabinet);
        return;
    }
    cabinet_sound(cabinet, &sound_confirm);
    cabinet_show(cabinet, SCREEN_SELECT);
}

static void start_game(Visit *visit, GameSetup setup)
{
    game_start(&visit->game, visit->chosen, setup);
    recording_start(&visit->recording, &visit->head, &visit->game);
}

void visit_begin(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    const Settings *settings = cabinet_settings(cabinet);
    bool pair =
        visit->wants_pair && games[visit->chosen]->max_players > 1 && visit_affordable(cabinet, 2);
    GameSetup setup =
        settings_game_setup(settings, visit->chosen, hash_noise(rng_next(&visit->seeds)));
    setup.players = pair ? 2 : 1;
    charge(cabinet, setup.players);
    start_game(visit, setup);
    visit->number++;
    visit->played_ticks = 0;
    visit->joining = false;
    visit->place = -1;
    cabinet_sound(cabinet, &sound_confirm);
    cabinet_show(cabinet, SCREEN_PLAY);
}

bool visit_has_room(const Cabinet *cabinet)
{
    return !cabinet->visit.joining && game_status(&cabinet->visit.game).can_join;
}

void visit_await_challenger(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    /* Someone alone on the second side is joined from the first. */
    if (!visit_has_room(cabinet) || !pressed_start(cabinet, visit->second_side ? 0 : 1))
        return;
    if (!visit_affordable(cabinet, 1)) {
        cabinet_sound(cabinet, &sound_refuse);
        return;
    }
    charge(cabinet, 1);
    cabinet_sound(cabinet, &sound_join);
    visit->joining = visit->played_ticks > 0;
    if (!visit->joining) {
        GameSetup setup = visit->game.setup;
        setup.players = 2;
        start_game(visit, setup);
    }
}

void visit_play(Cabinet *cabinet, const PlayerInput inputs[MAX_PLAYERS])
{
    Visit *visit = &cabinet->visit;
    int newcomer = visit->joining ? !visit->second_side : NOBODY;
    recording_add(&visit->recording, &visit->head, &visit->game, inputs, newcomer);
    if (visit->joining)
        games[visit->game.kind]->join(visit->game.state, newcomer);
    visit->joining = false;
    game_tick(&visit->game, inputs, &cabinet->requests.cues);
    visit->played_ticks++;
}

void visit_finish(Cabinet *cabinet)
{
    Visit *visit = &cabinet->visit;
    Saved *saved = &cabinet->saved;
    GameStatus status = game_status(&visit->game);
    TableId table = game_table(&visit->game);
    credits_settle(&saved->credits);
    audits_add_play(&saved->audits, table.game, visit->played_ticks / TICKS_PER_SECOND);
    visit->place = score_table_insert(SCORE_TABLE(&saved->scores, table),
                                      games[table.game]->scoring, status.score);
    cabinet->requests.save = true;
    if (visit->place != 0)
        return;
    visit->recording.score = status.score;
    visit->recording.players = status.players;
    records_offer(cabinet, &visit->recording);
}
