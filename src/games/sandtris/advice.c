#include "games/sandtris/advice.h"

#include "games/sandtris/colours.h"
#include "sand/region.h"

constexpr int GUIDE_OVERLAP = 3; /* grains by which the next piece should cover the path's end */
constexpr int MUCH_GREY_PERCENT = 20;
constexpr int MUCH_ROOM_ROWS = 60;

/* How many columns one colour reaches across from each wall. */
typedef struct {
    int left, right;
} Reach;

static Reach reach_of(const GrainGrid *grid, int colour)
{
    Region left, right;
    region_from_column(&left, grain_grid_colour(grid, colour), 0);
    region_from_column(&right, grain_grid_colour(grid, colour), GRID_WIDTH - 1);
    return (Reach){region_bounds(&left).width, region_bounds(&right).width};
}

Guide sandtris_advice_guide(const Well *well)
{
    const FallingPiece *falling = &well->falling;
    if (!well_in_lesson(well) || well->blocks_since_clear >= LESSON_PIECES)
        return (Guide){};
    Reach reach = reach_of(&well->sand, LESSON_COLOUR);
    Guide guide = {true, reach.left, GRID_WIDTH - reach.right, 0};
    Piece piece = falling->state == PIECE_ABSENT ? falling->next : falling->piece;
    int step =
        min_int(piece_half_width(piece) - GUIDE_OVERLAP, (guide.gap_end - guide.gap_left) / 2);
    int arrow = reach.right > reach.left ? guide.gap_end - step : guide.gap_left + step;
    /* The last piece goes against the wall, since a heap that ends beside it clears nothing. */
    if (!reach.right && GRID_WIDTH - reach.left <= 2 * piece_half_width(piece))
        arrow = GRID_WIDTH;
    guide.arrow = piece_aim_within_walls(piece, arrow);
    return guide;
}

ShortText sandtris_advice_missing(const GrainGrid *grid)
{
    Reach best = {};
    const char *name = nullptr;
    for (int colour = 1; colour <= GRAIN_COLOURS; colour++) {
        Reach reach = reach_of(grid, colour);
        if (reach.left + reach.right > best.left + best.right) {
            best = reach;
            name = sandtris_colour_name(colour);
        }
    }
    if (!name)
        return short_text("No colour touched a wall.");
    if (best.left == GRID_WIDTH)
        return short_text("%s needed more grains to clear.", name);
    if (best.left && best.right)
        return short_text("%s had both walls, but a gap between.", name);
    return short_text("%s did not reach the %s wall.", name, best.left ? "right" : "left");
}

static ShortText tip_for_top_out(const Well *well)
{
    int grey = region_count(grain_grid_colour(&well->sand, GRAIN_GREY));
    int grey_percent = 100 * grey / max_int(1, region_count(&well->sand.filled));
    if (grey_percent >= MUCH_GREY_PERCENT)
        return short_text("%d%% of your sand was grey. Clears cancel grey sand.", grey_percent);
    int tops[GRID_WIDTH];
    grain_grid_surface(&well->sand, tops);
    int left = tops[0], right = tops[GRID_WIDTH - 1];
    if (max_int(left, right) - well_pace(well).line >= MUCH_ROOM_ROWS)
        return short_text("There was still room by the %s wall.", left > right ? "left" : "right");
    return sandtris_advice_missing(&well->sand);
}

ShortText sandtris_advice_tip(const Match *match, int player, const PlayHistory *history)
{
    const Well *well = &match->wells[player];
    if (!history->aimed)
        return short_text("No block was moved. Aim each one before it drops.");
    if (match->abandoned)
        return short_text("The controls were left alone, so the game ended.");
    if (well->lost)
        return tip_for_top_out(well);
    if (history->penalties)
        return short_text("Topping out cost you %d seconds.",
                          history->penalties * TIMED_PENALTY_SECONDS);
    if (match->mode == MODE_SPRINT)
        return short_text("That took %d blocks. They come the same every time.", history->blocks);
    if (!history->best_chain)
        return short_text("Nothing cleared. Join one colour from wall to wall.");
    return short_text("Your best chain was x%d. Quick clears build it up.", history->best_chain);
}
