#include "games/sandtris/draw/block.h"

#include "games/sandtris/colours.h"

constexpr int LAST = SQUARE_GRAINS - 1;

typedef Colour Square[SQUARE_GRAINS][SQUARE_GRAINS];

/* Lights a block from the top left, strongly round its outline and faintly between squares. */
static void bevel(Square square, Piece piece, Point corner)
{
    int top = sandtris_piece_covers(piece, corner.x, corner.y - 1) ? 40 : 150;
    int left = sandtris_piece_covers(piece, corner.x - 1, corner.y) ? 30 : 100;
    int bottom = sandtris_piece_covers(piece, corner.x, corner.y + SQUARE_GRAINS) ? -40 : -115;
    int right = sandtris_piece_covers(piece, corner.x + SQUARE_GRAINS, corner.y) ? -30 : -85;
    for (int i = 0; i < LAST; i++) {
        square[0][i] = colour_shade(square[0][i], top);
        square[i][LAST] = colour_shade(square[i][LAST], right);
        square[LAST][i + 1] = colour_shade(square[LAST][i + 1], bottom);
        square[i + 1][0] = colour_shade(square[i + 1][0], left);
    }
}

static void paint_grains(Square square, Piece piece, Point corner, const Colour shades[])
{
    for (int y = 0; y < SQUARE_GRAINS; y++)
        for (int x = 0; x < SQUARE_GRAINS; x++)
            square[y][x] = shades[grain_shade(piece_grain(piece, corner.x + x, corner.y + y))];
}

/* The pattern is shifted by two grains, so that none of its lines falls on the bevel. */
static void paint_pattern(Square square, int colour)
{
    for (int y = 0; y < SQUARE_GRAINS; y++) {
        RowMask marked = sandtris_pattern(colour, y + 2);
        for (int x = 0; x < SQUARE_GRAINS; x++)
            if (mask_has(&marked, x + 2))
                square[y][x] = sandtris_pattern_ink(colour);
    }
}

void sandtris_block_draw(Canvas canvas, Point at, Piece piece, bool patterns)
{
    Colour shades[GRAIN_SHADES];
    for (int shade = 0; shade < GRAIN_SHADES; shade++)
        shades[shade] = sandtris_grain_colour(grain_make(piece.colour, shade, 0));
    Point corners[PIECE_MAX_SQUARES];
    for (int i = sandtris_piece_squares(piece, corners) - 1; i >= 0; i--) {
        Square square;
        paint_grains(square, piece, corners[i], shades);
        if (patterns)
            paint_pattern(square, piece.colour);
        bevel(square, piece, corners[i]);
        canvas_copy(canvas, (Point){at.x + corners[i].x, at.y + corners[i].y},
                    (Canvas){(Colour *)square, SQUARE_GRAINS, SQUARE_GRAINS, SQUARE_GRAINS});
    }
}
