#include "cabinet/screens/title.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/screens/backdrop.h"
#include "cabinet/screens/strip.h"
#include "gfx/theme.h"

#define CABINET_NAME "SANDCADE"

enum {
    FALL_SPEED = 4,
    SLIDE_TICKS = 8,
    POURED_TICKS = 130,
    CRUMBLE_START = TITLE_TICKS - 120,
    DRIP_TICKS = 70
};

static const Colour strata[LETTERING_BANDS] = {0xfff0b0, THEME_GOLD, THEME_EMBER, 0xe0407a};

typedef struct {
    Lettering lettering;
    Point origin;
    int spout_pitch; /* a stream of sand fills each letter */
    int ticks;
} Pouring;

/* Each grain's whole path is a function of the time, so the title needs no state. */
static Point grain_position(const Pouring *word, Point home, uint32_t noise)
{
    int depth = word->lettering.height - home.y;
    int from_spout = home.x % word->spout_pitch - word->spout_pitch / 2 + 2;
    int early =
        12 + home.x / 12 + depth * 3 / 2 + abs_int(from_spout) + (int)(noise & 3) - word->ticks;
    if (early > SLIDE_TICKS)
        return (Point){home.x - from_spout + (int)(noise >> 8 & 3) - (int)(noise >> 10 & 3),
                       home.y - abs_int(from_spout) / 2 - (early - SLIDE_TICKS) * FALL_SPEED -
                           (int)(noise >> 12 & 3)};
    if (early > 0)
        return (Point){home.x - from_spout * early / SLIDE_TICKS,
                       home.y - abs_int(from_spout) * early / SLIDE_TICKS / 2};
    int late = word->ticks - CRUMBLE_START - home.x / 8 - depth / 2 - (int)(noise >> 4 & 15);
    if (late > 0)
        return (Point){home.x - late * (int)(noise >> 16 & 15) / 16, home.y + late * late / 12};
    return home;
}

static void draw_underside(const Pouring *word, Canvas canvas, Point at, Colour colour,
                           uint32_t noise)
{
    for (int depth = 1; depth <= 3; depth++)
        canvas_plot(canvas, at.x, at.y + depth, THEME_INK);
    int age = (word->ticks + (int)(noise >> 8 & 0xfff)) % (2 * DRIP_TICKS);
    if (noise % 4 == 0 && age < DRIP_TICKS)
        canvas_blend(canvas, at.x, at.y + age * age / 40, colour, OPAQUE - age * 3);
}

static void draw_grain(const Pouring *word, Canvas canvas, Point home)
{
    uint32_t noise = hash_noise_at(home.y, home.x);
    bool standing = word->ticks > POURED_TICKS + 20 && word->ticks < CRUMBLE_START;
    Point at = standing ? home : grain_position(word, home, noise);
    Colour colour = lettering_colour(&word->lettering, home, strata, (uint32_t)word->ticks);
    bool at_home = at.x == home.x && at.y == home.y;
    at = (Point){word->origin.x + at.x, word->origin.y + at.y};
    canvas_plot(canvas, at.x, at.y, colour);
    if (at_home && !lettering_covers(&word->lettering, home.x, home.y + 1))
        draw_underside(word, canvas, at, colour, noise);
}

/* Returns the row below it. */
static int draw_name(Canvas canvas, int top, uint32_t ticks)
{
    int length = (int)strlen(CABINET_NAME) / (size_is_portrait(canvas_size(canvas)) ? 2 : 1);
    int scale = min_int(LETTERING_MAX_SCALE,
                        (canvas.width - 16) / lettering_width(CABINET_NAME, length, 1));
    for (const char *text = CABINET_NAME; *text; text += length) {
        Pouring word;
        lettering_set(&word.lettering, text, length, scale);
        word.origin = (Point){(canvas.width - word.lettering.width) / 2, top};
        word.spout_pitch = (word.lettering.width + scale) / length;
        word.ticks = (int)ticks;
        for (int y = 0; y < word.lettering.height; y++) {
            for (int x = 0; x < word.lettering.width; x++) {
                if (lettering_covers(&word.lettering, x, y))
                    draw_grain(&word, canvas, (Point){x, y});
            }
        }
        top += word.lettering.height + 2 * scale;
    }
    return top;
}

static void draw_price(const Cabinet *cabinet, Canvas canvas, Point at)
{
    const Settings *settings = cabinet_settings(cabinet);
    TextStyle style = {.colour = THEME_TEXT, .align = ALIGN_CENTRE, .outline = true};
    int value = settings->coins.pulse_value[0];
    int price = settings->coins.pulses_per_credit;
    int coins = 1;
    while (coins * value % price)
        coins++;
    int plays = coins * value / price;
    if (settings->coins.free_play)
        text_draw(canvas, at, style, "FREE PLAY");
    else if (settings->coins.price[0])
        text_draw(canvas, at, style, settings->coins.price);
    else
        text_print(canvas, at, style, "%d COIN%s  %d PLAY%s", coins, coins > 1 ? "S" : "", plays,
                   plays > 1 ? "S" : "");
    if (!settings->coins.free_play && settings->coins.bonus_every)
        text_print(canvas, (Point){at.x, at.y + SMALL_LINE}, style, "BUY %d, GET 1 MORE",
                   settings->coins.bonus_every);
}

void title_draw(const Cabinet *cabinet, Canvas canvas, uint32_t ticks)
{
    int middle = canvas.width / 2;
    int drift = (int)(cabinet->attract.rounds % 5);
    backdrop_draw_sky(canvas, cabinet->tick);
    int y = draw_name(canvas, canvas.height / 6 + drift, ticks);
    backdrop_draw_dunes(canvas, cabinet->tick);

    TextStyle message = {.colour = THEME_OASIS, .align = ALIGN_CENTRE, .outline = true};
    text_wrap(canvas, (Rect){8, y, canvas.width - 16, 3 * SMALL_LINE}, message,
              cabinet_settings(cabinet)->attract.message);
    y = (y + canvas.height - 50) / 2;
    TextStyle prompt = {FONT_DISPLAY, prompt_colour(cabinet), ALIGN_CENTRE, 1, true};
    text_draw(canvas, (Point){middle, y}, prompt, start_prompt(cabinet));
    draw_price(cabinet, canvas, (Point){middle, y + DISPLAY_LINE + 2});
}
