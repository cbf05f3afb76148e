/* The five shapes, and the dealer that picks each piece's shape and colour. */
#pragma once

#include "base/geometry.h"
#include "base/rng.h"
#include "sand/grain_grid.h"

constexpr int SQUARE_GRAINS = 8;
constexpr int PIECE_MAX_WIDTH = 32;
constexpr int PIECE_MAX_HEIGHT = 24;
constexpr int PIECE_MAX_SQUARES = 5;

typedef enum { SHAPE_SQUARE, SHAPE_LINE, SHAPE_PLUS, SHAPE_L, SHAPE_S, SHAPE_COUNT } PieceShape;

typedef struct {
    PieceShape shape;
    int colour;
    uint32_t seed; /* of its grains' shades and reaches */
} Piece;

/* Sizes and places are in grains, from the piece's top left corner. */
Size sandtris_piece_size(Piece piece);
bool sandtris_piece_covers(Piece piece, int x, int y);
int sandtris_piece_grain_count(Piece piece);

static inline int piece_half_width(Piece piece)
{
    return sandtris_piece_size(piece).width / 2;
}

/* Gives the column nearest to `aim` that the piece's middle can reach. */
static inline int piece_aim_within_walls(Piece piece, int aim)
{
    return clamp_int(aim, piece_half_width(piece), GRID_WIDTH - piece_half_width(piece));
}

/* Lists the top left corner of each square, and returns how many there are. */
int sandtris_piece_squares(Piece piece, Point corners[PIECE_MAX_SQUARES]);

static inline Grain piece_grain(Piece piece, int x, int y)
{
    uint32_t cell = (uint32_t)(y * PIECE_MAX_WIDTH + x);
    return grain_from_noise(piece.colour, hash_noise(piece.seed + cell));
}

/* `at` must leave the piece between the walls and above the floor. */
bool sandtris_piece_overlaps(Piece piece, Point at, const Region *region);

/* Turns the piece to sand. Any grains that were in its place end up on top of it. */
void sandtris_piece_shatter(Piece piece, Point at, GrainGrid *grid);

constexpr int BAG_COPIES = 2;

/* A lesson is the first few pieces of a game, all of one colour, so that an early clear is easy. */
constexpr int LESSON_PIECES = 4;
constexpr int LESSON_COLOUR = 1;

typedef struct {
    Rng rng;
    bool lesson;
    int fifth_colour_from; /* bags that are filled once this many pieces are out have five */
    int dealt;
    int last_colour;
    int bag_count;
    uint8_t bag[GRAIN_COLOURS * BAG_COPIES];
} Dealer;

Piece sandtris_dealer_deal(Dealer *dealer);
Hash sandtris_dealer_hash(const Dealer *dealer, Hash hash);
