#include "cabinet/visit.h"

#include "cabinet/records.h"

static void charge(const Books *books, int players)
{
    credits_spend(books->credits, books->audits, books->settings, players);
    books->requests->save = true;
}

static void start_game(Visit *visit, GameSetup setup)
{
    game_start(&visit->game, visit->chosen, setup);
    recording_start(&visit->recording, &visit->head, &visit->game);
}

void visit_begin(Visit *visit, const Books *books)
{
    const Settings *settings = books->settings;
    bool pair = visit->wants_pair && games[visit->chosen]->max_players > 1 &&
                credits_cover(books->credits, settings, 2);
    GameSetup setup =
        settings_game_setup(settings, visit->chosen, hash_noise(rng_next(&visit->seeds)));
    setup.players = pair ? 2 : 1;
    charge(books, setup.players);
    start_game(visit, setup);
    visit->number++;
    visit->played_ticks = 0;
    visit->joining = false;
    visit->place = -1;
}

bool visit_has_room(const Visit *visit)
{
    return !visit->joining && game_status(&visit->game).can_join;
}

void visit_join(Visit *visit, const Books *books)
{
    charge(books, 1);
    visit->joining = visit->played_ticks > 0;
    if (!visit->joining) {
        GameSetup setup = visit->game.setup;
        setup.players = 2;
        start_game(visit, setup);
    }
}

void visit_play(Visit *visit, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    int newcomer = visit->joining ? !visit->second_side : NOBODY;
    recording_add(&visit->recording, &visit->head, &visit->game, inputs, newcomer);
    if (visit->joining)
        games[visit->game.kind]->join(visit->game.state, newcomer);
    visit->joining = false;
    game_tick(&visit->game, inputs, cues);
    visit->played_ticks++;
}

void visit_finish(Visit *visit, const Books *books)
{
    GameStatus status = game_status(&visit->game);
    TableId table = game_table(&visit->game);
    credits_settle(books->credits);
    audits_add_play(books->audits, table.game, visit->played_ticks / TICKS_PER_SECOND);
    visit->place = score_table_insert(SCORE_TABLE(books->scores, table), games[table.game]->scoring,
                                      status.score);
    books->requests->save = true;
    if (visit->place != 0)
        return;
    visit->recording.score = status.score;
    visit->recording.players = status.players;
    records_offer(books, &visit->recording);
}

Hash visit_hash(const Visit *visit, Hash hash)
{
    return HASH_INTS(hash, visit->seeds.state, visit->chosen, visit->stage, visit->stage_ticks);
}
