#include "games/sandtris/draw/field.h"

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/block.h"
#include "gfx/theme.h"

constexpr int BACK_TOP = 0x0d0920;
constexpr int BACK_BOTTOM = 0x1f1342;
constexpr int COURSE = 12;
constexpr int BRICK = 24;

static Colour back_colour(int y)
{
    return colour_mix(BACK_TOP, BACK_BOTTOM, y * OPAQUE / HEAP_HEIGHT);
}

static bool is_full(const Heap *heap, int y)
{
    return !mask_any(mask_without(mask_first(HEAP_WIDTH), heap->filled.rows[y]));
}

static void draw_back_wall(const WellView *view, Canvas field)
{
    int danger = view->contest->phase == PHASE_PLAYING ? well_danger(view->well) : 0;
    int glow = danger >= WARNING_DANGER ? 24 + well_view_pulse(view, 50) / 64 * 10 : 10;
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        if (is_full(&view->well->heap, y))
            continue;
        Colour colour = back_colour(y);
        if (y < view->show->line)
            colour = colour_mix(colour, THEME_DANGER, glow * (y + 8) / (view->show->line + 8));
        Colour mortar = colour_mix(colour, THEME_DUSK, 26);
        Colour *row = canvas_row(field, y);
        Colour fill = y % COURSE == COURSE - 1 ? mortar : colour;
#pragma GCC unroll 24
        for (int x = 0; x < HEAP_WIDTH; x++)
            row[x] = fill;
        for (int x = y / COURSE % 2 ? BRICK / 2 - 1 : BRICK - 1; x < HEAP_WIDTH; x += BRICK)
            row[x] = mortar;
    }
}

/* The row under the piece in that column of squares. */
static int underside(Piece piece, int x)
{
    int y = piece_size(piece).height;
    while (!piece_covers(piece, x, y - 1))
        y -= SQUARE_GRAINS;
    return y;
}

static void draw_aiming_shade(const Well *well, Canvas field, Point at)
{
    int width = piece_size(well->piece).width;
    Colour colour = sandtris_colour(well->piece.colour);
    int tops[PIECE_MAX_WIDTH / SQUARE_GRAINS];
    for (int x = 0; x < width; x += SQUARE_GRAINS)
        tops[x / SQUARE_GRAINS] = at.y + underside(well->piece, x);
    for (int y = at.y; y < HEAP_HEIGHT && !is_full(&well->heap, y); y++) {
        int amount = 76 - y * 44 / HEAP_HEIGHT;
        Colour shade = colour_mix(back_colour(y), colour, amount);
        Colour *row = canvas_row(field, y) + at.x;
        for (int x = 0; x < width; x += SQUARE_GRAINS)
            for (int i = 0; y >= tops[x / SQUARE_GRAINS] && i < SQUARE_GRAINS; i++)
                row[x + i] = shade;
        if (y >= at.y + piece_size(well->piece).height)
            row[0] = row[width - 1] = colour_mix(shade, colour, amount);
    }
}

static void draw_line(const WellView *view, Canvas field)
{
    Colour *row = canvas_row(field, view->show->line);
    int heat = well_danger(view->well) >= WARNING_DANGER ? well_view_pulse(view, 25) : 0;
    Colour colour = colour_shade(THEME_DANGER, heat / 2 - 30);
    for (int x = 0; x < HEAP_WIDTH; x++)
        if (heat || (x + 1) % 6 < 4)
            row[x] = colour;
}

static Colour as_stone(Colour colour)
{
    int light = (int)((colour >> 16) * 2 + (colour >> 8 & 0xff) * 5 + (colour & 0xff)) / 8;
    return colour_mix(0x3a2618, 0xe8c48c, light);
}

constexpr int GRAIN_LOOKS = 64; /* a grain's colour and shade, without its reach */

static void draw_rows(const Heap *heap, Canvas field, int top, int end, bool stone)
{
    Colour colours[GRAIN_LOOKS];
    for (int colour = 1; colour <= GRAIN_GREY; colour++)
        for (int shade = 0; shade < GRAIN_SHADES; shade++) {
            Grain grain = grain_make(colour, shade, 0);
            Colour plain = sandtris_grain_colour(grain);
            colours[grain] = stone ? as_stone(plain) : plain;
        }
    for (int y = top; y < end; y++) {
        if (!mask_any(heap->filled.rows[y]))
            continue;
        Colour *row = canvas_row(field, y);
        const Grain *grains = heap->grains[y];
#pragma GCC unroll 8
        for (int x = 0; x < HEAP_WIDTH; x++)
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

static void draw_patterns(const Heap *heap, Canvas field, int top)
{
    for (int colour = 1; colour <= GRAIN_COLOURS; colour++)
        for (int y = top; y < HEAP_HEIGHT; y++) {
            Colour *row = canvas_row(field, y);
            RowMask cells =
                mask_and(heap_colour(heap, colour)->rows[y], sandtris_pattern(colour, y));
            for (Colour ink = sandtris_pattern_ink(colour); mask_any(cells);)
                row[mask_take_leftmost(&cells)] = ink;
        }
}

static void draw_sand(const WellView *view, Canvas field)
{
    constexpr int WAVE_ROWS = 8;
    const Heap *heap = &view->well->heap;
    int front = view->well->lost ? show_stone_front(view->contest) : 0;
    int stone_end = min_int(front, HEAP_HEIGHT);
    if (stone_end)
        draw_rows(heap, field, 0, stone_end, true);
    draw_rows(heap, field, stone_end, HEAP_HEIGHT, false);
    if (view->look->patterns)
        draw_patterns(heap, field, stone_end);
    for (int y = max_int(0, front - WAVE_ROWS); y < stone_end; y++)
        tint_cells(field, y, heap->filled.rows[y], 0xffffff, OPAQUE / (front - y + 1) * 3 / 2);
}

static void draw_clear(const WellView *view, Canvas field)
{
    int front = show_clear_front(view->well);
    int glare = !view->look->flash ? 70 : front < 0 ? 235 : 130;
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        Colour *row = canvas_row(field, y);
        Colour back = back_colour(y);
        for (RowMask cells = view->well->clearing.rows[y]; mask_any(cells);) {
            int x = mask_take_leftmost(&cells);
            int ahead = x + (int)(hash_noise_at(x, y) % CLEAR_FRINGE) - front;
            row[x] = ahead < 0 ? back : colour_mix(row[x], 0xffffff, ahead < 5 ? OPAQUE : glare);
        }
    }
}

/* Where the next piece will appear, so that it can be aimed before it does. */
static void draw_ghost(const Well *well, Canvas field, int top)
{
    Size size = piece_size(well->next);
    int left = clamp_int(well->aim - size.width / 2, 0, HEAP_WIDTH - size.width);
    int amount = 24 + (well->state == PIECE_ABSENT ? min_int(well->state_ticks, 30) * 2 : 0);
    Point corners[PIECE_MAX_SQUARES];
    for (int i = piece_squares(well->next, corners) - 1; i >= 0; i--)
        canvas_tint(field,
                    (Rect){left + corners[i].x, top + corners[i].y, SQUARE_GRAINS, SQUARE_GRAINS},
                    sandtris_colour(well->next.colour), amount);
}

static Point piece_shown_at(const Well *well, int top)
{
    return (Point){well->piece_x, max_int(top, well_piece_at(well).y)};
}

void field_draw(const WellView *view, Canvas field, int top)
{
    const Well *well = view->well;
    draw_back_wall(view, field);
    if (well->state != PIECE_ABSENT)
        draw_aiming_shade(well, field, piece_shown_at(well, top));
    if (view->contest->phase == PHASE_PLAYING && !well_is_steerable(well))
        draw_ghost(well, field, top);
    draw_sand(view, field);
    if (view->contest->phase <= PHASE_PLAYING)
        draw_line(view, field);
    if (well->clear_ticks_left)
        draw_clear(view, field);
}

void field_draw_piece(const WellView *view, Canvas field, int top)
{
    const Well *well = view->well;
    if (well->state != PIECE_ABSENT)
        block_draw(field, piece_shown_at(well, top), well->piece, view->look->patterns);
}

void field_draw_hints(const WellView *view, Canvas field)
{
    if (view->contest->phase != PHASE_PLAYING || view->well->clear_ticks_left)
        return;
    const Hints *hints = &view->show->hints;
    int glint = min_int(OPAQUE, 2 * well_view_pulse(view, 40));
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        RowMask rim = mask_and(hints->rims.rows[y], view->well->heap.filled.rows[y]);
        tint_cells(field, y, rim, 0xffffff, 110);
        tint_cells(field, y, hints->gaps.rows[y], 0xffffff, glint);
    }
}
