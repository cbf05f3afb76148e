#include "cabinet/visit.h"

#include "cabinet/records.h"

static void charge(Visit *visit, const Books *books, int players)
{
    credits_spend(books->credits, books->audits, books->settings, players);
    visit->paid = books->credits->in_play > 0;
    books->requests->save = true;
}

static void start_game(Visit *visit, const Books *books, int players)
{
    GameSetup setup =
        settings_game_setup(books->settings, visit->chosen, hash_noise(rng_next(&visit->seeds)));
    setup.players = players;
    visit->turn.in_contest = contests_cover(books->contests, visit->chosen, players);
    if (visit->turn.in_contest) {
        setup.seed = books->contests->current.seed;
        setup.difficulty = books->contests->current.difficulty;
    }
    visit->number++;
    game_start(&visit->game, visit->chosen, setup);
    recording_start(&visit->recording, &visit->head, &visit->game);
}

void visit_set_stage(Visit *visit, Stage stage)
{
    visit->stage = stage;
    visit->stage_ticks = 0;
}

static void begin_turn(Visit *visit, Stage stage)
{
    visit->turn = (Turn){};
    visit_set_stage(visit, stage);
}

void visit_begin(Visit *visit, const Books *books, Stage stage)
{
    bool pair = visit->wants_pair && games[visit->chosen]->max_players > 1 &&
                credits_cover(books->credits, books->settings, 2);
    charge(visit, books, pair ? 2 : 1);
    begin_turn(visit, stage);
    start_game(visit, books, pair ? 2 : 1);
}

/* A game that nobody touched earns no place, whatever it scored. */
static Result enter_score(Visit *visit, const Books *books)
{
    GameStatus status = game_status(&visit->game);
    Result result = {.table = game_table(&visit->game),
                     .score = status.score,
                     .side = status.players > 1 ? status.scorer : visit->second_side,
                     .in_contest = visit->turn.in_contest && status.players == 1};
    if (visit->turn.touched && !status.unranked)
        result_enter(&result, books);
    if (result.placed[BOARD_ALL_TIME] && result.places[BOARD_ALL_TIME] == 0) {
        visit->recording.score = status.score;
        visit->recording.players = status.players;
        records_offer(books, &visit->recording);
    }
    return result;
}

bool visit_has_room(const Visit *visit)
{
    return !visit->turn.joining && game_status(&visit->game).can_join;
}

void visit_join(Visit *visit, const Books *books)
{
    charge(visit, books, 1);
    visit->turn.joining = visit->turn.played_ticks > 0;
    if (visit->turn.joining)
        visit->turn.solo_result = enter_score(visit, books);
    else
        start_game(visit, books, 2);
}

void visit_play(Visit *visit, const PlayerInput inputs[MAX_PLAYERS], Cues *cues)
{
    Turn *turn = &visit->turn;
    int newcomer = turn->joining ? !visit->second_side : NOBODY;
    recording_add(&visit->recording, &visit->head, &visit->game, inputs, newcomer);
    if (turn->joining)
        games[visit->game.kind]->join(visit->game.state, newcomer);
    turn->joining = false;
    game_tick(&visit->game, inputs, cues);
    turn->played_ticks++;
    /* A stuck switch or a ball that trembles leaves the visit idle, and so does not count. */
    turn->touched |= visit->idle_ticks == 0;
}

void visit_finish(Visit *visit, const Books *books)
{
    Turn *turn = &visit->turn;
    turn->cut_short = !game_status(&visit->game).over;
    /* A score that was entered for a join that never happened is this game's only result. */
    turn->result = turn->joining ? turn->solo_result : enter_score(visit, books);
    credits_settle(books->credits);
    if (!turn->touched || visit->idle_ticks >= AWAY_TICKS)
        audits_add(books->audits, AUDIT_ABANDONED_GAMES, 1);
    else
        audits_add_play(books->audits, visit->game.kind, turn->played_ticks / TICKS_PER_SECOND);
    books->requests->save = true;
}

static bool signs(const Visit *visit, int side)
{
    return result_needs_signing_by(&visit->turn.result, side) ||
           result_needs_signing_by(&visit->turn.solo_result, side);
}

int visit_next_signer(const Visit *visit, const Settings *settings, int side)
{
    int first = visit->turn.result.side == BOTH_PLAYERS ? 0 : visit->turn.result.side;
    if (!settings->cabinet.initials)
        return NOBODY;
    if (side == NOBODY && signs(visit, first))
        return first;
    return side != !first && signs(visit, !first) ? !first : NOBODY;
}

void visit_sign(const Visit *visit, const Books *books, int side, const char *initials)
{
    result_sign(&visit->turn.result, books, side, initials);
    result_sign(&visit->turn.solo_result, books, side, initials);
}

bool visit_winner_stays_on(const Visit *visit)
{
    const Turn *turn = &visit->turn;
    return games[visit->game.kind]->winner_stays_on && turn->result.table.players > 1 &&
           turn->result.side != BOTH_PLAYERS && turn->touched && !turn->cut_short &&
           visit->idle_ticks < AWAY_TICKS;
}

void visit_begin_for_winner(Visit *visit, const Books *books)
{
    visit->second_side = visit->turn.result.side == 1;
    begin_turn(visit, STAGE_COUNTDOWN);
    start_game(visit, books, 1);
}

Hash visit_hash(const Visit *visit, Hash hash)
{
    const Turn *turn = &visit->turn;
    return HASH_INTS(hash, visit->seeds.state, visit->chosen, visit->second_side, visit->wants_pair,
                     visit->paid, visit->idle_ticks, visit->stage, visit->stage_ticks,
                     turn->in_contest, turn->touched, turn->joining);
}
