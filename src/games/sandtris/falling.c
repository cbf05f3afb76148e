#include "games/sandtris/falling.h"

/* Grey sand that is still raining down is no obstacle, or it would pin a piece that it passed. */
static void find_obstacles(const GrainGrid *grid, Region *obstacles)
{
    grain_grid_supported(grid, obstacles);
    const Region *grey = grain_grid_colour(grid, GRAIN_GREY);
    for (int y = 0; y < GRID_HEIGHT; y++)
        obstacles->rows[y] =
            mask_or(obstacles->rows[y], mask_without(grid->filled.rows[y], grey->rows[y]));
}

void sandtris_falling_slide(FallingPiece *falling, const GrainGrid *grid, int aim)
{
    int half_width = piece_half_width(falling->piece);
    int goal = piece_aim_within_walls(falling->piece, aim) - half_width;
    if (goal == falling->x)
        return;
    Region obstacles;
    find_obstacles(grid, &obstacles);
    while (falling->x != goal) {
        Point next = falling_corner(falling);
        next.x += sign_int(goal - next.x);
        if (sandtris_piece_overlaps(falling->piece, next, &obstacles))
            break;
        falling->x = next.x;
    }
    falling->aim = falling->x + half_width;
}

void sandtris_falling_spawn(FallingPiece *falling, const GrainGrid *grid)
{
    Region obstacles;
    find_obstacles(grid, &obstacles);
    Piece piece = falling->next;
    int half_width = piece_half_width(piece);
    int wanted = piece_aim_within_walls(piece, falling->aim);
    for (int tried = 0; tried < 2 * GRID_WIDTH; tried++) {
        int aim = wanted + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
        if (aim != piece_aim_within_walls(piece, aim) ||
            sandtris_piece_overlaps(piece, (Point){aim - half_width, 0}, &obstacles))
            continue;
        Piece next = sandtris_dealer_deal(&falling->dealer);
        *falling = (FallingPiece){falling->dealer,       piece,     next, PIECE_OFFERED,
                                  .x = aim - half_width, .aim = aim};
        return;
    }
}

bool sandtris_falling_descend(FallingPiece *falling, GrainGrid *grid, Fixed distance)
{
    Region supported;
    grain_grid_supported(grid, &supported);
    int lowest = GRID_HEIGHT - sandtris_piece_size(falling->piece).height;
    Point at = falling_corner(falling);
    falling->y += distance;
    for (; at.y < fixed_floor(falling->y); at.y++) {
        Point below = {at.x, at.y + 1};
        if (at.y < lowest && !sandtris_piece_overlaps(falling->piece, below, &supported))
            continue;
        falling->y = fixed_from(at.y);
        sandtris_piece_shatter(falling->piece, at, grid);
        falling_set_state(falling, PIECE_ABSENT);
        return true;
    }
    return false;
}
