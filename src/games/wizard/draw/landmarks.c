#include "games/wizard/draw/landmarks.h"

constexpr int SCREE_WIDTH = 32; /* on each side of a butte */
constexpr int UNLIT = FIELD_HEIGHT;
constexpr int ALL_LIT = -8;

/* A slice is one column of a landmark: its height, and the height down to which it is lit. */
typedef struct {
    int rise, lit_to;
} Slice;

/* A butte is a sheer tower with a stepped crown, on a skirt of scree. */
static Slice butte_slice(const Landmark *it, int across)
{
    int outside = abs(across) - it->half_width;
    int notch = (int)(hash_noise_at(it->x, (across + 99) / 3) % 4);
    int rise = outside <= 0 ? it->height - notch - (outside == 0) * 3
                            : max_int((SCREE_WIDTH - outside) / 2,
                                      it->height * 2 / 3 - outside * outside * 2);
    return (Slice){rise, across > it->half_width / 3 ? 14 - outside : UNLIT};
}

/* Lava runs down from the crater in tongues. */
static Slice volcano_slice(const Landmark *it, int across)
{
    int inward = it->half_width - abs(across);
    int cone = it->height * 5 / 4 * inward * inward / (it->half_width * it->half_width);
    int rise = cone > it->height ? it->height - (cone - it->height) / 4 : cone;
    uint32_t noise = hash_noise_at(it->x, (across + 199) / 2);
    int heat = max_int(0, it->half_width / 4 - abs(across));
    return (Slice){rise, rise - 1 - heat * (int)(noise % 3 ? noise % 5 : 6 + noise % 11) / 8};
}

/* An onion dome with a spike stands on a square hall. */
static Slice dome_slice(const Landmark *it, int across)
{
    int radius = it->half_width - 2;
    int hall = it->height - radius * 3 / 2 - 6;
    if (abs(across) > radius)
        return (Slice){hall + across % 2 * across % 2, across > 0 ? ALL_LIT : UNLIT};
    int bulge = sqrt_int((uint32_t)(radius * radius - across * across));
    int point = max_int(0, radius / 2 - abs(across)) + (across ? 0 : 6);
    return (Slice){hall + 2 + bulge + point, across > -radius / 3 ? hall : UNLIT};
}

static Slice slice_of(const Landmark *it, int across)
{
    int taper = abs(across) * it->height / it->half_width;
    switch (it->shape) {
    case SHAPE_BUTTE:
        return butte_slice(it, across);
    case SHAPE_PYRAMID:
        return (Slice){it->height - taper, it->height - 4 * across};
    case SHAPE_TOWER:
        return (Slice){it->height - 3 * abs(across), across > 0 ? ALL_LIT : UNLIT};
    case SHAPE_SHARD:
        return (Slice){
            min_int(it->height - abs(across) * (across < 0 ? 3 : 1), 3 * (it->height - taper)),
            it->height - 9 * across};
    case SHAPE_VOLCANO:
        return volcano_slice(it, across);
    default:
        return dome_slice(it, across);
    }
}

int wizard_landmarks_x(const View *view, int column)
{
    constexpr int MARGIN = (LANDMARK_COLUMNS - FIELD_WIDTH) / 2;
    int shift = (world_distance(view->world) - view->stage.from) * LANDMARK_SPEED_PER_CENT / 100;
    return view->origin.x + wrap_int(column - shift + MARGIN, LANDMARK_COLUMNS) - MARGIN;
}

static void raise_landmark(Skyline *line, const View *view, const Landmark *it)
{
    int centre = wizard_landmarks_x(view, it->x);
    int reach = it->half_width + (it->shape == SHAPE_BUTTE ? SCREE_WIDTH : 0);
    int sunk = it->height * (OPAQUE - view->presence) / OPAQUE;
    int end = min_int(view->canvas.width, centre + reach + 1);
    for (int x = max_int(0, centre - reach); x < end; x++) {
        Slice slice = slice_of(it, x - centre);
        int top = LANDMARK_ROW + sunk - slice.rise;
        if (top < line->top[x]) {
            line->top[x] = top;
            line->shade[x] = max_int(top + 1, LANDMARK_ROW + sunk - slice.lit_to);
        }
    }
}

void wizard_landmarks_trace(Skyline *line, const View *view)
{
    for (int x = 0; x < FIELD_WIDTH; x++)
        line->top[x] = line->shade[x] = LANDMARK_ROW;
    for (const Landmark *it = view->place->landmarks; it->height; it++)
        raise_landmark(line, view, it);
}

void wizard_landmarks_draw_windows(const View *view)
{
    constexpr int SPACING = 8;
    constexpr int STOREY = 13;
    for (const Landmark *it = view->place->landmarks; it->height; it++) {
        if (it->shape != SHAPE_DOME || view->presence < OPAQUE)
            continue;
        int centre = wizard_landmarks_x(view, it->x);
        int most = (it->half_width - 4) / SPACING;
        for (int up = dome_slice(it, it->half_width).rise - 5; up > SPACING; up -= STOREY) {
            for (int i = -most; i <= most; i++) {
                Point at = {centre + i * SPACING, view->origin.y + LANDMARK_ROW - up};
                canvas_fill(view->canvas, (Rect){at.x - 1, at.y, 3, 6}, 0xffc838);
                canvas_plot(view->canvas, at.x, at.y - 1, 0xffc838);
            }
        }
    }
}
