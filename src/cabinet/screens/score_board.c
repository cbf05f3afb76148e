#include "cabinet/screens/score_board.h"

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/prompt.h"
#include "cabinet/screens/strip.h"
#include "gfx/theme.h"

constexpr int BOARD_WIDTH = 204;
constexpr int ROW_HEIGHT = 14;
constexpr int HEADING_HEIGHT = 18;
constexpr int TICKS_A_ROW = 4;
constexpr int BOARD_HEIGHT = HEADING_HEIGHT + TABLE_PLACES * ROW_HEIGHT + 4;

const char *place_name(int place)
{
    static const char *const names[TABLE_PLACES] = {"1ST", "2ND", "3RD", "4TH", "5TH",
                                                    "6TH", "7TH", "8TH", "9TH", "10TH"};
    return names[place];
}

static Colour place_colour(int place)
{
    static const Colour medals[] = {THEME_GOLD, THEME_TEXT, THEME_EMBER};
    return place < COUNT_OF(medals) ? medals[place] : THEME_MUTED;
}

static void draw_row(Canvas canvas, Rect row, const ScoreTable *table, const Scoring *scoring,
                     int place, Colour colour)
{
    TextStyle big = {.font = FONT_DISPLAY, .colour = colour};
    text_draw(canvas, (Point){row.x + 28, row.y + 4},
              (TextStyle){.colour = colour, .align = ALIGN_RIGHT}, place_name(place));
    if (place >= table->count) {
        for (int x = row.x + 40; x < row.x + row.width - 6; x += 4)
            canvas_plot(canvas, x, row.y + 10, colour);
        return;
    }
    text_draw(canvas, (Point){row.x + 40, row.y + 2}, big, table->entries[place].initials);
    big.align = ALIGN_RIGHT;
    text_draw(canvas, (Point){row.x + row.width - 6, row.y + 2}, big,
              scoring->print(table->entries[place].score).text);
}

static void draw_heading(Canvas canvas, Rect board, TableId id)
{
    static const char *const difficulties[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    text_draw(canvas, (Point){board.x + 8, board.y + 6}, (TextStyle){.colour = THEME_SAND},
              "HIGH SCORES");
    text_print(canvas, (Point){board.x + board.width - 8, board.y + 6},
               (TextStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT}, "%s%s",
               id.players > 1 ? "2 PLAYERS · " : "", difficulties[id.difficulty]);
}

void score_board_draw(const ScreenView *view, Canvas canvas, TableId id, int own_place,
                      uint32_t ticks)
{
    const ScoreTable *table = SCORE_TABLE(view->scores, id);
    int spare = canvas.height - STRIP_HEIGHT - BOARD_HEIGHT;
    int logo_height = min_int(spare - 12, 56);
    int top = (spare - logo_height - 6) / 2;
    Rect board = {(canvas.width - BOARD_WIDTH) / 2, top + logo_height + 6, BOARD_WIDTH,
                  BOARD_HEIGHT};
    backdrop_draw(canvas, view->tick);
    logo_draw(canvas, (Rect){6, top, canvas.width - 12, logo_height}, games[id.game]->title,
              games[id.game]->logo, (uint32_t)view->tick);
    theme_box(canvas, board, THEME_DUSK);
    draw_heading(canvas, board, id);
    for (int place = 0; place < TABLE_PLACES && (uint32_t)place * TICKS_A_ROW < ticks; place++) {
        Rect row = {board.x + 2, board.y + HEADING_HEIGHT + place * ROW_HEIGHT, BOARD_WIDTH - 4,
                    ROW_HEIGHT};
        Colour colour = place < table->count ? place_colour(place) : THEME_DUSK;
        if (place == own_place)
            canvas_fill(canvas, row, prompt_colour(view));
        else if (place % 2 == 0)
            canvas_fill(canvas, row, THEME_NIGHT);
        draw_row(canvas, row, table, games[id.game]->scoring, place,
                 place == own_place ? THEME_INK : colour);
    }
}
