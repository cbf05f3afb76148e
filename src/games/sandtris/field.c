#include "games/sandtris/field.h"

#include "games/sandtris/colours.h"
#include "gfx/theme.h"
#include "sand/regions.h"

enum { BACK_TOP = 0x0d0920, BACK_BOTTOM = 0x1f1342, COURSE = 12, BRICK = 24, GAP_HINT = 2 };

static Colour back_colour(int y)
{
    return colour_mix(BACK_TOP, BACK_BOTTOM, y * OPAQUE / HEAP_HEIGHT);
}

static void draw_back_wall(const WellView *view, Canvas field)
{
    int danger = view->contest->phase == PHASE_PLAYING ? well_danger(view->well) : 0;
    int glow = danger >= WARNING_DANGER ? 24 + well_view_pulse(view, 50) / 64 * 10 : 10;
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        Colour colour = back_colour(y);
        if (y < view->show->line)
            colour = colour_mix(colour, THEME_DANGER, glow * (y + 8) / (view->show->line + 8));
        Colour mortar = colour_mix(colour, THEME_DUSK, 26);
        Colour *row = canvas_row(field, y);
        Colour fill = y % COURSE == COURSE - 1 ? mortar : colour;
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
    for (int y = at.y; y < HEAP_HEIGHT; y++) {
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

enum { GRAIN_LOOKS = 64 }; /* a grain's colour and shade, without its reach */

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
        for (int x = 0; x < HEAP_WIDTH; x++)
            if (grains[x])
                row[x] = colours[grains[x] % GRAIN_LOOKS];
    }
}

static void tint_cells(Canvas field, int y, RowMask cells, Colour colour, int amount)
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
    enum { WAVE_ROWS = 8 };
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

/* Lit from the top left, round the outline and more faintly round each square. */
static int bevel(Piece piece, int x, int y)
{
    int across = x % SQUARE_GRAINS;
    int down = y % SQUARE_GRAINS;
    if (down == 0)
        return piece_covers(piece, x, y - 1) ? 40 : 150;
    if (across == 0)
        return piece_covers(piece, x - 1, y) ? 30 : 100;
    if (down == SQUARE_GRAINS - 1)
        return piece_covers(piece, x, y + 1) ? -40 : -115;
    if (across == SQUARE_GRAINS - 1)
        return piece_covers(piece, x + 1, y) ? -30 : -85;
    return 0;
}

static void draw_square(Canvas canvas, Point at, Piece piece, Point corner, bool patterns)
{
    Colour shades[GRAIN_SHADES];
    for (int shade = 0; shade < GRAIN_SHADES; shade++)
        shades[shade] = sandtris_grain_colour(grain_make(piece.colour, shade, 0));
    for (int y = corner.y; y < corner.y + SQUARE_GRAINS; y++) {
        RowMask marked = patterns ? sandtris_pattern(piece.colour, y + 2) : (RowMask){{0, 0}};
        for (int x = corner.x; x < corner.x + SQUARE_GRAINS; x++) {
            Colour colour = mask_has(&marked, x + 2)
                                ? sandtris_pattern_ink(piece.colour)
                                : shades[grain_shade(piece_grain(piece, x, y))];
            int light = bevel(piece, x, y);
            canvas_plot(canvas, at.x + x, at.y + y, light ? colour_shade(colour, light) : colour);
        }
    }
}

void field_draw_piece(Canvas canvas, Point at, Piece piece, bool patterns)
{
    Size size = piece_size(piece);
    for (int y = 0; y < size.height; y += SQUARE_GRAINS)
        for (int x = 0; x < size.width; x += SQUARE_GRAINS)
            if (piece_covers(piece, x, y))
                draw_square(canvas, at, piece, (Point){x, y}, patterns);
}

/* Where the next piece will appear, so that it can be aimed before it does. */
static void draw_ghost(const Well *well, Canvas field, int top)
{
    Size size = piece_size(well->next);
    int left = clamp_int(well->aim - size.width / 2, 0, HEAP_WIDTH - size.width);
    int amount = 24 + (well->state == PIECE_ABSENT ? min_int(well->state_ticks, 30) * 2 : 0);
    for (int y = 0; y < size.height; y += SQUARE_GRAINS)
        for (int x = 0; x < size.width; x += SQUARE_GRAINS)
            if (piece_covers(well->next, x, y))
                canvas_tint(field, (Rect){left + x, top + y, SQUARE_GRAINS, SQUARE_GRAINS},
                            sandtris_colour(well->next.colour), amount);
}

void field_draw(const WellView *view, Canvas field, int top)
{
    const Well *well = view->well;
    Point at = {well->piece_x, max_int(top, well_piece_at(well).y)};
    draw_back_wall(view, field);
    if (well->state != PIECE_ABSENT)
        draw_aiming_shade(well, field, at);
    if (view->contest->phase == PHASE_PLAYING && !well_is_steerable(well))
        draw_ghost(well, field, top);
    draw_sand(view, field);
    if (view->contest->phase <= PHASE_PLAYING)
        draw_line(view, field);
    if (well->clear_ticks_left)
        draw_clear(view, field);
    if (well->state != PIECE_ABSENT)
        field_draw_piece(field, at, well->piece, view->look->patterns);
}

static void draw_rim(Canvas field, const Region *left, const Region *right)
{
    RowMask above = {{0, 0}};
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        RowMask row = mask_or(left->rows[y], right->rows[y]);
        tint_cells(field, y, mask_without(row, above), 0xffffff, 110);
        above = row;
    }
}

static void mark_gaps(const WellView *view, Canvas field, Region *left, Region *right, int colour)
{
    Rect from_left = region_bounds(left);
    Rect from_right = region_bounds(right);
    if (!from_left.width || !from_right.width || from_left.width == HEAP_WIDTH ||
        !rect_overlaps(rect_inset(from_left, -2 * GAP_HINT), from_right))
        return;
    for (int step = 0; step < GAP_HINT; step++) {
        region_grow(left, NULL);
        region_grow(right, NULL);
    }
    int glint = min_int(OPAQUE, 2 * well_view_pulse(view, 40));
    const Region *own = heap_colour(&view->well->heap, colour);
    for (int y = 0; y < HEAP_HEIGHT; y++) {
        RowMask gap = mask_without(mask_and(left->rows[y], right->rows[y]), own->rows[y]);
        tint_cells(field, y, gap, 0xffffff, glint);
    }
}

void field_draw_hints(const WellView *view, Canvas field)
{
    if (view->contest->phase != PHASE_PLAYING || view->well->clear_ticks_left)
        return;
    for (int colour = 1; colour <= GRAIN_COLOURS; colour++) {
        Region left;
        Region right;
        region_from_column(&left, heap_colour(&view->well->heap, colour), 0);
        region_from_column(&right, heap_colour(&view->well->heap, colour), HEAP_WIDTH - 1);
        draw_rim(field, &left, &right);
        mark_gaps(view, field, &left, &right, colour);
    }
}
