#include "gfx/lettering.h"

#include <string.h>

#include "base/hash.h"
#include "gfx/theme_colours.h"

typedef uint8_t Cells [[gnu::vector_size(16)]];
typedef uint8_t CellsAt [[gnu::vector_size(16), gnu::aligned(1), gnu::may_alias]];

static_assert(sizeof(Cells) == LETTERING_LANES);

constexpr uint8_t SHADES_A_LIGHT = LETTERING_BANDS * GLAZE_GRAINS;
constexpr uint8_t NO_SHADE = GLAZE_LIGHTS * SHADES_A_LIGHT;
constexpr uint8_t SHADOW_SHADE = NO_SHADE + 1;
constexpr int ROW_CELLS = LETTERING_MAX_WIDTH + 2 * LETTERING_LANES;
constexpr int MOST_LETTERS = LETTERING_MAX_WIDTH / 2;

/* Bit x of rows[y + 1] is set where the letter is inked, so there is a blank row at each end. */
typedef struct {
    int left, width;
    uint16_t rows[SHAPE_MAX_ROWS + 2];
} Letter;

static Shape shape_for(char character)
{
    return font_glyph(FONT_DISPLAY, (wchar_t)(character & 0x7f)).shape;
}

static Letter letter_for(char character, int left)
{
    Shape shape = shape_for(character);
    Letter letter = {left, font_shape_width(shape), {}};
    for (int y = 1;; y++, shape += letter.width + 1) {
        unsigned bits = 0;
        for (int x = letter.width - 1; x >= 0; x--)
            bits = 2 * bits + (shape[x] == '#');
        letter.rows[y] = (uint16_t)bits;
        if (!shape[letter.width])
            return letter;
    }
}

static inline uint8_t *cell_at(Lettering *lettering, int x, int y)
{
    return &lettering->cells[y + LETTERING_MARGIN][x + LETTERING_MARGIN];
}

static inline Cells cells_at(const Lettering *lettering, int x, int y)
{
    return *(const CellsAt *)&lettering->cells[y + LETTERING_MARGIN][x + LETTERING_MARGIN];
}

/* Each cell is written too wide, and the next one overwrites the excess. */
static void enlarge_row(uint8_t *cells, const Letter *letters, int count, int y, int scale)
{
    for (const Letter *letter = letters; letter < letters + count; letter++) {
        uint8_t *cell = cells + letter->left;
        for (unsigned bits = letter->rows[y + 1];; bits >>= 1, cell += scale) {
            uint64_t eight = -(uint64_t)(bits & 1);
            memcpy(cell, &eight, sizeof eight);
            if (!bits)
                break;
        }
    }
}

/* An empty cell between two inked sides gains a triangle, which turns stair steps into slopes. */
static void fill_corner(Lettering *lettering, Point cell, Point towards, int scale)
{
    for (int down = 0; down < (scale + 1) / 2; down++) {
        for (int across = 0; across + down < (scale + 1) / 2; across++)
            *cell_at(lettering, cell.x + (towards.x < 0 ? across : scale - 1 - across),
                     cell.y + (towards.y < 0 ? down : scale - 1 - down)) = 0xff;
    }
}

static void smooth_corners(Lettering *lettering, const Letter *letter, int scale)
{
    for (int y = 0; y < SHAPE_MAX_ROWS; y++) {
        unsigned row = letter->rows[y + 1];
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; corner++) {
            Point towards = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
            unsigned empty =
                ~row & (towards.x > 0 ? row >> 1 : row << 1) & letter->rows[y + 1 + towards.y];
            for (; empty; empty &= empty - 1) {
                Point cell = {letter->left + __builtin_ctz(empty) * scale, y * scale};
                fill_corner(lettering, cell, towards, scale);
            }
        }
    }
}

static void copy_cells(uint8_t *to, const uint8_t *from, int width)
{
#pragma GCC unroll 2
    for (int x = 0; x < width + 2 + LETTERING_LANES; x += LETTERING_LANES)
        *(CellsAt *)(to + x) = *(const CellsAt *)(from + x);
}

/* Only the cells that the text and its margin cover are written, since this runs every frame. */
void lettering_set(Lettering *lettering, const char *text, int length, int scale)
{
    static const uint8_t blank[ROW_CELLS];
    Letter letters[MOST_LETTERS];
    int count = 0, width = 0;
    for (int left = 0; count < min_int(length, MOST_LETTERS); count++, left = width + scale) {
        letters[count] = letter_for(text[count], left);
        if (left + letters[count].width * scale > LETTERING_MAX_WIDTH)
            break;
        width = left + letters[count].width * scale;
    }
    lettering->width = width;
    lettering->height = DISPLAY_HEIGHT * scale;

    for (int y = 0; y < LETTERING_MARGIN; y++) {
        copy_cells(lettering->cells[y], blank, width);
        copy_cells(lettering->cells[LETTERING_MARGIN + SHAPE_MAX_ROWS * scale + y], blank, width);
    }
    for (int y = 0; y < SHAPE_MAX_ROWS; y++) {
        uint8_t *first = lettering->cells[LETTERING_MARGIN + y * scale];
        copy_cells(first, blank, width);
        enlarge_row(first + LETTERING_MARGIN, letters, count, y, scale);
        for (int repeat = 1; repeat < scale; repeat++)
            copy_cells(lettering->cells[LETTERING_MARGIN + y * scale + repeat], first, width);
    }
    for (int i = 0; i < count && scale > 1; i++)
        smooth_corners(lettering, &letters[i], scale);
}

int lettering_width(const char *text, int length, int scale)
{
    int width = -1;
    for (int i = 0; i < length; i++)
        width += font_shape_width(shape_for(text[i])) + 1;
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
                glaze.shades[light * SHADES_A_LIGHT + band * GLAZE_GRAINS + grain] =
                    colour_shade(bands[band], lights[light] + 10 * grain - 15);
        }
    }
    glaze.shades[SHADOW_SHADE] = THEME_INK;
    return glaze;
}

static inline Cells choose(Cells mask, Cells if_set, Cells if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

/* Gives each covered cell of a row its index in Glaze.shades, and leaves the others as they are. */
static void shade_row(const Lettering *lettering, const Glaze *glaze, int y, uint8_t *shades)
{
    /* Depths are in 64ths of a band. The bands' edges ripple, and are ragged by a few grains. */
    constexpr int BAND_DEPTH = 64;
    constexpr uint8_t RIPPLE = 64;
    constexpr int WOBBLE = RIPPLE / 2 + 8;
    constexpr uint8_t GLINT_WIDTH = 14;
    const Cells lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint8_t depth =
        (uint8_t)clamp_int(y * LETTERING_BANDS * BAND_DEPTH / lettering->height - WOBBLE / 2, 0,
                           LETTERING_BANDS * BAND_DEPTH - WOBBLE - 1);
    typedef uint32_t Noise [[gnu::vector_size(16)]];
    uint32_t seed = hash_noise((uint32_t)y + 1);
    Noise noise = {seed, seed * 0x9e3779b1U, seed * 0x85ebca6bU, seed * 0xc2b2ae35U};
    for (int x = 0; x < lettering->width; x += LETTERING_LANES) {
        noise ^= noise << 13;
        noise ^= noise >> 17;
        noise ^= noise << 5;
        Cells along = lanes + (uint8_t)(x % (RIPPLE / 2));
        Cells ripple = x % RIPPLE < RIPPLE / 2 ? RIPPLE / 2 - along : along;
        Cells band = (ripple + depth + ((Cells)noise & 7)) / BAND_DEPTH;
        Cells grain = (Cells)noise / (256 / GLAZE_GRAINS);

        uint8_t to_glint = (uint8_t)clamp_int(glaze->glint - y - x, -1, 2 * LETTERING_LANES);
        Cells light = (Cells)(to_glint - lanes < GLINT_WIDTH) & GLAZE_GLINT * SHADES_A_LIGHT;
        light = choose(cells_at(lettering, x, y + 1), light,
                       (Cells){} + GLAZE_UNDERSIDE * SHADES_A_LIGHT);
        light =
            choose(cells_at(lettering, x, y - 1), light, (Cells){} + GLAZE_TOP * SHADES_A_LIGHT);
        CellsAt *shade = (CellsAt *)(shades + x);
        *shade = choose(cells_at(lettering, x, y), light + band * GLAZE_GRAINS + grain, *shade);
    }
}

static void look_up_shades(const Glaze *glaze, const uint8_t *restrict shades, Colour *restrict row,
                           int width)
{
#pragma GCC unroll 8
    for (int x = 0; x < width; x++)
        row[x] = glaze->shades[shades[x]];
}

void lettering_colour_row(const Lettering *lettering, const Glaze *glaze, int y,
                          Colour row[LETTERING_MAX_WIDTH])
{
    uint8_t shades[ROW_CELLS];
    memset(shades, NO_SHADE, sizeof shades);
    shade_row(lettering, glaze, y, shades);
    look_up_shades(glaze, shades, row, lettering->width);
}

/*
 * The shadow is the lettering spread by one cell on every side, and by `depth` more downwards.
 * shades[0] is the cell to the left of the lettering.
 */
static void shadow_row(const Lettering *lettering, int y, int depth, uint8_t *shades)
{
    uint8_t above[ROW_CELLS];
    int first = max_int(0, y - 1 - depth), last = min_int(lettering->height - 1, y + 1);
    int width = lettering->width + 2;
    for (int x = 0; x < width + LETTERING_LANES; x += LETTERING_LANES) {
        Cells any = {};
        for (int from = first; from <= last; from++)
            any |= cells_at(lettering, x - 2, from);
        *(CellsAt *)(above + x) = any;
    }
    for (int x = 0; x < width; x += LETTERING_LANES) {
        Cells near =
            *(CellsAt *)(above + x) | *(CellsAt *)(above + x + 1) | *(CellsAt *)(above + x + 2);
        *(CellsAt *)(shades + x) = NO_SHADE + (near & (SHADOW_SHADE - NO_SHADE));
    }
}

void lettering_draw(const Lettering *lettering, Canvas canvas, Point at,
                    const Colour bands[LETTERING_BANDS], uint32_t tick)
{
    Glaze glaze = lettering_glaze(bands, tick);
    int depth = 1 + lettering->height / 16;
    uint8_t shades[ROW_CELLS] = {};
    for (int y = -1; y <= lettering->height + depth; y++) {
        Colour row[LETTERING_MAX_WIDTH + 2];
        shadow_row(lettering, y, depth, shades);
        if (y >= 0 && y < lettering->height)
            shade_row(lettering, &glaze, y, shades + 1);
        look_up_shades(&glaze, shades, row, lettering->width + 2);
        canvas_overlay_row(canvas, (Point){at.x - 1, at.y + y}, row, lettering->width + 2);
    }
}
