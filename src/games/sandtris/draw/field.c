#include "games/sandtris/draw/layers.h"

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/block.h"

constexpr Colour BACK_TOP = 0x0d0920;
constexpr Colour BACK_BOTTOM = 0x1f1342;
constexpr int COURSE = 12;
constexpr int BRICK = 24;

static Colour back_colour(int y)
{
    return colour_mix(BACK_TOP, BACK_BOTTOM, y * OPAQUE / GRID_HEIGHT);
}

static bool is_full(const GrainGrid *grid, int y)
{
    return !mask_any(mask_without(mask_first(GRID_WIDTH), grid->filled.rows[y]));
}

static void draw_back_wall(const WellView *view, Canvas field)
{
    int danger = view->match->phase == PHASE_PLAYING ? sandtris_well_danger(view->well) : 0;
    int glow = danger >= WARNING_DANGER ? 24 + well_view_pulse(view, 50) / 64 * 10 : 10;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        if (is_full(&view->well->sand, y))
            continue;
        Colour colour = back_colour(y);
        if (y < view->feedback->line)
            colour = colour_mix(colour, THEME_DANGER, glow * (y + 8) / (view->feedback->line + 8));
        Colour mortar = colour_mix(colour, THEME_DUSK, 26);
        Colour *row = canvas_row(field, y);
        Colour fill = y % COURSE == COURSE - 1 ? mortar : colour;
#pragma GCC unroll 24
        for (int x = 0; x < GRID_WIDTH; x++)
            row[x] = fill;
        for (int x = y / COURSE % 2 ? BRICK / 2 - 1 : BRICK - 1; x < GRID_WIDTH; x += BRICK)
            row[x] = mortar;
    }
}

/* Gives the row under the piece in that column of squares. */
static int underside(Piece piece, int x)
{
    int y = sandtris_piece_size(piece).height;
    while (!sandtris_piece_covers(piece, x, y - 1))
        y -= SQUARE_GRAINS;
    return y;
}

static void draw_aiming_shade(const Well *well, Canvas field, Point at)
{
    int width = sandtris_piece_size(well->falling.piece).width;
    Colour colour = sandtris_colour(well->falling.piece.colour);
    int tops[PIECE_MAX_WIDTH / SQUARE_GRAINS];
    for (int x = 0; x < width; x += SQUARE_GRAINS)
        tops[x / SQUARE_GRAINS] = at.y + underside(well->falling.piece, x);
    for (int y = at.y; y < GRID_HEIGHT && !is_full(&well->sand, y); y++) {
        int amount = 76 - y * 44 / GRID_HEIGHT;
        Colour shade = colour_mix(back_colour(y), colour, amount);
        Colour *row = canvas_row(field, y) + at.x;
        for (int x = 0; x < width; x += SQUARE_GRAINS)
            for (int i = 0; y >= tops[x / SQUARE_GRAINS] && i < SQUARE_GRAINS; i++)
                row[x + i] = shade;
        if (y >= at.y + sandtris_piece_size(well->falling.piece).height)
            row[0] = row[width - 1] = colour_mix(shade, colour, amount);
    }
}

/* A clear that leaves no sand above this mark earns a bonus. */
static void draw_low_sand_mark(Canvas field)
{
    constexpr int ROW = GRID_HEIGHT - LOW_SAND_HEIGHT;
    Colour colour = colour_mix(back_colour(ROW), THEME_OASIS, 90);
    for (int x = 1; x < GRID_WIDTH; x += 4)
        canvas_row(field, ROW)[x] = colour;
}

static void draw_line(const WellView *view, Canvas field)
{
    Colour *row = canvas_row(field, view->feedback->line);
    int heat = sandtris_well_danger(view->well) >= WARNING_DANGER ? well_view_pulse(view, 25) : 0;
    Colour colour = colour_shade(THEME_DANGER, heat / 2 - 30);
    for (int x = 0; x < GRID_WIDTH; x++)
        if (heat || (x + 1) % 6 < 4)
            row[x] = colour;
}

static Colour as_stone(Colour colour)
{
    int light = (int)((colour >> 16) * 2 + (colour >> 8 & 0xff) * 5 + (colour & 0xff)) / 8;
    return colour_mix(0x3a2618, 0xe8c48c, light);
}

constexpr int GRAIN_LOOKS = 64; /* a grain's colour and shade, without its reach */

static void draw_rows(const GrainGrid *grid, Canvas field, int top, int end, bool stone)
{
    Colour colours[GRAIN_LOOKS];
    for (int colour = 1; colour <= GRAIN_GREY; colour++)
        for (int shade = 0; shade < GRAIN_SHADES; shade++) {
            Grain grain = grain_make(colour, shade, 0);
            Colour plain = sandtris_grain_colour(grain);
            colours[grain] = stone ? as_stone(plain) : plain;
        }
    for (int y = top; y < end; y++) {
        if (!mask_any(grid->filled.rows[y]))
            continue;
        Colour *row = canvas_row(field, y);
        const Grain *grains = grid->grains[y];
#pragma GCC unroll 8
        for (int x = 0; x < GRID_WIDTH; x++)
            if (grains[x])
                row[x] = colours[grains[x] % GRAIN_LOOKS];
    }
}

static inline void tint_cells(Canvas field, int y, RowMask cells, Colour colour, int amount)
{
    Colour *row = canvas_row(field, y);
    while (mask_any(cells)) {
        int x = mask_take_leftmost(&cells);
        row[x] = colour_mix(row[x], colour, amount);
    }
}

static void draw_patterns(const GrainGrid *grid, Canvas field, int top)
{
    for (int colour = 1; colour <= GRAIN_COLOURS; colour++)
        for (int y = top; y < GRID_HEIGHT; y++) {
            Colour *row = canvas_row(field, y);
            RowMask cells =
                mask_and(grain_grid_colour(grid, colour)->rows[y], sandtris_pattern(colour, y));
            for (Colour ink = sandtris_pattern_ink(colour); mask_any(cells);)
                row[mask_take_leftmost(&cells)] = ink;
        }
}

static void draw_sand(const WellView *view, Canvas field)
{
    constexpr int WAVE_ROWS = 8;
    const GrainGrid *grid = &view->well->sand;
    int front = view->well->lost ? feedback_stone_front(view->match) : 0;
    int stone_end = min_int(front, GRID_HEIGHT);
    if (stone_end)
        draw_rows(grid, field, 0, stone_end, true);
    draw_rows(grid, field, stone_end, GRID_HEIGHT, false);
    if (view->look->patterns)
        draw_patterns(grid, field, stone_end);
    for (int y = max_int(0, front - WAVE_ROWS); y < stone_end; y++)
        tint_cells(field, y, grid->filled.rows[y], 0xffffff, OPAQUE / (front - y + 1) * 3 / 2);
}

static void draw_clear(const WellView *view, Canvas field)
{
    int front = feedback_clear_front(view->well);
    int glare = !view->look->flash ? 70 : front < 0 ? 235 : 130;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        Colour *row = canvas_row(field, y);
        Colour back = back_colour(y);
        for (RowMask cells = view->well->clearing.rows[y]; mask_any(cells);) {
            int x = mask_take_leftmost(&cells);
            int ahead = x + (int)(hash_noise_at(x, y) % CLEAR_FRINGE) - front;
            row[x] = ahead < 0 ? back : colour_mix(row[x], 0xffffff, ahead < 5 ? OPAQUE : glare);
        }
    }
}

/* The ghost shows where the next piece will appear, so that it can be aimed early. */
static void draw_ghost(const Well *well, Canvas field, int top)
{
    Size size = sandtris_piece_size(well->falling.next);
    int left = piece_aim_within_walls(well->falling.next, well->falling.aim) - size.width / 2;
    int amount =
        24 + (well->falling.state == PIECE_ABSENT ? min_int(well->falling.state_ticks, 30) * 2 : 0);
    Point corners[PIECE_MAX_SQUARES];
    for (int i = sandtris_piece_squares(well->falling.next, corners) - 1; i >= 0; i--)
        canvas_tint(field,
                    (Rect){left + corners[i].x, top + corners[i].y, SQUARE_GRAINS, SQUARE_GRAINS},
                    sandtris_colour(well->falling.next.colour), amount);
}

static Point piece_shown_at(const Well *well, int top)
{
    return (Point){well->falling.x, max_int(top, fixed_floor(well->falling.y))};
}

void sandtris_field_draw(const WellView *view, Canvas field, int top)
{
    const Well *well = view->well;
    draw_back_wall(view, field);
    if (well->falling.state != PIECE_ABSENT)
        draw_aiming_shade(well, field, piece_shown_at(well, top));
    if (view->match->phase == PHASE_PLAYING && !well_is_steerable(well) && !well->drain_ticks_left)
        draw_ghost(well, field, top);
    if (well->mode != MODE_SPRINT)
        draw_low_sand_mark(field);
    draw_sand(view, field);
    if (view->match->phase <= PHASE_PLAYING && !well->drain_ticks_left)
        draw_line(view, field);
    if (well->clear_ticks_left)
        draw_clear(view, field);
}

void sandtris_field_draw_piece(const WellView *view, Canvas field, int top)
{
    const Well *well = view->well;
    bool patterns = view->look->patterns;
    if (well->falling.state != PIECE_ABSENT)
        sandtris_block_draw(field, piece_shown_at(well, top), well->falling.piece, patterns);
}

void sandtris_field_draw_hints(const WellView *view, Canvas field)
{
    if (view->match->phase != PHASE_PLAYING || view->well->clear_ticks_left)
        return;
    const Hints *hints = &view->feedback->hints;
    int glint = min_int(OPAQUE, 2 * well_view_pulse(view, 40));
    for (int y = 0; y < GRID_HEIGHT; y++) {
        RowMask rim = mask_and(hints->rims.rows[y], view->well->sand.filled.rows[y]);
        tint_cells(field, y, rim, 0xffffff, 110);
        tint_cells(field, y, hints->gaps.rows[y], 0xffffff, glint);
    }
}
