#include "gfx/lettering.h"

#include <string.h>

#include "base/hash.h"
#include "base/rng.h"
#include "gfx/theme_colours.h"

typedef struct {
    Shape shape;
    int width, height;
} Letter;

static Letter letter_for(char character)
{
    Shape shape = font_glyph(FONT_DISPLAY, (wchar_t)(character & 0x7f)).shape;
    int width = font_shape_width(shape);
    return (Letter){shape, width, ((int)strlen(shape) + 1) / (width + 1)};
}

static bool inked(Letter letter, int x, int y)
{
    return x >= 0 && x < letter.width && y >= 0 && y < letter.height &&
           letter.shape[y * (letter.width + 1) + x] == '#';
}

static bool *cell_at(Lettering *lettering, int x, int y)
{
    return &lettering->cells[y + LETTERING_MARGIN][x + LETTERING_MARGIN];
}

/* An empty cell between two inked sides gains a triangle, which turns stair steps into slopes. */
static void fill_corner(Lettering *lettering, Point cell, Point towards, int scale)
{
    for (int down = 0; down < scale; down++) {
        for (int across = 0; across + down < (scale + 1) / 2; across++)
            *cell_at(lettering, cell.x + (towards.x < 0 ? across : scale - 1 - across),
                     cell.y + (towards.y < 0 ? down : scale - 1 - down)) = true;
    }
}

static void set_cell(Lettering *lettering, Letter letter, Point from, Point cell, int scale)
{
    if (inked(letter, from.x, from.y)) {
        for (int y = 0; y < scale; y++)
            memset(cell_at(lettering, cell.x, cell.y + y), true, (size_t)scale);
        return;
    }
    for (int corner = 0; corner < 4 && scale > 1; corner++) {
        Point towards = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        if (inked(letter, from.x + towards.x, from.y) && inked(letter, from.x, from.y + towards.y))
            fill_corner(lettering, cell, towards, scale);
    }
}

void lettering_set(Lettering *lettering, const char *text, int length, int scale)
{
    memset(lettering, 0, sizeof *lettering);
    lettering->height = DISPLAY_HEIGHT * scale;
    for (int i = 0, left = 0; i < length; i++) {
        Letter letter = letter_for(text[i]);
        if (left + letter.width * scale > LETTERING_MAX_WIDTH)
            break;
        for (int y = 0; y < letter.height; y++) {
            for (int x = 0; x < letter.width; x++)
                set_cell(lettering, letter, (Point){x, y}, (Point){left + x * scale, y * scale},
                         scale);
        }
        lettering->width = left + letter.width * scale;
        left = lettering->width + scale;
    }
}

int lettering_width(const char *text, int length, int scale)
{
    int width = -1;
    for (int i = 0; i < length; i++)
        width += letter_for(text[i]).width + 1;
    return width * scale;
}

Glaze lettering_glaze(const Colour bands[LETTERING_BANDS], uint32_t tick)
{
    constexpr int GLINT_TICKS = 200;
    constexpr int GLINT_SPEED = 6;
    constexpr int GLINT_START = -200;
    static const int lights[GLAZE_LIGHTS] = {
        [GLAZE_TOP] = 120, [GLAZE_UNDERSIDE] = -70, [GLAZE_GLINT] = 100};
    Glaze glaze = {.glint = GLINT_START + (int)(tick % GLINT_TICKS) * GLINT_SPEED};
    for (int light = 0; light < GLAZE_LIGHTS; light++) {
        for (int band = 0; band < LETTERING_BANDS; band++) {
            for (int grain = 0; grain < GLAZE_GRAINS; grain++)
                glaze.shades[light][band][grain] =
                    colour_shade(bands[band], lights[light] + 10 * grain - 15);
        }
    }
    return glaze;
}

static int light_at(const Lettering *lettering, int x, int y, int glint)
{
    constexpr int GLINT_WIDTH = 14;
    if (!lettering_covers(lettering, x, y - 1))
        return GLAZE_TOP;
    if (!lettering_covers(lettering, x, y + 1))
        return GLAZE_UNDERSIDE;
    return (unsigned)(glint - x) < GLINT_WIDTH ? GLAZE_GLINT : GLAZE_FACE;
}

void lettering_colour_row(const Lettering *lettering, const Glaze *glaze, int y,
                          Colour row[LETTERING_MAX_WIDTH])
{
    /* Depths are in 64ths of a band. The bands' edges ripple, and are ragged by a few grains. */
    constexpr int BAND_DEPTH = 64;
    constexpr int RIPPLE = 64;
    constexpr int WOBBLE = RIPPLE / 2 + 8;
    int width = lettering->width;
    int glint = glaze->glint - y;
    int depth = clamp_int(y * LETTERING_BANDS * BAND_DEPTH / lettering->height - WOBBLE / 2, 0,
                          LETTERING_BANDS * BAND_DEPTH - WOBBLE - 1);
    Rng grains = {hash_noise((uint32_t)y + 1)};
    memset(row, 0, (size_t)width * sizeof *row);
    for (int x = 0; x < width; x++) {
        if (!lettering_covers(lettering, x, y))
            continue;
        uint32_t noise = rng_next(&grains);
        unsigned band =
            ((unsigned)(depth + abs_int((x & (RIPPLE - 1)) - RIPPLE / 2)) + (noise >> 27 & 7)) /
            BAND_DEPTH;
        row[x] = glaze->shades[light_at(lettering, x, y, glint)][band][noise >> 30];
    }
}

static int run_end(const Lettering *lettering, int x, int y)
{
    while (lettering_covers(lettering, x, y))
        x++;
    return x;
}

static void draw_shadow(const Lettering *lettering, Canvas canvas, Point at)
{
    int depth = 1 + lettering->height / 16;
    for (int y = 0; y < lettering->height; y++) {
        for (int x = 0; x < lettering->width; x++) {
            int end = run_end(lettering, x, y);
            if (end > x)
                canvas_fill(canvas, (Rect){at.x + x - 1, at.y + y - 1, end - x + 2, 3 + depth},
                            THEME_INK);
            x = end;
        }
    }
}

void lettering_draw(const Lettering *lettering, Canvas canvas, Point at,
                    const Colour bands[LETTERING_BANDS], uint32_t tick)
{
    Glaze glaze = lettering_glaze(bands, tick);
    draw_shadow(lettering, canvas, at);
    for (int y = 0; y < lettering->height; y++) {
        Colour row[LETTERING_MAX_WIDTH];
        lettering_colour_row(lettering, &glaze, y, row);
        canvas_overlay_row(canvas, (Point){at.x, at.y + y}, row, lettering->width);
    }
}
