#include "cabinet/screens/title.h"

#include <string.h>

#include "cabinet/price.h"
#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/prompt.h"
#include "gfx/theme.h"

#define CABINET_NAME "SANDCADE"

constexpr int FALL_SPEED = 4;
constexpr int SLIDE_TICKS = 8;
constexpr int POURED_TICKS = 150;
constexpr int CRUMBLE_START = TITLE_TICKS - 120;
constexpr int DRIP_TICKS = 70;

static const Colour strata[LETTERING_BANDS] = {0xfff0b0, THEME_GOLD, THEME_EMBER, 0xe0407a};

/* A Pouring is passed by value, so that the compiler need not read it again after each grain. */
typedef struct {
    Point origin;
    int height;
    int spout_pitch; /* a stream of sand fills each letter */
    int ticks;
} Pouring;

/* Gives the tick at which the first grain of that row could land. */
static int first_landing(Pouring word, int y)
{
    return 12 + (word.height - y) * 3 / 2;
}

static bool is_above_the_screen(Pouring word, int y)
{
    int early = first_landing(word, y) - word.ticks;
    return (early - SLIDE_TICKS) * FALL_SPEED > word.origin.y + y;
}

/* Each grain's whole path is a function of the time, so the title needs no state. */
static Point pouring_position(Pouring word, Point home, uint32_t noise)
{
    int from_spout = home.x % word.spout_pitch - word.spout_pitch / 2 + 2;
    int lands = first_landing(word, home.y) + home.x / 12 + abs(from_spout);
    int early = lands + (int)(noise >> 30) - word.ticks;
    if (early <= 0)
        return home;
    if (early <= SLIDE_TICKS) {
        int slide = from_spout * early / SLIDE_TICKS;
        return (Point){home.x - slide, home.y - abs(slide) / 2};
    }
    int fall = (early - SLIDE_TICKS) * FALL_SPEED + (int)(noise >> 24 & 3);
    return (Point){home.x - from_spout + (int)(noise >> 28 & 3) - (int)(noise >> 26 & 3),
                   home.y - abs(from_spout) / 2 - fall};
}

static Point crumbling_position(Pouring word, Point home, uint32_t noise)
{
    int leaves = CRUMBLE_START + home.x / 8 + (word.height - home.y) / 2;
    int late = max_int(0, word.ticks - leaves - (int)(noise >> 28));
    return (Point){home.x - late * (int)(noise >> 24 & 15) / 16, home.y + late * late / 12};
}

/* A shadow, and now and then a grain that drips. */
static void draw_underside(Pouring word, Canvas canvas, Point home, Colour colour)
{
    uint32_t noise = hash_noise_at(home.x, home.y);
    Point at = {word.origin.x + home.x, word.origin.y + home.y};
    for (int depth = 1; depth <= 3; depth++)
        canvas_plot(canvas, at.x, at.y + depth, THEME_INK);
    int age = (word.ticks + (int)(noise >> 8 & 0xfff)) % (2 * DRIP_TICKS);
    if (noise % 4 == 0 && age < DRIP_TICKS)
        canvas_blend(canvas, at.x, at.y + age * age / 40, colour, OPAQUE - age * 3);
}

/* Draws the grains that are away from home, and takes them out of `row`. False if none is left. */
static bool draw_loose_grains(Pouring word, Canvas canvas, int y, Colour *row, int width)
{
    Rng noise = {hash_noise((uint32_t)y)};
    bool any_home = false;
    for (int x = 0; x < width; x++) {
        if (!row[x])
            continue;
        Point at = word.ticks < CRUMBLE_START
                       ? pouring_position(word, (Point){x, y}, rng_next(&noise))
                       : crumbling_position(word, (Point){x, y}, rng_next(&noise));
        if (at.x == x && at.y == y) {
            any_home = true;
            continue;
        }
        canvas_plot(canvas, word.origin.x + at.x, word.origin.y + at.y, row[x]);
        row[x] = 0;
    }
    return any_home;
}

static void draw_word(const Lettering *lettering, Pouring word, Canvas canvas)
{
    Glaze glaze = lettering_glaze(strata, (uint32_t)word.ticks);
    int width = lettering->width;
    for (int y = 0; y < word.height; y++) {
        if (is_above_the_screen(word, y))
            continue;
        Colour row[LETTERING_MAX_WIDTH];
        lettering_colour_row(lettering, &glaze, y, row);
        bool moving = word.ticks < POURED_TICKS || word.ticks >= CRUMBLE_START;
        if (moving && !draw_loose_grains(word, canvas, y, row, width))
            continue;
        canvas_overlay_row(canvas, (Point){word.origin.x, word.origin.y + y}, row, width);
        for (int x = 0; x < width; x++) {
            if (row[x] && !lettering_covers(lettering, x, y + 1))
                draw_underside(word, canvas, (Point){x, y}, row[x]);
        }
    }
}

/* Returns the row below it. */
static int draw_name(Canvas canvas, int top, uint32_t ticks)
{
    int length = (int)strlen(CABINET_NAME) / (size_is_portrait(canvas_size(canvas)) ? 2 : 1);
    int scale = min_int(LETTERING_MAX_SCALE,
                        (canvas.width - 16) / lettering_width(CABINET_NAME, length, 1));
    for (const char *text = CABINET_NAME; *text; text += length) {
        Lettering lettering;
        lettering_set(&lettering, text, length, scale);
        Pouring word = {.origin = {(canvas.width - lettering.width) / 2, top},
                        .height = lettering.height,
                        .spout_pitch = (lettering.width + scale) / length,
                        .ticks = (int)ticks};
        draw_word(&lettering, word, canvas);
        top += lettering.height + 2 * scale;
    }
    return top;
}

static void draw_price(const ScreenView *view, Canvas canvas, Point at)
{
    TextStyle style = {.colour = THEME_TEXT, .align = ALIGN_CENTRE, .outline = true};
    PriceText price = price_describe(view->settings);
    text_draw(canvas, at, style, price.game);
    text_draw(canvas, (Point){at.x, at.y + SMALL_LINE}, style, price.offer);
}

void title_draw(const ScreenView *view, Canvas canvas, uint32_t ticks, uint32_t rounds)
{
    int middle = canvas.width / 2;
    int drift = (int)(rounds % 5);
    backdrop_draw_sky(canvas, view->tick);
    int y = draw_name(canvas, canvas.height / 6 + drift, ticks);
    backdrop_draw_dunes(canvas, view->tick);

    text_draw(canvas, (Point){middle, canvas.height / 6 + drift - 2 * SMALL_LINE},
              text_heading(FONT_SMALL, THEME_TEXT, 1), view->settings->cabinet.venue);
    TextStyle message = {.colour = THEME_OASIS, .align = ALIGN_CENTRE, .outline = true};
    text_wrap(canvas, (Rect){8, y, canvas.width - 16, 3 * SMALL_LINE}, message,
              view->settings->attract.message);
    y = (y + canvas.height - 50) / 2;
    TextStyle prompt = {FONT_DISPLAY, prompt_colour(view), ALIGN_CENTRE, 1, true};
    text_draw(canvas, (Point){middle, y}, prompt, start_prompt(view));
    draw_price(view, canvas, (Point){middle, y + DISPLAY_LINE + 2});
}
