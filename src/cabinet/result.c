#include "cabinet/result.h"

#include <string.h>

static ScoreTable *table_on(const Books *books, Board board, TableId id)
{
    if (board == BOARD_CONTEST)
        return &books->contests->current.table;
    return SCORE_TABLE(board == BOARD_TODAY ? books->today : books->scores, id);
}

void result_enter(Result *result, const Books *books)
{
    for (Board board = 0; board < BOARD_COUNT; board++) {
        if (result->in_contest != (board == BOARD_CONTEST))
            continue;
        ScoreTable *table = table_on(books, board, result->table);
        int place = score_table_insert(table, games[result->table.game]->scoring, result->score);
        result->places[board] = place;
        result->placed[board] = place >= 0;
        if (place >= 0 && result->side == BOTH_PLAYERS)
            memcpy(table->entries[place].partner, NO_INITIALS, sizeof NO_INITIALS);
    }
    books->requests->save = true;
}

Board result_best_board(const Result *result)
{
    Board board = 0;
    while (board < BOARD_COUNT && !result->placed[board])
        board++;
    return board;
}

bool result_needs_signing_by(const Result *result, int side)
{
    return result_best_board(result) != BOARD_COUNT &&
           (result->side == side || result->side == BOTH_PLAYERS);
}

void result_sign(const Result *result, const Books *books, int side, const char *initials)
{
    for (Board board = 0; board < BOARD_COUNT; board++) {
        if (!result->placed[board] || !result_needs_signing_by(result, side))
            continue;
        ScoreEntry *entry = &table_on(books, board, result->table)->entries[result->places[board]];
        bool is_partner = result->side == BOTH_PLAYERS && side == 1;
        memcpy(is_partner ? entry->partner : entry->initials, initials, INITIALS_LENGTH);
        books->requests->save = true;
    }
}
