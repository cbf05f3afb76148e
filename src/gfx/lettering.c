#include "gfx/lettering.h"

#include <string.h>

#include "base/hash.h"
#include "gfx/theme.h"

typedef struct {
    Shape shape;
    int width, height;
} Letter;

static Letter letter_for(char character)
{
    Shape shape = font_glyph(FONT_DISPLAY, (wchar_t)(character & 0x7f)).shape;
    int width = shape_width(shape);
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

Colour lettering_colour(const Lettering *lettering, Point at, const Colour bands[LETTERING_BANDS],
                        uint32_t tick)
{
    enum { GLINT_TICKS = 200, GLINT_SPEED = 6, GLINT_WIDTH = 14, RIPPLE = 48 };
    uint32_t noise = hash_noise_at(at.x, at.y);
    int ripple = abs_int(at.x % RIPPLE - RIPPLE / 2) - RIPPLE / 4 + (int)(noise & 7) - 4;
    int band = (at.y * 64 / lettering->height + ripple / 3) * LETTERING_BANDS / 64;
    int light = (int)(noise >> 27) - 16;
    if (!lettering_covers(lettering, at.x, at.y - 1))
        light += 120;
    else if (!lettering_covers(lettering, at.x, at.y + 1))
        light -= 70;
    if ((unsigned)((int)(tick % GLINT_TICKS) * GLINT_SPEED - at.x - at.y - 200) < GLINT_WIDTH)
        light += 100;
    return colour_shade(bands[clamp_int(band, 0, LETTERING_BANDS - 1)], light);
}

static int run_end(const Lettering *lettering, int x, int y)
{
    while (lettering_covers(lettering, x, y))
        x++;
    return x;
}

void lettering_draw_shadow(const Lettering *lettering, Canvas canvas, Point at)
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
    lettering_draw_shadow(lettering, canvas, at);
    for (int y = 0; y < lettering->height; y++) {
        for (int x = 0; x < lettering->width; x++) {
            if (lettering_covers(lettering, x, y))
                canvas_plot(canvas, at.x + x, at.y + y,
                            lettering_colour(lettering, (Point){x, y}, bands, tick));
        }
    }
}
