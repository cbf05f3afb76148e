/* The five shapes, and the dealer that picks each piece's shape and colour. */
#pragma once

#include "base/geometry.h"
#include "base/rng.h"
#include "sand/heap.h"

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

/* All in grains, from the piece's top left corner. */
Size piece_size(Piece piece);
bool piece_covers(Piece piece, int x, int y);
int piece_grain_count(Piece piece);

/* Lists the top left corner of each square, and returns how many there are. */
int piece_squares(Piece piece, Point corners[PIECE_MAX_SQUARES]);

static inline Grain piece_grain(Piece piece, int x, int y)
{
    uint32_t cell = (uint32_t)(y * PIECE_MAX_WIDTH + x);
    return grain_from_noise(piece.colour, hash_noise(piece.seed + cell));
}

/* `at` must leave it inside the walls and above the floor. */
bool piece_overlaps(Piece piece, Point at, const Region *region);

/* Turns it to sand. Any grains that were in its place end up on top of it. */
void piece_shatter(Piece piece, Point at, Heap *heap);

constexpr int BAG_COPIES = 2;

typedef struct {
    Rng rng;
    int fifth_colour_from; /* bags that are filled once this many pieces are out have five */
    int dealt;
    int bag_count;
    uint8_t bag[GRAIN_COLOURS * BAG_COPIES];
} Dealer;

Piece dealer_deal(Dealer *dealer);
Hash dealer_hash(const Dealer *dealer, Hash hash);
