#include "cabinet/screens/how_to.h"

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/control_icons.h"
#include "cabinet/screens/strip.h"
#include "gfx/theme.h"

enum {
    MARGIN = 10,
    PADDING = 7,
    LOGO_HEIGHT = 46,
    CARD_WIDTH = 104,
    CARD_HEIGHT = 140,
    WORDS_HEIGHT = 140
};

void demo_card_draw(const Cabinet *cabinet, Canvas canvas, Rect card, int game, Colour edge)
{
    const Game *demo = &cabinet->demos.live[game].game;
    GameLook look = cabinet_look(cabinet, demo);
    theme_panel(canvas, card, edge);
    games[game]->draw_preview(demo->state, canvas_part(canvas, rect_inset(card, 2)), &look);
}

typedef struct {
    Canvas canvas;
    Rect free; /* what is left of the panel */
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
    int indent = columns * (ICON_SIZE + 2) + 4;
    TextStyle style = {.colour = THEME_GOLD};
    box.x += indent;
    box.width -= indent;
    box.y += text_width(style, words) > box.width ? 1 : 6;
    int height = max_int(ICON_SIZE + 2, text_wrap(legend->canvas, box, style, words));
    legend->free.y += height;
    legend->free.height -= height;
}

static void draw_controls(Legend legend, const HowTo *how_to, unsigned kinds)
{
    if (kinds == HAS_TOUCH) {
        add_icon(&legend, 0, ICON_FINGER);
        add_words(&legend, 1, how_to->finger);
        return;
    }
    int columns = 0;
    if (kinds & HAS_STICK || !(kinds & HAS_TRACKBALL))
        add_icon(&legend, columns++, ICON_STICK);
    if (kinds & HAS_TRACKBALL)
        add_icon(&legend, columns++, ICON_TRACKBALL);
    add_words(&legend, columns, how_to->move);
    add_icon(&legend, columns - 1, ICON_BUTTON_A);
    add_words(&legend, columns, how_to->a);
    if (how_to->b) {
        add_icon(&legend, columns - 1, ICON_BUTTON_B);
        add_words(&legend, columns, how_to->b);
    }
}

static void draw_words(const Cabinet *cabinet, Canvas canvas, Rect panel, const HowTo *how_to)
{
    Rect free = rect_inset(panel, PADDING);
    theme_panel(canvas, panel, THEME_DUSK);
    text_draw(canvas, (Point){free.x, free.y},
              (TextStyle){.font = FONT_DISPLAY, .colour = THEME_SAND}, "HOW TO PLAY");
    free.y += DISPLAY_LINE + 2;
    free.y += text_wrap(canvas, free, (TextStyle){.colour = THEME_TEXT}, how_to->goal) + 4;
    draw_controls((Legend){canvas, free, (uint32_t)cabinet->tick}, how_to,
                  cabinet->facts.controls.kinds[0]);
}

void how_to_draw(const Cabinet *cabinet, Canvas canvas, int game)
{
    const GameKind *kind = games[game];
    Rect page = {MARGIN, 0, canvas.width - 2 * MARGIN, canvas.height - STRIP_HEIGHT};
    bool portrait = size_is_portrait(canvas_size(canvas));
    int card_height = portrait ? min_int(CARD_HEIGHT, page.height - LOGO_HEIGHT - WORDS_HEIGHT - 24)
                               : CARD_HEIGHT;
    int height = LOGO_HEIGHT + 6 + card_height + (portrait ? 6 + WORDS_HEIGHT : 0);
    page = rect_centred_in(page, (Size){min_int(page.width, 330), height});
    Rect card = {page.x, page.y + LOGO_HEIGHT + 6, CARD_WIDTH, card_height};
    Rect words = {card.x + CARD_WIDTH + 6, card.y, page.width - CARD_WIDTH - 6, WORDS_HEIGHT};
    if (portrait) {
        card.x = (canvas.width - CARD_WIDTH) / 2;
        words = (Rect){page.x, card.y + card_height + 6, page.width, WORDS_HEIGHT};
    }
    backdrop_draw(canvas, cabinet->tick);
    logo_draw(canvas, (Rect){page.x, page.y, page.width, LOGO_HEIGHT}, kind->title, kind->logo,
              (uint32_t)cabinet->tick);
    demo_card_draw(cabinet, canvas, card, game, THEME_SAND);
    draw_words(cabinet, canvas, words, &kind->how_to);
}
