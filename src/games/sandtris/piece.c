#include "games/sandtris/piece.h"

/* Every row of every shape is one unbroken run of squares. */
static const struct {
    Size squares;
    struct {
        int first, count;
    } rows[PIECE_MAX_HEIGHT / SQUARE_GRAINS];
} shapes[SHAPE_COUNT] = {
    [SHAPE_SQUARE] = {{2, 2}, {{0, 2}, {0, 2}}},
    [SHAPE_LINE] = {{4, 1}, {{0, 4}}},
    [SHAPE_PLUS] = {{3, 3}, {{1, 1}, {0, 3}, {1, 1}}},
    [SHAPE_L] = {{2, 3}, {{0, 1}, {0, 1}, {0, 2}}},
    [SHAPE_S] = {{3, 2}, {{1, 2}, {0, 2}}},
};

Size sandtris_piece_size(Piece piece)
{
    Size squares = shapes[piece.shape].squares;
    return (Size){squares.width * SQUARE_GRAINS, squares.height * SQUARE_GRAINS};
}

static RowMask row_cells(Piece piece, int left, int y)
{
    int row = y / SQUARE_GRAINS;
    return mask_span(left + shapes[piece.shape].rows[row].first * SQUARE_GRAINS,
                     shapes[piece.shape].rows[row].count * SQUARE_GRAINS);
}

bool sandtris_piece_covers(Piece piece, int x, int y)
{
    if (x < 0 || y < 0 || y >= PIECE_MAX_HEIGHT)
        return false;
    int square = x / SQUARE_GRAINS - shapes[piece.shape].rows[y / SQUARE_GRAINS].first;
    return square >= 0 && square < shapes[piece.shape].rows[y / SQUARE_GRAINS].count;
}

int sandtris_piece_squares(Piece piece, Point corners[PIECE_MAX_SQUARES])
{
    int count = 0;
    for (int row = 0; row < shapes[piece.shape].squares.height; row++)
        for (int i = 0; i < shapes[piece.shape].rows[row].count; i++)
            corners[count++] = (Point){(shapes[piece.shape].rows[row].first + i) * SQUARE_GRAINS,
                                       row * SQUARE_GRAINS};
    return count;
}

int sandtris_piece_grain_count(Piece piece)
{
    Point corners[PIECE_MAX_SQUARES];
    return sandtris_piece_squares(piece, corners) * SQUARE_GRAINS * SQUARE_GRAINS;
}

bool sandtris_piece_overlaps(Piece piece, Point at, const Region *region)
{
    for (int top = 0; top < sandtris_piece_size(piece).height; top += SQUARE_GRAINS) {
        RowMask cells = row_cells(piece, at.x, top);
        for (int y = top; y < top + SQUARE_GRAINS; y++)
            if (mask_any(mask_and(cells, region->rows[at.y + y])))
                return true;
    }
    return false;
}

void sandtris_piece_shatter(Piece piece, Point at, GrainGrid *grid)
{
    /* Rows are placed from the top down, so that a grain in the way is pushed up only once. */
    for (int y = 0; y < sandtris_piece_size(piece).height; y++)
        for (RowMask cells = row_cells(piece, at.x, y); mask_any(cells);) {
            int x = mask_take_leftmost(&cells);
            Grain in_the_way = grid->grains[at.y + y][x];
            grain_grid_set(grid, x, at.y + y, piece_grain(piece, x - at.x, y));
            if (in_the_way)
                grain_grid_squeeze_in(grid, x, at.y + y, in_the_way);
        }
}

static void fill_bag(Dealer *dealer)
{
    int colours = dealer->dealt >= dealer->fifth_colour_from ? GRAIN_COLOURS : GRAIN_COLOURS - 1;
    dealer->bag_count = colours * BAG_COPIES;
    for (int i = 0; i < dealer->bag_count; i++)
        dealer->bag[i] = (uint8_t)(1 + i % colours);
}

/*
 * A colour follows itself only when the bag has no other left. One such pair, dropped blindly at
 * each wall, meets in the middle and clears.
 */
static int draw_colour(Dealer *dealer)
{
    if (!dealer->bag_count)
        fill_bag(dealer);
    int drawn = rng_below(&dealer->rng, dealer->bag_count);
    for (int tried = 0; tried < BAG_COPIES && dealer->bag[drawn] == dealer->last_colour; tried++)
        drawn = (drawn + 1) % dealer->bag_count;
    dealer->last_colour = dealer->bag[drawn];
    dealer->bag[drawn] = dealer->bag[--dealer->bag_count];
    return dealer->last_colour;
}

Piece sandtris_dealer_deal(Dealer *dealer)
{
    static const PieceShape lesson[LESSON_PIECES] = {SHAPE_LINE, SHAPE_PLUS, SHAPE_LINE, SHAPE_S};
    if (dealer->lesson && dealer->dealt < LESSON_PIECES)
        return (Piece){lesson[dealer->dealt++], LESSON_COLOUR, rng_next(&dealer->rng)};

    Piece piece = {.colour = draw_colour(dealer)};
    piece.shape = (PieceShape)rng_below(&dealer->rng, SHAPE_COUNT);
    piece.seed = rng_next(&dealer->rng);
    dealer->dealt++;
    return piece;
}

Hash sandtris_dealer_hash(const Dealer *dealer, Hash hash)
{
    hash = HASH_INTS(hash, dealer->rng.state, dealer->lesson, dealer->last_colour,
                     dealer->fifth_colour_from, dealer->dealt);
    return hash_bytes(hash, dealer->bag, (size_t)dealer->bag_count);
}
