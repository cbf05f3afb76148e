#include "games/sandtris/outlook.h"

#include <string.h>

#include "sand/regions.h"

enum {
    FINE = 16,        /* heights in a mound are counted in these parts of a grain */
    MOUND_SLOPE = 10, /* fine parts a column: about what poured sand settles to */
    CLEAR_WORTH = 30000,
    WALL_WORTH = 12, /* touching a wall is as good as this many columns */
};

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
    int peak; /* fine */
    int volume;
} Mound;

/* Adds the mound's volume on one side, and returns the last column that it covers there. */
static int spread(const Outlook *outlook, Mound *mound, int from, int side)
{
    int half_width = piece_size(outlook->piece).width / 2;
    int level = mound->peak;
    int x = from;
    for (int out = 0; x >= 0 && x < HEAP_WIDTH; out++, x += side) {
        int depth = level - outlook->heights[x] * FINE;
        if (depth <= 0 && out >= half_width)
            break;
        mound->volume += max_int(0, depth);
        level -= out < half_width / 2 ? 0 : MOUND_SLOPE;
    }
    return x - side;
}

static Mound settle(const Outlook *outlook, int aim)
{
    int volume = piece_grain_count(outlook->piece) * FINE;
    Mound mound = {0};
    int low = 0;
    int high = (HEAP_HEIGHT + PIECE_MAX_HEIGHT) * FINE;
    while (high - low > FINE / 4) {
        mound = (Mound){.peak = (low + high) / 2};
        mound.left = spread(outlook, &mound, aim - 1, -1);
        mound.right = spread(outlook, &mound, aim, 1);
        *(mound.volume < volume ? &low : &high) = mound.peak;
    }
    return mound;
}

static int span_worth(int left, int right)
{
    bool at_left = left == 0;
    bool at_right = right == HEAP_WIDTH - 1;
    if (at_left && at_right)
        return CLEAR_WORTH;
    int span = right - left + 1 + (at_left || at_right ? WALL_WORTH : 0);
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
    int worth = span_worth(outcrop->left, outcrop->right);
    if (outcrop->colour == outlook->next_colour)
        worth *= 2;
    return shown - covered < 3 ? worth : worth * covered / (2 * shown);
}

static bool touches(const Outlook *outlook, int outcrop, Mound mound)
{
    return memchr(outlook->outcrop_at + mound.left, outcrop,
                  (size_t)(mound.right - mound.left + 1));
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
    int peak = mound.peak / FINE;
    int too_high = max_int(0, peak + 10 - outlook->line_height);
    return worth + span_worth(left, right) - 30 * peak - 40 * too_high * too_high;
}
