#include "games/wizard/draw/ground.h"

#include "games/wizard/draw/sprites.h"
#include "gfx/quad.h"

/* With a tall sky, the ground goes on for this many rows below the field at most. */
constexpr int MOST_WOBBLE = 16;
constexpr int STRATA_ROWS = FIELD_HEIGHT * 3 / 2 + MOST_WOBBLE;
constexpr int WORD_QUADS = FIELD_WORD_BITS / QUAD;
constexpr int CRUST_ROWS = 3;

/* The colour of rock is that of its bed, and the beds undulate. */
typedef struct {
    PixelQuad beds[STRATA_ROWS];
    uint8_t wobble[FIELD_WORDS][WORD_QUADS];
    Colour crust, lee, face, rim;
} Strata;

static int word_x(const View *view, int word)
{
    return view_point(view, field_origin(&view->world->field) + word * FIELD_WORD_BITS, 0).x;
}

static int first_column(const View *view)
{
    return world_distance(view->world) - view->origin.x;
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
    Colour rock = view->light.of[LIGHT_ROCK];
    for (int y = top; y < end_row(view) + MOST_WOBBLE; y++) {
        int depth = clamp_int((y - GROUND_ROW - MOST_WOBBLE / 2) * 3, 0, 110) +
                    clamp_int(y - FIELD_HEIGHT, 0, 90);
        strata->beds[y] = quad_of(
            colour_mix(colour_shade(rock, shades[wrap_int(y, COUNT_OF(shades))]), 0x1c0c20, depth));
    }
    for (int i = 0; i < FIELD_WORDS * WORD_QUADS; i++) {
        /* The beds follow two triangle waves, which at this size pass for curves. */
        int column = field_origin(&view->world->field) + i * QUAD;
        strata->wobble[i / WORD_QUADS][i % WORD_QUADS] =
            (uint8_t)((abs_int(column % 256 - 128) + abs_int(column % 88 - 44) * 2) / 16);
    }
    Colour beam = colour_shade(view->light.of[LIGHT_BEAM], 70);
    strata->crust = colour_mix(rock, beam, 44);
    strata->lee = colour_shade(rock, -110);
    strata->face = colour_mix(rock, beam, 120);
    strata->rim = colour_mix(rock, beam, 140);
}

/* `pixels` is a row of the canvas, and `x` is where bit 0 of the cells falls on it. */
static inline void paint_cells(Colour *pixels, int x, uint64_t cells, Colour colour)
{
    for (; cells; cells &= cells - 1)
        pixels[x + __builtin_ctzll(cells)] = colour;
}

/* Paints whole quads of rock at once, and the ragged ends cell by cell. */
static void paint_beds(Colour *pixels, int x, uint64_t rock, const PixelQuad *beds,
                       const uint8_t *wobble)
{
    if (rock == UINT64_MAX) {
#pragma GCC unroll 16
        for (int i = 0; i < WORD_QUADS; i++)
            *(PixelQuadAt *)&pixels[x + i * QUAD] = beds[wobble[i]];
        return;
    }
    uint64_t whole = rock & rock >> 1 & rock >> 2 & rock >> 3 & UINT64_C(0x1111111111111111);
    for (uint64_t ragged = rock & ~(whole * 0xf); ragged; ragged &= ragged - 1) {
        int bit = __builtin_ctzll(ragged);
        pixels[x + bit] = (Colour)beds[wobble[bit / QUAD]][0];
    }
    for (; whole; whole &= whole - 1) {
        int bit = __builtin_ctzll(whole);
        *(PixelQuadAt *)&pixels[x + bit] = beds[wobble[bit / QUAD]];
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
    uint64_t rim = rock & ~rock_in(field, y - 1, word);
    uint64_t face = rock & ~(all << 1 | rock_in(field, y, word - 1) >> 63) & ~rim;
    uint64_t backed = (all >> 1 | rock_in(field, y, word + 1) << 63) & rock_in(field, y + 1, word);
    uint64_t lee = rock & ~backed & ~(rim | face);
    uint64_t crust = rock & ~rock_in(field, y - CRUST_ROWS, word) & ~(rim | face | lee);
    paint_beds(pixels, x, rock ^ (rim | face | lee | crust), &strata->beds[y],
               strata->wobble[word]);
    paint_cells(pixels, x, crust, strata->crust);
    paint_cells(pixels, x, lee, strata->lee);
    paint_cells(pixels, x, face, strata->face);
    paint_cells(pixels, x, rim, strata->rim);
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
    while (y < FIELD_HEIGHT && (rows[y].empty[word] & seen) == seen)
        y++;
    return y;
}

/* Returns the row from which a word is solid rock, with no edge to light. */
static int bedrock_row(const View *view, int word)
{
    const Field *field = &view->world->field;
    int y = FIELD_HEIGHT;
    while (y > 0 && rock_in(field, y - 1, word) == UINT64_MAX &&
           rock_in(field, y - 1, word - 1) >> 63 && rock_in(field, y - 1, word + 1) & 1)
        y--;
    return y + CRUST_ROWS;
}

static bool is_deep_rock(const View *view, int x, int y)
{
    return y >= FIELD_HEIGHT || y > course_column(&view->world->course, x).ground + 4;
}

static void draw_pebbles(const View *view)
{
    constexpr int CELL = 12;
    int first = first_column(view);
    for (int row = GROUND_ROW / CELL; row * CELL < end_row(view); row++) {
        for (int column = first / CELL; column * CELL < first + view->canvas.width; column++) {
            uint32_t noise = hash_noise_at(column, row);
            int x = column * CELL + (int)(noise % CELL);
            int y = row * CELL + (int)(noise >> 8) % CELL;
            if (!is_deep_rock(view, x, y))
                continue;
            Point at = view_point(view, x, y);
            canvas_blend(view->canvas, at.x, at.y, 0xffe0b0, 44);
            canvas_blend(view->canvas, at.x, at.y + 1, 0, 60);
        }
    }
}

static void draw_relics(const View *view)
{
    constexpr int SPACING = 230;
    constexpr int TIER = 44;
    int first = first_column(view);
    for (int y = 214; y < end_row(view) + TIER / 2; y += TIER) {
        for (int i = first / SPACING; i <= (first + view->canvas.width) / SPACING; i++) {
            uint32_t noise = hash_noise_at(i, y);
            const Sprite *relic = &wizard_relics[(noise >> 8) % RELIC_KINDS];
            Point at = {i * SPACING + (int)(noise % (SPACING - 30)), y - relic->height};
            bool hidden = at.x + relic->width > world_distance(view->world) &&
                          at.x < world_distance(view->world) + FIELD_WIDTH;
            for (int x = 0; x < relic->width && hidden; x++)
                hidden = is_deep_rock(view, at.x + x, at.y);
            if (hidden)
                sprite_draw(view->canvas, view_point(view, at.x, at.y), relic,
                            (SpriteStyle){.tint = colour_shade(view->light.of[LIGHT_ROCK], -90),
                                          .tint_amount = 170});
        }
    }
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
    for (int word = 0; word < FIELD_WORDS; word++) {
        int x = word_x(view, word);
        int y = ground->tops[word];
        for (int deep = min_int(bedrock_row(view, word), end_row(view)); y < deep; y++)
            draw_rock_word(view, &strata, y, word, ground->seen[word]);
        for (; y < end_row(view); y++)
            paint_beds(canvas_row(view->canvas, y + view->origin.y), x, ground->seen[word],
                       &strata.beds[y], strata.wobble[word]);
    }
    draw_pebbles(view);
    draw_relics(view);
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
