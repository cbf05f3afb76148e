#include "games/sandtris/draw/layout.h"

#include "sand/grain_grid.h"

constexpr int GATE_WIDTH = GRID_WIDTH + 2 * PILLAR_WIDTH;
constexpr int FOOT_HEIGHT = 10 + PLINTH_HEIGHT; /* the cabinet writes in the bottom 10 rows */
constexpr int GATE_HEIGHT = LINTEL_HEIGHT + GRID_HEIGHT + FOOT_HEIGHT;
constexpr int BOX_WIDTH = 38;
constexpr int BOX_HEIGHT = 28;
constexpr int GAP = 3;
constexpr int LOGO_HEIGHT = 26;
constexpr int WIDE_VERSUS_WIDTH = 2 * GATE_WIDTH + 2 * BOX_WIDTH + 6 * GAP;

Size sandtris_canvas_size(Size shape, int wells)
{
    if (size_is_portrait(shape)) {
        Size least = wells == 1 ? (Size){144, GATE_HEIGHT + BOX_HEIGHT} : (Size){224, 232};
        return canvas_size_for(shape, least);
    }
    Size size = canvas_size_for(shape, (Size){240, GATE_HEIGHT});
    if (wells == 1 || size.width >= WIDE_VERSUS_WIDTH)
        return size;
    return canvas_size_for(shape, (Size){280, GATE_HEIGHT + BOX_HEIGHT + 2});
}

/* Spare height goes mostly to the sky. */
static Rect field_at(Size canvas, int x)
{
    int spare = max_int(0, canvas.height - GATE_HEIGHT - 2 * BOX_HEIGHT);
    return (Rect){x, canvas.height - FOOT_HEIGHT - GRID_HEIGHT - spare / 8, GRID_WIDTH,
                  GRID_HEIGHT};
}

static void beside_one(SandtrisLayout *layout)
{
    WellLayout *well = &layout->wells[0];
    int side = well->field.x - PILLAR_WIDTH;
    int width = min_int(side - 2 * GAP - 2, 72);
    int gap = min_int((side - width + 1) / 2, 14);
    int top = well->field.y - 6;
    int right = well->field.x + GRID_WIDTH + PILLAR_WIDTH + gap;
    layout->score = (Rect){side - gap - width, top, width, 74};
    well->next = (Rect){right, top, width, 42};
    well->progress = (Rect){right, top + 42 + GAP + 1, width, 33};
}

static Rect row_above(const SandtrisLayout *layout)
{
    int top = max_int(0, layout->wells[0].field.y - LINTEL_HEIGHT - BOX_HEIGHT - GAP);
    return (Rect){0, top, BOX_WIDTH, BOX_HEIGHT};
}

static Rect box_at(Rect row, int x, int width)
{
    return (Rect){x, row.y, width, row.height};
}

static void above_one(SandtrisLayout *layout, Size canvas)
{
    Rect row = row_above(layout);
    if (row.y >= LOGO_HEIGHT + 2 * GAP)
        layout->logo = (Rect){GAP, GAP, canvas.width - 2 * GAP, min_int(row.y - 2 * GAP, 40)};
    int left = (canvas.width - 142) / 2;
    layout->score = box_at(row, left, 62);
    layout->wells[0].next = box_at(row, left + 64, BOX_WIDTH);
    layout->wells[0].progress = box_at(row, left + 104, BOX_WIDTH);
}

/* Each player's boxes stand over their own well, so that it is plain whose they are. */
static void above_two(SandtrisLayout *layout, Size canvas)
{
    Rect row = row_above(layout);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        WellLayout *well = &layout->wells[player];
        int left = well->field.x - PILLAR_WIDTH;
        well->face = box_at(row, left + (player ? 80 : 0), 30);
        well->next = box_at(row, left + (player ? 40 : 32), BOX_WIDTH);
        well->progress = box_at(row, left + (player ? 0 : 72), BOX_WIDTH);
    }
    int middle = canvas.width / 2;
    if (size_is_portrait(canvas)) {
        layout->score = (Rect){middle - 50, row.y - 13 - GAP, 100, 13};
        return;
    }
    layout->score = (Rect){middle - 23, row.y, 46, 23};
    layout->ladder = (Rect){middle - 23, row.y + 23 + GAP, 46, 11};
}

static void between_two(SandtrisLayout *layout, Size canvas)
{
    constexpr int PITCH = BOX_HEIGHT + GAP;
    int middle = canvas.width / 2;
    int top = layout->wells[0].field.y - LINTEL_HEIGHT + GAP;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        WellLayout *well = &layout->wells[player];
        int x = player ? middle + 2 : middle - BOX_WIDTH - 2;
        well->face = (Rect){x, top, BOX_WIDTH, BOX_HEIGHT};
        well->next = (Rect){x, top + PITCH, BOX_WIDTH, BOX_HEIGHT};
        well->progress = (Rect){x, top + 2 * PITCH, BOX_WIDTH, BOX_HEIGHT};
    }
    layout->score = (Rect){middle - 40, top + 3 * PITCH, 80, 13};
    layout->ladder = (Rect){middle - 40, layout->score.y + 13 + GAP, 80, 11};
}

static void place_desert(SandtrisLayout *layout, int wells)
{
    constexpr int PYRAMID_HEIGHT = 44;
    layout->desert = wells == 1 ? DESERT_BESIDE : DESERT_BETWEEN;
    layout->horizon = layout->wells[0].field.y + GRID_HEIGHT + PLINTH_HEIGHT - LAND_HEIGHT;
    int raised = layout->wells[0].next.y - LAND_HEIGHT;
    if (raised - PYRAMID_HEIGHT >= layout->logo.y + layout->logo.height) {
        layout->desert = DESERT_ABOVE;
        layout->horizon = raised;
    }
}

SandtrisLayout sandtris_layout(Size canvas, int wells)
{
    SandtrisLayout layout = {};
    bool portrait = size_is_portrait(canvas);
    if (wells == 1) {
        layout.wells[0].field = field_at(canvas, (canvas.width - GRID_WIDTH) / 2);
        portrait ? above_one(&layout, canvas) : beside_one(&layout);
    } else {
        bool wide = !portrait && canvas.width >= WIDE_VERSUS_WIDTH;
        int half_gap = wide ? BOX_WIDTH + 2 * GAP : 27;
        int inner = (portrait ? 1 : half_gap) + PILLAR_WIDTH;
        layout.wells[0].field = field_at(canvas, canvas.width / 2 - inner - GRID_WIDTH);
        layout.wells[1].field = field_at(canvas, canvas.width / 2 + inner);
        wide ? between_two(&layout, canvas) : above_two(&layout, canvas);
    }
    place_desert(&layout, wells);
    return layout;
}
