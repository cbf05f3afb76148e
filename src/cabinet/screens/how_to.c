#include "cabinet/screens/how_to.h"

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/control_icons.h"
#include "cabinet/screens/status_bar.h"
#include "cabinet/screens/tables.h"

constexpr int MARGIN = 8;
constexpr int GAP = 6;
constexpr int PADDING = 7;
constexpr int LOGO_HEIGHT = 46;
constexpr int CARD_WIDTH = 104;
constexpr int CARD_HEIGHT = 140;
constexpr int WORDS_WIDTH = 190;

void demo_preview_draw(const ScreenView *view, Canvas canvas, Rect place, int game)
{
    const Game *demo = &view->demos->live[game].game;
    GameLook look = tables_game_look(view, demo);
    games[game]->draw_preview(demo->state, canvas_part(canvas, place), &look);
}

typedef struct {
    Canvas canvas;
    Rect free; /* what is left of the area */
    uint32_t tick;
} Legend;

static void add_icon(Legend *legend, int column, ControlIcon icon)
{
    control_icon_draw(legend->canvas,
                      (Point){legend->free.x + column * (ICON_SIZE + 2), legend->free.y}, icon,
                      legend->tick);
}

static void add_words(Legend *legend, int columns, const char *words)
{
    Rect box = legend->free;
    int indent = columns * (ICON_SIZE + 2) + 6;
    TextStyle style = text_large(THEME_GOLD, ALIGN_LEFT);
    box.x += indent;
    box.width -= indent;
    if (text_width(style, words) > box.width)
        style.font = FONT_SMALL;
    box.y += text_width(style, words) > box.width ? 1 : 5;
    legend->free.y += max_int(ICON_SIZE + 3, text_wrap(legend->canvas, box, style, words));
}

static void add_controls(Legend *legend, const HowTo *how_to, unsigned kinds)
{
    if (kinds == HAS_TOUCH) {
        add_icon(legend, 0, ICON_FINGER);
        add_words(legend, 1, how_to->finger);
        return;
    }
    int columns = 0;
    if (kinds & HAS_STICK || !(kinds & HAS_TRACKBALL))
        add_icon(legend, columns++, ICON_STICK);
    if (kinds & HAS_TRACKBALL)
        add_icon(legend, columns++, ICON_TRACKBALL);
    add_words(legend, columns, how_to->move);
    add_icon(legend, columns - 1, ICON_BUTTON_A);
    add_words(legend, columns, how_to->a);
    if (how_to->b) {
        add_icon(legend, columns - 1, ICON_BUTTON_B);
        add_words(legend, columns, how_to->b);
    }
}

/* Returns the height that the area needs. */
static int draw_words(const ScreenView *view, Canvas canvas, Rect area, const HowTo *how_to)
{
    Legend legend = {canvas, rect_inset(area, PADDING), (uint32_t)view->tick};
    theme_box(canvas, area, THEME_DUSK);
    legend.free.y +=
        text_wrap(canvas, legend.free, text_large(THEME_SAND, ALIGN_LEFT), "HOW TO PLAY") + 2;
    legend.free.y +=
        text_wrap(canvas, legend.free, (TextStyle){.colour = THEME_TEXT}, how_to->goal) + 4;
    add_controls(&legend, how_to, view->facts->controls.kinds[0]);
    return legend.free.y - area.y + PADDING - 3;
}

void how_to_draw(const ScreenView *view, Canvas canvas, int game)
{
    const GameKind *kind = games[game];
    const Canvas nowhere = canvas_part(canvas, (Rect){});
    bool portrait = size_is_portrait(canvas_size(canvas));
    Rect page = {MARGIN, 0, canvas.width - 2 * MARGIN, canvas.height - STATUS_BAR_HEIGHT};
    Size card = {CARD_WIDTH, CARD_HEIGHT};
    Rect words = {.width = min_int(WORDS_WIDTH, page.width - (portrait ? 0 : CARD_WIDTH + GAP))};
    words.height = draw_words(view, nowhere, words, &kind->how_to);
    if (portrait)
        card.height = min_int(CARD_HEIGHT, page.height - LOGO_HEIGHT - words.height - 4 * GAP);
    Size body = portrait ? (Size){words.width, card.height + GAP + words.height}
                         : (Size){card.width + GAP + words.width, card.height};
    Rect all = rect_centred_in(page, (Size){body.width, LOGO_HEIGHT + GAP + body.height});
    Rect frame = {all.x + (portrait ? (body.width - card.width) / 2 : 0), all.y + LOGO_HEIGHT + GAP,
                  card.width, card.height};
    words.x = all.x + all.width - words.width;
    words.y = frame.y + (portrait ? card.height + GAP : (card.height - words.height) / 2);

    backdrop_draw(canvas, view->tick);
    logo_draw(canvas, (Rect){page.x, all.y, page.width, LOGO_HEIGHT}, kind->title, kind->logo,
              (uint32_t)view->tick);
    theme_box(canvas, frame, THEME_SAND);
    demo_preview_draw(view, canvas, rect_inset(frame, 2), game);
    draw_words(view, canvas, words, &kind->how_to);
}
