#include "cabinet/screens/score_board.h"

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/confetti.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"

constexpr int BOARD_WIDTH = 204;
constexpr int ROW_HEIGHT = 13;
constexpr int HEADING_HEIGHT = 17;
constexpr int TICKS_A_ROW = 4;
constexpr int BOARD_HEIGHT = HEADING_HEIGHT + TABLE_PLACES * ROW_HEIGHT + 3;

typedef struct {
    const Settings *settings;
    const Scoring *scoring;
    Standings standings;
} Rows;

static Colour row_colour(const Standings *standings, int place)
{
    static const Colour medals[] = {THEME_GOLD, THEME_TEXT, THEME_EMBER};
    if (place >= standings->table.count)
        return THEME_DUSK;
    if (standings->is_target[place])
        return colour_mix(THEME_DUSK, THEME_MUTED, OPAQUE / 2);
    return place < COUNT_OF(medals) ? medals[place] : THEME_SAND;
}

static void draw_row(Canvas canvas, Rect row, const Rows *rows, int place, Colour colour)
{
    const ScoreEntry *entry = &rows->standings.table.entries[place];
    TextStyle big = text_large(colour, ALIGN_LEFT);
    text_draw(canvas, (Point){row.x + 28, row.y + 3}, text_small(colour, ALIGN_RIGHT),
              tables_place_name(place));
    if (place >= rows->standings.table.count) {
        for (int x = row.x + 38; x < row.x + row.width - 6; x += 4)
            canvas_plot(canvas, x, row.y + 9, colour);
        return;
    }
    if (rows->standings.is_target[place])
        text_draw(canvas, (Point){row.x + 38, row.y + 3}, (TextStyle){.colour = colour},
                  "Machine's target");
    else
        text_draw(canvas, (Point){row.x + 38, row.y + 2}, big,
                  tables_entry_name(rows->settings, entry).text);
    big.align = ALIGN_RIGHT;
    text_draw(canvas, (Point){row.x + row.width - 6, row.y + 2}, big,
              rows->scoring->print(entry->score).text);
}

static void draw_heading(const ScreenView *view, Canvas canvas, Rect box, Board board, TableId id)
{
    static const char *const difficulties[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    static const char *const headings[BOARD_COUNT] = {[BOARD_CONTEST] = "CONTEST ON NOW",
                                                      [BOARD_ALL_TIME] = "HIGH SCORES",
                                                      [BOARD_TODAY] = "BEST TODAY"};
    Point left = {box.x + 8, box.y + 6};
    if (board == BOARD_CONTEST && !view->contests->running)
        text_print(canvas, left, (TextStyle){.colour = prompt_colour(view)}, "WON BY %s",
                   tables_entry_name(view->settings, view->contests->past[0].table.entries).text);
    else
        text_draw(canvas, left, (TextStyle){.colour = THEME_OASIS}, headings[board]);
    text_print(canvas, (Point){box.x + box.width - 8, left.y}, text_small(THEME_MUTED, ALIGN_RIGHT),
               "%s%s", id.players > 1 ? "2 PLAYERS · " : "", difficulties[id.difficulty]);
}

/* Draws the game's logo, and under it the contest's name or the venue's. Returns the next row. */
static int draw_titles(const ScreenView *view, Canvas canvas, Board board, const GameKind *kind)
{
    const char *subtitle = board == BOARD_CONTEST ? contests_latest(view->contests)->name
                                                  : view->settings->cabinet.venue;
    int subtitle_height = subtitle[0] ? SMALL_LINE : 0;
    int spare = canvas.height - STATUS_BAR_HEIGHT - BOARD_HEIGHT - subtitle_height;
    int logo_height = min_int(spare - 10, 56);
    int top = (spare - logo_height - 4) / 2;
    logo_draw(canvas, (Rect){6, top, canvas.width - 12, logo_height}, kind->title, kind->logo,
              (uint32_t)view->tick);
    text_draw(canvas, (Point){canvas.width / 2, top + logo_height + 3},
              text_heading(FONT_SMALL, THEME_TEXT, 1), subtitle);
    return top + logo_height + subtitle_height + 4;
}

void score_board_draw(const ScreenView *view, Canvas canvas, Board board, TableId id, int own_place,
                      uint32_t ticks)
{
    Rows rows = {view->settings, games[id.game]->scoring, tables_standings(view, board, id)};
    backdrop_draw(canvas, view->tick);
    if (board == BOARD_CONTEST && !view->contests->running) {
        confetti_draw(canvas, ticks);
        own_place = 0;
    }
    Rect box = {(canvas.width - BOARD_WIDTH) / 2, draw_titles(view, canvas, board, games[id.game]),
                BOARD_WIDTH, BOARD_HEIGHT};
    theme_box(canvas, box, THEME_DUSK);
    draw_heading(view, canvas, box, board, id);
    for (int place = 0; place < TABLE_PLACES && (uint32_t)place * TICKS_A_ROW < ticks; place++) {
        Rect row = {box.x + 2, box.y + HEADING_HEIGHT + place * ROW_HEIGHT, BOARD_WIDTH - 4,
                    ROW_HEIGHT};
        if (place == own_place)
            canvas_fill(canvas, row, prompt_colour(view));
        else if (place % 2 == 0)
            canvas_fill(canvas, row, THEME_NIGHT);
        draw_row(canvas, row, &rows, place,
                 place == own_place ? THEME_INK : row_colour(&rows.standings, place));
    }
}
