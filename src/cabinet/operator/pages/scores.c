/* Finding one high score, and removing it. */
#include <stdio.h>

#include "cabinet/operator/pages/pages.h"
#include "gfx/theme.h"

/* A table's argument is its place in this count, and an entry's is table * TABLE_PLACES + place. */
constexpr int TABLES_A_GAME = DIFFICULTY_COUNT * MAX_PLAYERS;
static_assert(MAX_GAMES * TABLES_A_GAME < MAX_ROWS, "every table needs a row");

static TableId table_id(int table)
{
    return (TableId){table / MAX_PLAYERS / DIFFICULTY_COUNT,
                     (Difficulty)(table / MAX_PLAYERS % DIFFICULTY_COUNT), table % MAX_PLAYERS + 1};
}

static const ScoreTable *table_at(const PageView *view, int table)
{
    TableId id = table_id(table);
    return SCORE_TABLE(&view->saved->scores, id);
}

static void remove_entry(PageContext *context, int entry)
{
    TableId id = table_id(entry / TABLE_PLACES);
    score_table_remove(SCORE_TABLE(&context->saved->scores, id), entry % TABLE_PLACES);
    menu_finish(context, "That score is removed.");
}

static void ask(const PageView *view, int entry, Rows *rows)
{
    int table = entry / TABLE_PLACES;
    const ScoreEntry *score = &table_at(view, table)->entries[entry % TABLE_PLACES];
    ScoreText points = games[table_id(table).game]->scoring->print(score->score);
    rows_note(rows, THEME_GOLD, "Remove %s, %s, from %s? This cannot be undone.", score->initials,
              points.text, games[table_id(table).game]->title);
    rows_add_no_and_yes(rows, "Yes, remove it", remove_entry, entry);
}

static const Page page_question = QUESTION_PAGE("Remove a score", ask);

static void list_entries(const PageView *view, int table, Rows *rows)
{
    const ScoreTable *scores = table_at(view, table);
    for (int place = 0; place < scores->count; place++) {
        char label[24];
        snprintf(label, sizeof label, "%d.  %s", place + 1, scores->entries[place].initials);
        ScoreText points =
            games[table_id(table).game]->scoring->print(scores->entries[place].score);
        row_print(
            rows_add(rows, label,
                     (Row){.opens = &page_question,
                           .argument = table * TABLE_PLACES + place,
                           .help = "Removes this entry, and moves those below it up. Asks first."}),
            "%s", points.text);
    }
}

static const Page page_entries = {.title = "Which score?", .list = list_entries};

static void list_tables(const PageView *view, int, Rows *rows)
{
    rows->long_values = true;
    for (int table = 0; table < game_count * TABLES_A_GAME; table++) {
        TableId id = table_id(table);
        if (table_at(view, table)->count)
            row_print(rows_add(rows, games[id.game]->title,
                               (Row){.opens = &page_entries,
                                     .argument = table,
                                     .help = "Shows the scores in this table."}),
                      "%s, %s", setting_difficulty_name((int)id.difficulty),
                      id.players > 1 ? "two players" : "one player");
    }
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "There are no high scores.");
}

const Page page_score_tables = {.title = "Which table?", .list = list_tables};
