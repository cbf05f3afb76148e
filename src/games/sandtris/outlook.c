#include "games/sandtris/outlook.h"

#include <string.h>

#include "sand/regions.h"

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

static void add_outcrop(Outlook *outlook, const Heap *heap, const int tops[HEAP_WIDTH], int first)
{
    int colour = grain_colour(heap->grains[tops[first]][first]);
    Region group;
    region_from_cell(&group, heap_colour(heap, colour), (Point){first, tops[first]});
    Rect bounds = region_bounds(&group);
    int last = first;
    for (int x = first; x < bounds.x + bounds.width; x++)
        if (tops[x] < HEAP_HEIGHT && mask_has(&group.rows[tops[x]], x)) {
            outlook->outcrop_at[x] = (uint8_t)outlook->outcrop_count;
            last = x;
        }
    outlook->outcrops[outlook->outcrop_count++] =
        (Outcrop){(uint8_t)colour, (uint8_t)bounds.x, (uint8_t)(bounds.x + bounds.width - 1),
                  (uint8_t)first, (uint8_t)last};
}

void outlook_take(Outlook *outlook, const Well *well)
{
    outlook->piece = well->piece;
    outlook->next_colour = well->next.colour;
    outlook->line_height = HEAP_HEIGHT - well_pace(well).line;
    outlook->outcrop_count = 0;
    memset(outlook->outcrop_at, NO_OUTCROP, sizeof outlook->outcrop_at);
    int tops[HEAP_WIDTH];
    heap_surface(&well->heap, tops);
    for (int x = 0; x < HEAP_WIDTH; x++) {
        outlook->heights[x] = (uint8_t)(HEAP_HEIGHT - tops[x]);
        if (tops[x] < HEAP_HEIGHT && outlook->outcrop_at[x] == NO_OUTCROP &&
            grain_colour(well->heap.grains[tops[x]][x]) != GRAIN_GREY)
            add_outcrop(outlook, &well->heap, tops, x);
    }
}

/* The piece once it has settled, taken to be a blunt cone. */
typedef struct {
    int left, right;
    int peak; /* in parts */
    int volume;
} Mound;

/* Adds the mound's volume on one side, and returns the last column that it covers there. */
static int spread(const Outlook *outlook, Mound *mound, int from, int side)
{
    int half_width = piece_size(outlook->piece).width / 2;
    int slope = texture_of(outlook->piece).slope;
    int level = mound->peak;
    int x = from;
    for (int out = 0; x >= 0 && x < HEAP_WIDTH; out++, x += side) {
        int depth = level - outlook->heights[x] * PARTS;
        if (depth <= 0 && out >= half_width)
            break;
        mound->volume += max_int(0, depth);
        level -= out < half_width / 3 ? 0 : slope;
    }
    return x - side;
}

static int run_out(const Outlook *outlook, int x, int side)
{
    for (int rolled = 0; rolled < texture_of(outlook->piece).run_out; rolled++, x += side) {
        int ahead = clamp_int(x + 3 * side, 0, HEAP_WIDTH - 1);
        if (ahead == x || 2 * (outlook->heights[x] - outlook->heights[ahead]) < abs_int(ahead - x))
            break;
    }
    return x;
}

static Mound settle(const Outlook *outlook, int aim)
{
    int volume = piece_grain_count(outlook->piece) * PARTS;
    Mound mound = {};
    int low = 0;
    int high = (HEAP_HEIGHT + PIECE_MAX_HEIGHT) * PARTS;
    while (high - low > PARTS / 4) {
        mound = (Mound){.peak = (low + high) / 2};
        mound.left = spread(outlook, &mound, aim - 1, -1);
        mound.right = spread(outlook, &mound, aim, 1);
        *(mound.volume < volume ? &low : &high) = mound.peak;
    }
    mound.left = run_out(outlook, mound.left, -1);
    mound.right = run_out(outlook, mound.right, 1);
    return mound;
}

static int span_worth(int left, int right)
{
    bool at_left = left == 0;
    bool at_right = right == HEAP_WIDTH - 1;
    if (at_left && at_right)
        return CLEAR_WORTH;
    int span = right - left + 1 + (at_left || at_right ? WALL_COLUMNS : 0);
    return span * span;
}

/* An outcrop of another colour is worth keeping in view, most of all at its growing ends. */
static int worth_buried(const Outlook *outlook, const Outcrop *outcrop, Mound mound)
{
    int shown = outcrop->last_shown - outcrop->first_shown + 1;
    int covered =
        min_int(outcrop->last_shown, mound.right) - max_int(outcrop->first_shown, mound.left) + 1;
    if (covered <= 0)
        return 0;
    int worth = min_int(span_worth(outcrop->left, outcrop->right), BURIAL_MOST);
    if (outcrop->colour == outlook->next_colour)
        worth = worth * 5 / 2;
    if (shown - covered < 3)
        return worth * 3 / 4;
    int ends_covered = (outcrop->left > 0 && mound.left <= outcrop->first_shown) +
                       (outcrop->right < HEAP_WIDTH - 1 && mound.right >= outcrop->last_shown);
    return worth * covered / (2 * shown) + worth * ends_covered * 3 / 8;
}

static bool touches(const Outlook *outlook, int outcrop, Mound mound)
{
    int width = mound.right - mound.left + 1;
    return memchr(outlook->outcrop_at + mound.left, outcrop, (size_t)width);
}

int outlook_judge(const Outlook *outlook, int aim)
{
    Mound mound = settle(outlook, aim);
    int left = mound.left;
    int right = mound.right;
    int worth = 0;
    for (int i = 0; i < outlook->outcrop_count; i++) {
        const Outcrop *outcrop = &outlook->outcrops[i];
        if (outcrop->colour != outlook->piece.colour) {
            worth -= worth_buried(outlook, outcrop, mound);
        } else if (touches(outlook, i, mound)) {
            left = min_int(left, outcrop->left);
            right = max_int(right, outcrop->right);
        }
    }
    int peak = mound.peak / PARTS;
    int too_high = max_int(0, peak + 10 - outlook->line_height);
    return worth + span_worth(left, right) - texture_of(outlook->piece).height_cost * peak -
           WIDTH_COST * (mound.right - mound.left) - OVERFLOW_COST * too_high * too_high;
}
