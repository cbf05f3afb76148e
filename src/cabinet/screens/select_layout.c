#include "cabinet/screens/select_layout.h"

#include "cabinet/screens/status_bar.h"

constexpr int MARGIN = 4;
constexpr int GAP = 4;
constexpr int HEADING_HEIGHT = 20;
constexpr int LEAST_TILE_WIDTH = 76;
constexpr int LEAST_CARD_HEIGHT = 100;
constexpr Size LARGEST_CARD = {168, 178};
constexpr Size LARGEST_TILE = {112, 32};

/* Fills `places` with rows of cells from `top` down. Each row is centred, a short last one too. */
static void lay_rows(Rect *places, int count, int columns, Size pitch, Point top_middle)
{
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        int in_row = min_int(columns, count - row * columns);
        Rect cell = {top_middle.x - in_row * pitch.width / 2 + i % columns * pitch.width,
                     top_middle.y + row * pitch.height, pitch.width, pitch.height};
        places[i] = rect_inset(cell, GAP / 2);
    }
}

SelectLayout select_layout(Size canvas, int count)
{
    int cards = min_int(count, SELECT_CARDS);
    int tiles = count - cards;
    int goal_height = (size_is_portrait(canvas) ? 3 : 2) * SMALL_LINE;
    Size room = {min_int(canvas.width - MARGIN, SELECT_CARDS * LARGEST_CARD.width),
                 canvas.height - HEADING_HEIGHT - goal_height - STATUS_BAR_HEIGHT - MARGIN};
    int columns = clamp_int(tiles, 1, room.width / LEAST_TILE_WIDTH);
    int rows = (tiles + columns - 1) / columns;
    Size tile = {
        min_int(LARGEST_TILE.width, room.width / columns),
        min_int(LARGEST_TILE.height, (room.height - LEAST_CARD_HEIGHT) / max_int(rows, 1))};
    Size card = {min_int(LARGEST_CARD.width, room.width / cards),
                 min_int(LARGEST_CARD.height, room.height - rows * tile.height)};
    int height = card.height + rows * tile.height;
    Point top = {canvas.width / 2, HEADING_HEIGHT + (room.height - height) / 2};
    SelectLayout layout = {.count = count,
                           .goal = {(canvas.width - room.width) / 2 + GAP, top.y + height + GAP,
                                    room.width - 2 * GAP, goal_height},
                           .exit = {1, 1, 38, HEADING_HEIGHT - 2}};
    lay_rows(layout.places, cards, cards, card, top);
    lay_rows(layout.places + cards, tiles, columns, tile, (Point){top.x, top.y + card.height});
    return layout;
}

int select_layout_step(const SelectLayout *layout, int from, int dy)
{
    constexpr int ROW_WEIGHT = CANVAS_MAX_SIDE;
    Point here = rect_centre(layout->places[from]);
    int nearest = -1;
    int least = INT32_MAX;
    for (int i = 0; i < layout->count; i++) {
        Point there = rect_centre(layout->places[i]);
        int distance = abs(there.y - here.y) * ROW_WEIGHT + abs(there.x - here.x);
        if (sign_int(there.y - here.y) == dy && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}
