/* Finding one high score, and removing or renaming it. */
#include <stdio.h>

#include "cabinet/operator/pages/pages.h"
#include "cabinet/operator/pages/text_editor.h"
#include "gfx/theme.h"

/* The games' tables are numbered first, then the running contest's, and then past contests'. */
constexpr int FIRST_CONTEST_TABLE = MAX_GAMES * TABLES_A_GAME;
constexpr int TABLE_COUNT = FIRST_CONTEST_TABLE + 1 + MAX_PAST_CONTESTS;
static_assert(TABLE_COUNT < MAX_ROWS, "every table needs a row");

/* The chosen table and place are packed into each page's argument. */
typedef struct {
    int table, place;
    bool partner; /* player 2's initials are meant */
    bool renames; /* the entry is to be renamed, and not removed */
} Selection;

static int pack(Selection selection)
{
    return ((selection.table * TABLE_PLACES + selection.place) * 2 + selection.partner) * 2 +
           selection.renames;
}

static Selection unpack(int argument)
{
    return (Selection){argument / 4 / TABLE_PLACES, argument / 4 % TABLE_PLACES, argument / 2 % 2,
                       argument % 2};
}

int page_score_contest_argument(int contest)
{
    return pack((Selection){.table = FIRST_CONTEST_TABLE + contest, .renames = true});
}

/* These are macros, so that each is const just when `saved` is. */
#define CONTEST_AT(saved, table)                                                                   \
    ((table) == FIRST_CONTEST_TABLE ? &(saved)->contests.current                                   \
                                    : &(saved)->contests.past[(table) - FIRST_CONTEST_TABLE - 1])
#define TABLE_AT(saved, index)                                                                     \
    ((index) < FIRST_CONTEST_TABLE ? SCORE_TABLE(&(saved)->scores, score_table_id(index))          \
                                   : &CONTEST_AT(saved, index)->table)

static const GameKind *game_at(const PageView *view, int table)
{
    return games[table < FIRST_CONTEST_TABLE ? score_table_id(table).game
                                             : CONTEST_AT(view->saved, table)->game];
}

/* Gives today's table if it holds the same entry, with its place there, or else nullptr. */
static ScoreTable *find_today(PageContext *context, Selection selection, int *place)
{
    if (selection.table >= FIRST_CONTEST_TABLE)
        return nullptr;
    ScoreTable *today = SCORE_TABLE(context->today, score_table_id(selection.table));
    *place = score_table_find(today,
                              &TABLE_AT(context->saved, selection.table)->entries[selection.place]);
    return *place < 0 ? nullptr : today;
}

static void remove_entry(PageContext *context, int argument)
{
    Selection selection = unpack(argument);
    ScoreTable *table = TABLE_AT(context->saved, selection.table);
    int place;
    ScoreTable *today = find_today(context, selection, &place);
    if (today)
        score_table_remove(today, place);
    if (selection.place < table->count)
        score_table_remove(table, selection.place);
    menu_finish(context, "That score is removed.");
}

static void ask_removal(const PageView *view, int argument, Rows *rows)
{
    Selection selection = unpack(argument);
    const ScoreEntry *entry = &TABLE_AT(view->saved, selection.table)->entries[selection.place];
    const GameKind *game = game_at(view, selection.table);
    rows_note(rows, THEME_GOLD, "Remove %s, %s, from %s? This cannot be undone.", entry->initials,
              game->scoring->print(entry->score).text, game->title);
    rows_add_no_and_yes(rows, "Yes, remove it", remove_entry, argument);
}

static void sign(ScoreEntry *entry, bool partner, const char *initials)
{
    snprintf(partner ? entry->partner : entry->initials, sizeof entry->initials, "%-3.3s",
             initials[0] ? initials : NO_INITIALS);
}

static void rename_entry(PageContext *context, int argument, const char *initials)
{
    Selection selection = unpack(argument);
    int place;
    ScoreTable *today = find_today(context, selection, &place);
    if (today)
        sign(&today->entries[place], selection.partner, initials);
    sign(&TABLE_AT(context->saved, selection.table)->entries[selection.place], selection.partner,
         initials);
    context->requests->save = true;
    menu_announce(context, "That score is renamed.");
}

const Keypad page_score_keypad = {
    .keys = {L"ABCDEFGHIJKL",
             L"MNOPQRSTUVWX",
             L"YZ0123456789",
             {'.', '-', ' '},
             {KEYPAD_SAVE, KEYPAD_ERASE, KEYPAD_CANCEL}},
    .widest = 360,
    .field_height = 42,
};

static void enter_rename(PageContext *context, int)
{
    *PAGE_STATE(TextEditor, context) = (TextEditor){
        .help = "The score and its record run are kept. Save no letters to leave it unsigned.",
        .keypad = &page_score_keypad,
        .most_letters = INITIALS_LENGTH,
        .save = rename_entry};
}

static void add_entry(const PageView *view, Selection selection, Rows *rows)
{
    static const Page removal = QUESTION_PAGE("Remove a score", ask_removal);
    static const Page editor = TEXT_EDITOR_PAGE("New initials", enter_rename);
    const ScoreEntry *entry = &TABLE_AT(view->saved, selection.table)->entries[selection.place];
    ShortText label = short_text("%d.  %s%s", selection.place + 1, selection.partner ? "and " : "",
                                 selection.partner ? entry->partner : entry->initials);
    Row *row = rows_link(rows, label.text, nullptr, selection.renames ? &editor : &removal,
                         selection.renames
                             ? "Lets you type other initials for this score."
                             : "Removes this entry, and moves those below it up. Asks first.");
    row->argument = pack(selection);
    row_print(row, "%s", game_at(view, selection.table)->scoring->print(entry->score).text);
}

static void list_entries(const PageView *view, int argument, Rows *rows)
{
    Selection selection = unpack(argument);
    const ScoreTable *table = TABLE_AT(view->saved, selection.table);
    for (int place = 0; place < table->count; place++) {
        add_entry(view, (Selection){selection.table, place, false, selection.renames}, rows);
        if (selection.renames && table->entries[place].partner[0])
            add_entry(view, (Selection){selection.table, place, true, true}, rows);
    }
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "This table is empty.");
}

const Page page_score_entries = {.title = "Which score?", .list = list_entries};

static void list_tables(const PageView *view, int renames, Rows *rows)
{
    rows->long_values = true;
    for (int table = 0; table < TABLE_COUNT; table++) {
        if (!TABLE_AT(view->saved, table)->count)
            continue;
        Row *row = rows_link(rows, game_at(view, table)->title, nullptr, &page_score_entries,
                             "Shows the scores in this table.");
        row->argument = pack((Selection){.table = table, .renames = renames});
        if (table < FIRST_CONTEST_TABLE)
            row_print(row, "%s, %s", setting_difficulty_name((int)score_table_id(table).difficulty),
                      score_table_id(table).players > 1 ? "two players" : "one player");
        else
            row_print(row, "%s", CONTEST_AT(view->saved, table)->name);
    }
    if (!rows->count)
        rows_note(rows, THEME_MUTED, "There are no high scores.");
}

const Page page_score_tables = {.title = "Which table?", .list = list_tables};
