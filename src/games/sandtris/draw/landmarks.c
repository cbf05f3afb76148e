#include "games/sandtris/draw/landmarks.h"

#include "base/hash.h"
#include "gfx/theme.h"

constexpr int FOOTING = 7; /* rows below the horizon, which the dunes overlap */

/* One landmark, lit from the left. */
typedef struct {
    Canvas canvas;
    int middle, ground, height;
    Colour lit, shadow, gilt;
} Landmark;

/* Draws one row, `up` rows above the ground, whose lit face ends at column `edge`. */
static void draw_row(const Landmark *landmark, int up, int left, int edge, int right, int shade)
{
    int y = landmark->ground - up;
    canvas_fill(landmark->canvas, (Rect){left, y, edge - left + 1, 1},
                colour_shade(landmark->lit, shade));
    canvas_fill(landmark->canvas, (Rect){edge + 1, y, right - edge, 1},
                colour_shade(landmark->shadow, shade / 2));
}

/* Draws an upright block between two heights, with its right third in shadow. */
static void draw_block(const Landmark *landmark, int x, int half_width, int from, int to, int shade)
{
    Rect block = {x - half_width, landmark->ground - to, 2 * half_width + 1, to - from};
    canvas_fill(landmark->canvas, block, colour_shade(landmark->lit, shade));
    int lit_width = block.width * 2 / 3;
    canvas_fill(landmark->canvas,
                (Rect){block.x + lit_width, block.y, block.width - lit_width, block.height},
                landmark->shadow);
}

static void draw_dome(const Landmark *landmark, int x, int radius, int base)
{
    Landmark gilded = *landmark;
    gilded.lit = landmark->gilt;
    for (int up = 0; up <= radius * 3 / 2; up++) {
        int half = disc_half_width(radius, abs(up - radius / 2));
        draw_row(&gilded, base + 1 + up, x - half, x + half / 3, x + half, up * 2 - 30);
    }
    int top = landmark->ground - base - radius * 3 / 2;
    canvas_column(landmark->canvas, x, top - 3 - radius / 3, top, landmark->gilt);
}

static void draw_lamp(const Landmark *landmark, int x, int up, int height)
{
    canvas_fill(landmark->canvas, (Rect){x, landmark->ground - up, 1 + (height > 2), height},
                THEME_GOLD);
}

static void draw_pyramid(const Landmark *landmark)
{
    Landmark capstone = *landmark;
    capstone.lit = landmark->gilt;
    for (int down = 0; down < landmark->height + FOOTING; down++) {
        int half = down * 9 / 8;
        draw_row(down < landmark->height / 8 ? &capstone : landmark, landmark->height - down,
                 landmark->middle - half, landmark->middle - down / 3, landmark->middle + half,
                 (down % 4 == 3 ? -22 : 0) - down);
    }
}

/* A cliff of level strata stands on a slope of its own rubble. */
static void draw_cliff(const Landmark *landmark, int x, int half_width, int height)
{
    for (int down = 0; down < height + FOOTING; down++) {
        int up = height - down;
        uint32_t noise = hash_noise_at(x, up / 3);
        int rubble = max_int(0, landmark->height * 2 / 5 - up);
        int half = half_width - max_int(0, 2 - down) + down / 9 + rubble * 3 / 2 +
                   (rubble ? 0 : (int)(noise % 2));
        int stratum = rubble      ? -30 - rubble
                      : down == 0 ? 70
                                  : (int)(hash_noise((uint32_t)up / 2) % 70) - 50;
        draw_row(landmark, up, x - half, x + half / 4 + (int)(noise >> 8) % 3, x + half, stratum);
    }
}

static void draw_mesa(const Landmark *landmark)
{
    int height = landmark->height;
    draw_cliff(landmark, landmark->middle + height * 3 / 5, height / 16 + 1, height * 5 / 6);
    draw_cliff(landmark, landmark->middle - height / 8, height * 2 / 5, height);
}

/* Columns carry what is left of a roof, beside an obelisk. */
static void draw_temple(const Landmark *landmark)
{
    int height = landmark->height;
    int half = height / 22 + 1;
    int pitch = 2 * half + 2 + height / 12;
    int floor = height / 8;
    int roof = height * 2 / 3;
    for (int step = 0; step < floor + FOOTING; step++) {
        int reach = 3 * pitch + step / 2 * 3;
        draw_row(landmark, floor - step, landmark->middle - reach, landmark->middle + reach - pitch,
                 landmark->middle + reach, step % 2 * -50);
    }
    for (int column = -1; column <= 2; column++) {
        int x = landmark->middle + column * pitch;
        int top = column == 2 ? roof * 2 / 3 : roof;
        draw_block(landmark, x, half, floor, top, -10);
        if (top == roof)
            draw_block(landmark, x, half + 1, roof - half, roof, 25);
    }
    for (int up = 1; up <= half + 2; up++) {
        int left = landmark->middle - pitch - half - 1 - (up > half);
        int right = landmark->middle + pitch + half + 3 - up;
        draw_row(landmark, roof + up, left, right - 2, right, up > half ? 40 : -30);
    }
    int obelisk = landmark->middle - pitch * 9 / 4;
    for (int up = floor + 1; up <= height; up++) {
        int width = min_int(height - up, half + (up < height / 2 && half > 1));
        draw_row(landmark, up, obelisk - width, obelisk, obelisk + width,
                 height - up <= half ? 120 : 0);
    }
}

/* Three storeys narrow towards a fire, with a town at their foot. */
static void draw_lighthouse(const Landmark *landmark)
{
    int height = landmark->height;
    int x = landmark->middle;
    for (int house = -3; house <= 3; house++) {
        int top = 2 + (int)(hash_noise_at(height, house) % (uint32_t)(height / 5));
        draw_block(landmark, x + house * (height / 5), height / 10, -FOOTING, top, -45);
        draw_lamp(landmark, x + house * (height / 5) - 1, top - 2, 1);
    }
    if (height < 30 && landmark->middle > landmark->canvas.width * 3 / 4)
        return;
    const int tops[] = {0, height / 2, height * 3 / 4, height * 7 / 8};
    for (int storey = 0; storey < 3; storey++) {
        int half = height * (3 - storey) / 22 + 1;
        draw_block(landmark, x, half, tops[storey], tops[storey + 1], 0);
        draw_block(landmark, x, half + 1, tops[storey + 1] - 1, tops[storey + 1], 60);
    }
    for (int up = 6; up < tops[2] - 2; up += 6)
        draw_lamp(landmark, x - 1, up, 2);
    Point fire = {x, landmark->ground - tops[3] - 2};
    canvas_disc(landmark->canvas, fire, height / 7, THEME_GOLD, 60);
    canvas_disc(landmark->canvas, fire, height / 22, THEME_TEXT, OPAQUE);
}

static void draw_palace(const Landmark *landmark)
{
    int height = landmark->height;
    int wall = height / 3;
    for (int side = -1; side <= 1; side += 2) {
        int x = landmark->middle + side * height * 3 / 5;
        int half = height / 30 + 1;
        draw_block(landmark, x, half, -FOOTING, height * 4 / 5, 0);
        draw_block(landmark, x, half + 1, height * 3 / 5, height * 3 / 5 + 2, 50);
        draw_dome(landmark, x, half + 1, height * 4 / 5);
        draw_dome(landmark, landmark->middle + side * height * 3 / 8, height / 10, wall);
    }
    draw_block(landmark, landmark->middle, height / 2, -FOOTING, wall, -25);
    draw_block(landmark, landmark->middle, height / 5, wall, height / 2, 0);
    draw_dome(landmark, landmark->middle, height / 4, height / 2);
    for (int window = -2; window <= 2; window++)
        draw_lamp(landmark, landmark->middle + window * (height / 6), wall * 3 / 4, height / 9);
}

void sandtris_landmark_draw(const Desert *desert, int middle, int height, int haze)
{
    static void (*const draw[PLACE_COUNT])(const Landmark *) = {
        [PLACE_PYRAMIDS] = draw_pyramid, [PLACE_CANYON] = draw_mesa, [PLACE_TEMPLE] = draw_temple,
        [PLACE_RIVER] = draw_lighthouse, [PLACE_CITY] = draw_palace,
    };
    const Colour *colours = desert->colours.of;
    Rect sky = {0, 0, desert->canvas.width, desert->horizon + FOOTING};
    draw[desert->place](&(Landmark){
        .canvas = canvas_part(desert->canvas, sky),
        .middle = middle,
        .ground = desert->horizon + desert->sunk,
        .height = height,
        .lit = colour_mix(colours[SKY_LIT], colours[SKY_HORIZON], haze),
        .shadow = colour_mix(colours[SKY_SHADOW], colours[SKY_LOW], haze),
        .gilt = colour_mix(colours[SKY_SUN], THEME_GOLD, 90),
    });
}
