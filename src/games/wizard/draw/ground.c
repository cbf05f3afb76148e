#include "games/wizard/draw/ground.h"

#include "games/wizard/draw/sprites.h"

enum { MOST_WOBBLE = 16, STRATA_ROWS = CANVAS_MAX_SIDE / 2 + DUNES_HEIGHT };

/* The colour of rock is that of its bed, and the beds undulate. */
typedef struct {
    Colour beds[STRATA_ROWS];
    uint8_t wobble[DUNES_WIDTH]; /* for each column of the canvas */
} Strata;

typedef struct {
    int start, end; /* columns of the canvas */
} Run;

/* One word of a row, and where its bit 0 is on the canvas. */
typedef struct {
    uint64_t cells;
    int x;
} Runs;

/* Takes the next run of set bits, clipped to the canvas. */
static inline bool next_run(Runs *runs, int width, Run *run)
{
    if (!runs->cells)
        return false;
    int start = __builtin_ctzll(runs->cells);
    uint64_t carried = runs->cells + (UINT64_C(1) << start);
    int end = carried ? __builtin_ctzll(carried) : DUNES_WORD_BITS;
    runs->cells &= carried;
    *run = (Run){max_int(0, runs->x + start), min_int(width, runs->x + end)};
    return true;
}

static int word_x(const View *view, int word)
{
    return view_point(view, dunes_origin(&view->world->dunes) + word * DUNES_WORD_BITS, 0).x;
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

static uint64_t rock_in(const Dunes *dunes, int y, int word)
{
    if ((unsigned)y >= DUNES_HEIGHT || (unsigned)word >= DUNES_WORDS)
        return UINT64_MAX;
    return ~(dunes->rows[y].sand[word] | dunes->rows[y].empty[word]);
}

static void lay_strata(Strata *strata, const View *view)
{
    static const int8_t shades[] = {6,  6,   6,   -22, -22, 0,  0,  0,   0,  18,
                                    18, -10, -10, -10, -38, -6, -6, -6,  -6, -6,
                                    12, -26, -26, -26, 4,   4,  4,  -14, -14};
    for (int y = first_row(view); y < end_row(view) + MOST_WOBBLE; y++) {
        int depth = clamp_int((y - GROUND_ROW - MOST_WOBBLE / 2) * 3, 0, 110) +
                    clamp_int(y - DUNES_HEIGHT, 0, 90);
        Colour bed = colour_shade(view->light.of[LIGHT_ROCK], shades[y % COUNT_OF(shades)]);
        strata->beds[y] = colour_mix(bed, 0x1c0c20, depth);
    }
    for (int x = 0; x < view->canvas.width; x++) {
        /* Two triangle waves, which at this size pass for curves. */
        int column = first_column(view) + x;
        strata->wobble[x] =
            (uint8_t)((abs_int(column % 256 - 128) + abs_int(column % 86 - 43) * 2) / 16);
    }
}

static void paint_beds(Colour *restrict pixels, const Strata *strata, int y, Run run)
{
    const Colour *beds = strata->beds + y;
#pragma GCC unroll 4
    for (int x = run.start; x < run.end; x++)
        pixels[x] = beds[strata->wobble[x]];
}

static void paint_flat(Colour *pixels, int width, Runs runs, Colour colour)
{
    for (Run run; next_run(&runs, width, &run);) {
        for (int x = run.start; x < run.end; x++)
            pixels[x] = colour;
    }
}

static void draw_rock_word(const View *view, const Strata *strata, int y, int word, uint64_t rock)
{
    const Dunes *dunes = &view->world->dunes;
    Colour *pixels = canvas_row(view->canvas, y + view->origin.y);
    int width = view->canvas.width;
    int x = word_x(view, word);
    Runs runs = {rock, x};
    for (Run run; next_run(&runs, width, &run);)
        paint_beds(pixels, strata, y, run);

    uint64_t all = rock_in(dunes, y, word);
    uint64_t crust = rock & ~rock_in(dunes, y - 3, word);
    uint64_t rim = rock & ~rock_in(dunes, y - 1, word);
    uint64_t face = rock & ~(all << 1 | rock_in(dunes, y, word - 1) >> 63);
    uint64_t lee = rock & ~((all >> 1 | rock_in(dunes, y, word + 1) << 63) & rock_in(dunes, y + 1, word));
    if (!(crust | rim | face | lee))
        return;
    Colour colour = view->light.of[LIGHT_ROCK];
    Colour beam = colour_shade(view->light.of[LIGHT_BEAM], 70);
    paint_flat(pixels, width, (Runs){crust, x}, colour_mix(colour, beam, 44));
    paint_flat(pixels, width, (Runs){lee, x}, colour_shade(colour, -110));
    paint_flat(pixels, width, (Runs){face, x}, colour_mix(colour, beam, 120));
    paint_flat(pixels, width, (Runs){rim, x}, colour_mix(colour, beam, 140));
}

/* The columns of one word that are on the screen; the rest are kept as rock. */
static uint64_t window_in(const Dunes *dunes, int word)
{
    int start = dunes->left - dunes_origin(dunes) - word * DUNES_WORD_BITS;
    int end = start + DUNES_WIDTH;
    if (end <= 0)
        return 0;
    return UINT64_MAX << max_int(0, start) & UINT64_MAX >> max_int(0, DUNES_WORD_BITS - end);
}

static bool is_deep_rock(const View *view, int x, int y)
{
    return y >= DUNES_HEIGHT || y > course_column(&view->world->course, x).ground + 4;
}

static void draw_pebbles(const View *view)
{
    enum { CELL = 12 };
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
    enum { SPACING = 230, TIER = 44 };
    int first = first_column(view);
    for (int y = 214; y < end_row(view) + TIER / 2; y += TIER) {
        for (int i = first / SPACING; i <= (first + view->canvas.width) / SPACING; i++) {
            uint32_t noise = hash_noise_at(i, y);
            const Sprite *relic = &wizard_relics[(noise >> 8) % RELIC_KINDS];
            Point at = {i * SPACING + (int)(noise % (SPACING - 30)), y - relic->height};
            bool hidden = at.x + relic->width > world_distance(view->world) &&
                          at.x < world_distance(view->world) + DUNES_WIDTH;
            for (int x = 0; x < relic->width && hidden; x++)
                hidden = is_deep_rock(view, at.x + x, at.y);
            if (hidden)
                sprite_draw(view->canvas, view_point(view, at.x, at.y), relic,
                            (SpriteStyle){.tint = colour_shade(view->light.of[LIGHT_ROCK], -90),
                                          .tint_amount = 170});
        }
    }
}

void ground_draw_rock(const View *view)
{
    const Dunes *dunes = &view->world->dunes;
    Strata strata;
    lay_strata(&strata, view);
    int end = min_int(end_row(view), DUNES_HEIGHT);
    for (int word = 0; word < DUNES_WORDS; word++) {
        int x = word_x(view, word);
        uint64_t window = window_in(dunes, word);
        if (x >= view->canvas.width || x + DUNES_WORD_BITS <= 0)
            continue;
        for (int y = first_row(view); y < end; y++) {
            uint64_t rock = rock_in(dunes, y, word) & window;
            if (rock)
                draw_rock_word(view, &strata, y, word, rock);
        }
    }
    for (int y = DUNES_HEIGHT; y < end_row(view); y++)
        paint_beds(canvas_row(view->canvas, y + view->origin.y), &strata, y,
                   (Run){0, view->canvas.width});
    draw_pebbles(view);
    draw_relics(view);
}

static void draw_sand_word(const View *view, int y, int word)
{
    static const Colour shades[] = {0xc2955a, 0xd0a364, 0xdcb070, 0xe6bc78, 0xd6a862};
    const DunesRow *rows = view->world->dunes.rows;
    Colour *pixels = canvas_row(view->canvas, y + view->origin.y);
    Runs runs = {rows[y].sand[word], word_x(view, word)};
    Runs lit = {runs.cells & rows[max_int(0, y - 1)].empty[word], runs.x};
    int first = first_column(view);
    for (Run run; next_run(&runs, view->canvas.width, &run);) {
        for (int x = run.start; x < run.end; x++)
            pixels[x] = shades[(hash_noise_at(first + x, y) >> 16) * COUNT_OF(shades) >> 16];
    }
    paint_flat(pixels, view->canvas.width, lit, 0xffe4a0);
}

void ground_draw_sand(const View *view)
{
    int end = min_int(end_row(view), DUNES_HEIGHT);
    for (int y = first_row(view); y < end; y++) {
        for (int word = 0; word < DUNES_WORDS; word++) {
            if (view->world->dunes.rows[y].sand[word])
                draw_sand_word(view, y, word);
        }
    }
}
