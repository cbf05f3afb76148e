#include "cabinet/screens/tables.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/names.h"

static const ScoreTable *table_on(const ScreenView *view, Board board, TableId id)
{
    if (board == BOARD_CONTEST)
        return &contests_latest(view->contests)->table;
    return SCORE_TABLE(board == BOARD_TODAY ? view->today : view->scores, id);
}

Standings tables_standings(const ScreenView *view, Board board, TableId id)
{
    const ScoreTable *table = table_on(view, board, id);
    return board == BOARD_ALL_TIME ? standings_with_targets(table, games[id.game])
                                   : (Standings){.table = *table};
}

int tables_place_of(const ScreenView *view, const Result *result, Board board)
{
    Standings standings = tables_standings(view, board, result->table);
    return standings_place_of(&standings, result->places[board]);
}

bool tables_is_new_record(const ScreenView *view, const Result *result)
{
    return result->placed[BOARD_ALL_TIME] && tables_place_of(view, result, BOARD_ALL_TIME) == 0;
}

static const char *shown(const Settings *settings, const char *initials)
{
    bool hidden = !settings->cabinet.initials ||
                  names_are_blocked(initials, settings->cabinet.blocked_initials);
    return hidden ? NO_INITIALS : initials;
}

ShortText tables_entry_name(const Settings *settings, const ScoreEntry *entry)
{
    return short_text("%s%s%s", shown(settings, entry->initials), entry->partner[0] ? "+" : "",
                      entry->partner[0] ? shown(settings, entry->partner) : "");
}

const char *tables_place_name(int place)
{
    static const char *const names[TABLE_PLACES] = {"1ST", "2ND", "3RD", "4TH", "5TH",
                                                    "6TH", "7TH", "8TH", "9TH", "10TH"};
    return names[place];
}

ShortText tables_placing(const ScreenView *view, const Result *result)
{
    static const char *const where[BOARD_COUNT] = {
        [BOARD_CONTEST] = "IN THE CONTEST", [BOARD_ALL_TIME] = "PLACE", [BOARD_TODAY] = "TODAY"};
    Board board = result_best_board(result);
    return short_text("%s %s", tables_place_name(tables_place_of(view, result, board)),
                      where[board]);
}

/* Gives the place that is next to be beaten, or -1 if the score leads them all. */
static int place_to_beat(const ScoreTable *table, const Game *game)
{
    /* A race's clock starts ahead of every entry, so it is run against the best. */
    if (games[game->kind]->scoring->lower_is_better)
        return table->count ? 0 : -1;
    uint32_t score = game_status(game).score;
    int place = table->count - 1;
    while (place >= 0 && table->entries[place].score < score)
        place--;
    return place;
}

/* Keeps whichever is nearer: `next`, or the entry that is next to be beaten on that board. */
static void find_next(const ScreenView *view, Board board, const Game *game, ScoreToBeat *next)
{
    Standings standings = tables_standings(view, board, game_table(game));
    int place = place_to_beat(&standings.table, game);
    if (place < 0 || (next->score && next->score <= standings.table.entries[place].score))
        return;
    ShortText signed_name = tables_entry_name(view->settings, &standings.table.entries[place]);
    const char *name = signed_name.text;
    if (standings.is_target[place])
        name = "TARGET";
    else if (strcmp(name, NO_INITIALS) == 0)
        name = board == BOARD_TODAY ? "TODAY" : tables_place_name(place);
    next->score = standings.table.entries[place].score;
    snprintf(next->name, sizeof next->name, "%.7s", name);
}

GameLook tables_game_look(const ScreenView *view, const Game *game)
{
    TableId id = game_table(game);
    bool in_contest = game == &view->visit->game && view->visit->turn.in_contest && id.players == 1;
    Board board = in_contest ? BOARD_CONTEST : BOARD_ALL_TIME;
    GameLook look = {.shake = view->settings->display.shake,
                     .flash = view->settings->display.flash,
                     .patterns = view->settings->display.patterns,
                     .controls = view->facts->controls.kinds[0],
                     .best_score = score_table_best(table_on(view, board, id))};
    find_next(view, board, game, &look.to_beat);
    if (!in_contest)
        find_next(view, BOARD_TODAY, game, &look.to_beat);
    return look;
}
