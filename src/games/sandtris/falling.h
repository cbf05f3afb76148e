/* The piece in play, from appearing at the top of the sand's grid to landing on it. */
#pragma once

#include "games/sandtris/piece.h"

typedef enum : uint8_t {
    PIECE_ABSENT,
    PIECE_OFFERED, /* waiting at the top in Classic, and otherwise falling by itself */
    PIECE_DROPPED,
} PieceState;

typedef struct {
    Dealer dealer;
    Piece piece, next;
    PieceState state;
    int state_ticks;
    int x;
    Fixed y;
    int aim; /* the column under the middle of the piece, or of the one to come */
} FallingPiece;

static inline Point falling_corner(const FallingPiece *falling)
{
    return (Point){falling->x, fixed_floor(falling->y)};
}

static inline void falling_set_state(FallingPiece *falling, PieceState state)
{
    falling->state = state;
    falling->state_ticks = 0;
}

/* Brings on the next piece as near to the aim as there is room, if there is any. */
void sandtris_falling_spawn(FallingPiece *falling, const GrainGrid *grid);
/* Moves the piece's middle towards that column, until sand or a wall blocks it. */
void sandtris_falling_slide(FallingPiece *falling, const GrainGrid *grid, int aim);
/* Moves the piece down, and returns whether it landed and turned to sand. */
[[nodiscard]] bool sandtris_falling_descend(FallingPiece *falling, GrainGrid *grid, Fixed distance);
