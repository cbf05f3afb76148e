#include "games/sandtris/planner.h"

#include <string.h>

#include "sand/region.h"

/* Heights in a mound are counted in these parts of a grain. */
constexpr int PARTS = 16;

/* These figures came from a search for the ones that survive longest. */
constexpr int CLEAR_WORTH = 30000;
constexpr int WALL_COLUMNS = 18; /* touching a wall is as good as this many more columns */
constexpr int BURIAL_MOST = 12000;
constexpr int WIDTH_COST = 70; /* a thin layer covers much and is easily broken */
constexpr int OVERFLOW_COST = 40;

typedef struct {
    int slope;   /* parts a column */
    int run_out; /* how far past a mound's foot its grains roll down a hill */
    int height_cost;
} Texture;

static Texture texture_of(Piece piece)
{
    return grain_colour_is_fine(piece.colour) ? (Texture){12, 12, 115} : (Texture){17, 4, 155};
}

static void add_group(Planner *planner, const GrainGrid *grid, const int tops[GRID_WIDTH],
                      int first)
{
    int colour = grain_colour(grid->grains[tops[first]][first]);
    Region cells;
    region_from_cell(&cells, grain_grid_colour(grid, colour), (Point){first, tops[first]});
    Rect bounds = region_bounds(&cells);
    int last = first;
    for (int x = first; x < bounds.x + bounds.width; x++)
        if (tops[x] < GRID_HEIGHT && mask_has(&cells.rows[tops[x]], x)) {
            planner->group_at[x] = (uint8_t)planner->group_count;
            last = x;
        }
    planner->groups[planner->group_count++] =
        (SurfaceGroup){(uint8_t)colour, (uint8_t)bounds.x, (uint8_t)(bounds.x + bounds.width - 1),
                       (uint8_t)first, (uint8_t)last};
}

void sandtris_planner_scan(Planner *planner, const Well *well)
{
    planner->piece = well->falling.piece;
    planner->next_colour = well->falling.next.colour;
    planner->line_height = GRID_HEIGHT - well_pace(well).line;
    planner->group_count = 0;
    memset(planner->group_at, NO_GROUP, sizeof planner->group_at);
    int tops[GRID_WIDTH];
    grain_grid_surface(&well->sand, tops);
    for (int x = 0; x < GRID_WIDTH; x++) {
        planner->heights[x] = (uint8_t)(GRID_HEIGHT - tops[x]);
        if (tops[x] < GRID_HEIGHT && planner->group_at[x] == NO_GROUP &&
            grain_colour(well->sand.grains[tops[x]][x]) != GRAIN_GREY)
            add_group(planner, &well->sand, tops, x);
    }
}

/* A mound is the planner's guess at a piece that has settled: a blunt cone. */
typedef struct {
    int left, right;
    int peak; /* in parts */
    int volume;
} Mound;

/* Adds the mound's volume on one side, and returns the last column that it covers there. */
static int spread(const Planner *planner, Mound *mound, int from, int side)
{
    int half_width = piece_half_width(planner->piece);
    int slope = texture_of(planner->piece).slope;
    int level = mound->peak;
    int x = from;
    for (int out = 0; x >= 0 && x < GRID_WIDTH; out++, x += side) {
        int depth = level - planner->heights[x] * PARTS;
        if (depth <= 0 && out >= half_width)
            break;
        mound->volume += max_int(0, depth);
        level -= out < half_width / 3 ? 0 : slope;
    }
    return x - side;
}

static int run_out(const Planner *planner, int x, int side)
{
    for (int rolled = 0; rolled < texture_of(planner->piece).run_out; rolled++, x += side) {
        int ahead = clamp_int(x + 3 * side, 0, GRID_WIDTH - 1);
        if (ahead == x || 2 * (planner->heights[x] - planner->heights[ahead]) < abs(ahead - x))
            break;
    }
    return x;
}

static Mound settle(const Planner *planner, int aim)
{
    int volume = sandtris_piece_grain_count(planner->piece) * PARTS;
    Mound mound = {};
    int low = 0;
    int high = (GRID_HEIGHT + PIECE_MAX_HEIGHT) * PARTS;
    while (high - low > PARTS / 4) {
        mound = (Mound){.peak = (low + high) / 2};
        mound.left = spread(planner, &mound, aim - 1, -1);
        mound.right = spread(planner, &mound, aim, 1);
        *(mound.volume < volume ? &low : &high) = mound.peak;
    }
    mound.left = run_out(planner, mound.left, -1);
    mound.right = run_out(planner, mound.right, 1);
    return mound;
}

static int span_worth(int left, int right)
{
    bool at_left = left == 0;
    bool at_right = right == GRID_WIDTH - 1;
    if (at_left && at_right)
        return CLEAR_WORTH;
    int span = right - left + 1 + (at_left || at_right ? WALL_COLUMNS : 0);
    return span * span;
}

/* A group of another colour is worth keeping in view, most of all at its growing ends. */
static int worth_buried(const Planner *planner, const SurfaceGroup *group, Mound mound)
{
    int shown = group->last_shown - group->first_shown + 1;
    int covered =
        min_int(group->last_shown, mound.right) - max_int(group->first_shown, mound.left) + 1;
    if (covered <= 0)
        return 0;
    int worth = min_int(span_worth(group->left, group->right), BURIAL_MOST);
    if (group->colour == planner->next_colour)
        worth = worth * 5 / 2;
    if (shown - covered < 3)
        return worth * 3 / 4;
    int ends_covered = (group->left > 0 && mound.left <= group->first_shown) +
                       (group->right < GRID_WIDTH - 1 && mound.right >= group->last_shown);
    return worth * covered / (2 * shown) + worth * ends_covered * 3 / 8;
}

static bool touches(const Planner *planner, int group, Mound mound)
{
    int width = mound.right - mound.left + 1;
    return memchr(planner->group_at + mound.left, group, (size_t)width);
}

int sandtris_planner_rate(const Planner *planner, int aim)
{
    Mound mound = settle(planner, aim);
    int left = mound.left;
    int right = mound.right;
    int worth = 0;
    for (int i = 0; i < planner->group_count; i++) {
        const SurfaceGroup *group = &planner->groups[i];
        if (group->colour != planner->piece.colour) {
            worth -= worth_buried(planner, group, mound);
        } else if (touches(planner, i, mound)) {
            left = min_int(left, group->left);
            right = max_int(right, group->right);
        }
    }
    int peak = mound.peak / PARTS;
    int too_high = max_int(0, peak + 10 - planner->line_height);
    return worth + span_worth(left, right) - texture_of(planner->piece).height_cost * peak -
           WIDTH_COST * (mound.right - mound.left) - OVERFLOW_COST * too_high * too_high;
}
