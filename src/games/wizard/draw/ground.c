#include "games/wizard/draw/ground.h"

/* On a tall canvas, the ground goes on below the field. */
constexpr int STRATA_ROWS = FIELD_HEIGHT * 3 / 2;
constexpr int CRUST_ROWS = 3;

/* The rock's beds are level, so that scrolling changes none of their pixels. */
typedef struct {
    Colour beds[STRATA_ROWS];
    Colour crust, lee, face, rim;
    Colour outline; /* over the rim, to part it from a backdrop of much the same colour */
} Strata;

static int word_x(const View *view, int word)
{
    return view_point(view, field_origin(&view->world->field) + word * FIELD_WORD_BITS, 0).x;
}

static int first_row(const View *view)
{
    return max_int(0, -view->origin.y);
}

static int end_row(const View *view)
{
    return view->canvas.height - view->origin.y;
}

static uint64_t rock_in(const Field *field, int y, int word)
{
    if ((unsigned)y >= FIELD_HEIGHT || (unsigned)word >= FIELD_WORDS)
        return UINT64_MAX;
    return ~(field->rows[y].sand[word] | field->rows[y].empty[word]);
}

static void lay_strata(Strata *strata, const View *view, int top)
{
    static const int8_t shades[] = {6,  6,   6,   -22, -22, 0,  0,  0,   0,  18,
                                    18, -10, -10, -10, -38, -6, -6, -6,  -6, -6,
                                    12, -26, -26, -26, 4,   4,  4,  -14, -14};
    static const uint8_t pale_layers[] = {0, 0, 50, 76, 0, 0, 0, 30, 0};
    const Colour *light = view->light.of;
    Colour rock = light[LIGHT_ROCK];
    for (int y = top; y < end_row(view); y++) {
        int depth = clamp_int(y - 150, 0, 70) + clamp_int((y - GROUND_ROW) * 3 / 2, 0, 130);
        Colour bed =
            colour_mix(rock, light[LIGHT_CRUST], pale_layers[(unsigned)y / 5 % sizeof pale_layers]);
        strata->beds[y] =
            colour_mix(colour_shade(bed, shades[(unsigned)y % sizeof shades]), 0x140a1c, depth);
    }
    Colour beam = colour_shade(light[LIGHT_BEAM], 70);
    strata->crust = light[LIGHT_CRUST];
    strata->lee = colour_shade(rock, -110);
    strata->outline = colour_shade(light[LIGHT_NEAR_DUNES], -60);
    strata->face = colour_mix(rock, beam, 120);
    strata->rim = colour_mix(light[LIGHT_CRUST], beam, 110);
}

/* `pixels` is a row of the canvas, and `x` is where bit 0 of the cells falls on it. */
static inline void paint_cells(Colour *pixels, int x, uint64_t cells, Colour colour)
{
    for (; cells; cells &= cells - 1)
        pixels[x + __builtin_ctzll(cells)] = colour;
}

/* Paints each run of cells as a span. */
static void paint_runs(const View *view, int x, int y, uint64_t cells, Colour colour)
{
    while (cells) {
        uint64_t carried = cells + (cells & -cells);
        int end = carried ? __builtin_ctzll(carried) : FIELD_WORD_BITS;
        view_fill_span(view->canvas, y + view->origin.y, x + __builtin_ctzll(cells), x + end,
                       colour);
        cells &= carried;
    }
}

/* `seen` is the word's columns that are on the canvas. */
static void draw_rock_word(const View *view, const Strata *strata, int y, int word, uint64_t seen)
{
    const Field *field = &view->world->field;
    Colour *pixels = canvas_row(view->canvas, y + view->origin.y);
    int x = word_x(view, word);
    uint64_t all = rock_in(field, y, word);
    uint64_t rock = all & seen;
    if (!rock)
        return;
    uint64_t rim = rock & ~rock_in(field, y - 1, word);
    uint64_t face = rock & ~(all << 1 | rock_in(field, y, word - 1) >> 63) & ~rim;
    uint64_t backed = (all >> 1 | rock_in(field, y, word + 1) << 63) & rock_in(field, y + 1, word);
    uint64_t lee = rock & ~backed & ~(rim | face);
    uint64_t crust = rock & ~rock_in(field, y - CRUST_ROWS, word) & ~(rim | face | lee);
    paint_runs(view, x, y, rock & ~(rim | face | lee | crust), strata->beds[y]);
    paint_cells(pixels, x, crust, strata->crust);
    paint_cells(pixels, x, lee, strata->lee);
    paint_cells(pixels, x, face, strata->face);
    paint_cells(pixels, x, rim, strata->rim);
    if (y > first_row(view))
        paint_cells(pixels - view->canvas.stride, x, rim, strata->outline);
}

/* Returns the columns of one word that are on the canvas. */
static uint64_t columns_seen(const View *view, int word)
{
    int start = -word_x(view, word);
    return field_bits_between(start, start + view->canvas.width);
}

/* Returns the first row of a word with anything in it. Above that is open sky. */
static int top_of_word(const View *view, int word, uint64_t seen)
{
    const FieldRow *rows = view->world->field.rows;
    int y = first_row(view);
#pragma GCC unroll 8
    for (; y < FIELD_HEIGHT; y++) {
        if (~rows[y].empty[word] & seen)
            break;
    }
    return y;
}

/* Returns the row from which a word is solid rock, with no edge to light. */
static int bedrock_row(const View *view, int word)
{
    const Field *field = &view->world->field;
    int y = FIELD_HEIGHT;
    while (y > 0 && rock_in(field, y - 1, word) == UINT64_MAX)
        y--;
    return y + CRUST_ROWS;
}

GroundExtent wizard_ground_extent(const View *view)
{
    GroundExtent ground = {.top = FIELD_HEIGHT};
    for (int word = 0; word < FIELD_WORDS; word++) {
        ground.seen[word] = columns_seen(view, word);
        ground.tops[word] =
            ground.seen[word] ? top_of_word(view, word, ground.seen[word]) : end_row(view);
        ground.top = min_int(ground.top, ground.tops[word]);
    }
    return ground;
}

void wizard_ground_draw_rock(const View *view, const GroundExtent *ground)
{
    Strata strata;
    lay_strata(&strata, view, ground->top);
    int bedrock[FIELD_WORDS];
    int deepest = ground->top;
    for (int word = 0; word < FIELD_WORDS; word++) {
        bedrock[word] =
            ground->seen[word] ? max_int(ground->tops[word], bedrock_row(view, word)) : 0;
        deepest = max_int(deepest, bedrock[word]);
    }
    deepest = min_int(deepest, end_row(view));
    for (int word = 0; word < FIELD_WORDS; word++) {
        int x = word_x(view, word);
        int y = ground->tops[word];
        for (; y < min_int(bedrock[word], deepest); y++)
            draw_rock_word(view, &strata, y, word, ground->seen[word]);
        for (; y < deepest; y++)
            view_fill_span(view->canvas, y + view->origin.y, x, x + FIELD_WORD_BITS,
                           strata.beds[y]);
    }
    for (int y = deepest; y < end_row(view); y++)
        view_fill_span(view->canvas, y + view->origin.y, 0, view->canvas.width, strata.beds[y]);
}

static void draw_sand_word(const View *view, int y, int word, uint64_t sand)
{
    static const Colour shades[] = {0xc2955a, 0xd0a364, 0xdcb070, 0xe6bc78, 0xd6a862};
    const Field *field = &view->world->field;
    Colour *pixels = canvas_row(view->canvas, y + view->origin.y);
    int x = word_x(view, word);
    uint64_t lit = sand & field->rows[max_int(0, y - 1)].empty[word];
    /* One multiplication a grain scrambles the row's own noise enough. */
    uint32_t noise = hash_noise_at(field_origin(field) + word * FIELD_WORD_BITS, y) | 1;
    for (sand ^= lit; sand; sand &= sand - 1) {
        int bit = __builtin_ctzll(sand);
        uint32_t grain = noise * (uint32_t)((bit + 9) * (bit + 9)) >> 16;
        pixels[x + bit] = shades[grain * COUNT_OF(shades) >> 16];
    }
    paint_cells(pixels, x, lit, 0xffe4a0);
}

void wizard_ground_draw_sand(const View *view, const GroundExtent *ground)
{
    int end = min_int(end_row(view), FIELD_HEIGHT);
    for (int word = 0; word < FIELD_WORDS; word++) {
        for (int y = ground->tops[word]; y < end; y++) {
            uint64_t sand = view->world->field.rows[y].sand[word] & ground->seen[word];
            if (sand)
                draw_sand_word(view, y, word, sand);
        }
    }
}
