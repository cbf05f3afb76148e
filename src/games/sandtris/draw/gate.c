#include "games/sandtris/draw/layers.h"

#include <string.h>

#include "games/sandtris/colours.h"
#include "games/sandtris/draw/characters.h"

constexpr Colour STONE_LIGHT = 0xf4d49a;
constexpr Colour STONE = 0xd4a262;
constexpr Colour STONE_SHADE = 0xa06e44;
constexpr Colour STONE_DARK = 0x63402f;

static const Palette stone = {{['k'] = THEME_INK,
                               ['l'] = STONE_LIGHT,
                               ['s'] = STONE,
                               ['d'] = STONE_SHADE,
                               ['D'] = STONE_DARK,
                               ['t'] = 0x2aa8a0,
                               ['T'] = 0x17686e,
                               ['r'] = 0xc8482e,
                               ['R'] = 0x842c28,
                               ['y'] = THEME_GOLD}};

/* clang-format off */
/* These sprites are the left pillar. The right one is its mirror image. */
static const Sprite capital = SPRITE(&stone,
    "kllllllsdk",
    "kttlttlTTk",
    "kttlttlTTk",
    ".ktltlsTDk",
    ".ktltlsTDk",
    "..klssdDDk",
    "..krrrRRDk",
    "..klyysdDk",
    "..kttTTTDk",
    "..klyysdDk",
    "..krrrRRDk",
    "..kddDDDDk");

static const Sprite shaft = SPRITE(&stone,
    "klsssdDk", "klsDsdDk", "klDsDdDk", "klsDsdDk", "klDDDdDk", "klsDsdDk", "klsDsdDk",
    "klsssdDk", "klsssdDk", "klDsDdDk", "klsDsdDk", "klsssdDk", "klDsDdDk", "klsDsdDk",
    "klsssdDk", "ksdddDDk", "klllssDk", "klsssdDk", "klDDsdDk", "klsDsdDk", "klsDDdDk",
    "klsDDdDk", "klDsDdDk", "klsssdDk", "klsssdDk", "klDDDdDk", "klDtDdDk", "klDDDdDk",
    "klsssdDk", "klsssdDk", "ksdddDDk", "klllssDk");

static const Sprite pillar_foot = SPRITE(&stone,
    "..krrrRRDk",
    "..klyysdDk",
    "..kttTTTDk",
    ".klllssdDk",
    "klssssddDk",
    "klssssddDk");

static const Sprite line_marker = SPRITE(&stone,
    "kkkk....",
    "kyyykk..",
    "kyrryyk.",
    "kyrrryyy",
    "kyRRyyk.",
    "kyyykk..",
    "kkkk....");

static const Sprite half_winged_sun = SPRITE(&stone,
    "......................................yy",
    "yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy.yyrr",
    "..ttTtttTtttTtttTrrRrrrRrrrRyysyysy.yrrr",
    ".....tTtttTtttTtttTrrRrrrRrrrysyysyyyrrr",
    ".........ttTtttTtttTtrRrrrRrrrysyys.yrrr",
    "..............TtttTtttTrrRrrrRrysy..yRrr",
    "....................tTtttTrrRrr..y..yyRR",
    "................................yyy...yy");
/* clang-format on */

/* Draws the sprite against each side of the field. */
static void draw_pair(Canvas canvas, Rect field, int y, const Sprite *sprite)
{
    sprite_draw(canvas, (Point){field.x - sprite->width, y}, sprite, (SpriteStyle){});
    sprite_draw(canvas, (Point){field.x + field.width, y}, sprite, (SpriteStyle){.mirror = true});
}

static void draw_pillars(Canvas canvas, Rect field)
{
    draw_pair(canvas, field, field.y, &shaft);
    const int lefts[] = {field.x - PILLAR_WIDTH, field.x + field.width};
    for (int y = field.y + shaft.height; y < field.y + field.height; y++)
        for (int side = 0; side < 2; side++)
            memcpy(canvas_row(canvas, y) + lefts[side],
                   canvas_row(canvas, y - shaft.height) + lefts[side],
                   sizeof(Colour[PILLAR_WIDTH]));
    draw_pair(canvas, field, field.y, &capital);
    draw_pair(canvas, field, field.y + field.height - pillar_foot.height, &pillar_foot);
}

/* Each wall glows with the colour that touches it. */
static void draw_lamps(const WellView *view, Canvas canvas, Rect field)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int side = 0; side < 2; side++) {
            int colour = grain_colour(view->well->sand.grains[y][side * (GRID_WIDTH - 1)]);
            if (!colour || colour == GRAIN_GREY)
                continue;
            int outwards = side ? 1 : -1;
            Colour *lamp = canvas_row(canvas, field.y + y) + field.x + (side ? GRID_WIDTH : -1);
            lamp[0] = colour_shade(sandtris_colour(colour), 150);
            lamp[outwards] = sandtris_colour(colour);
            lamp[2 * outwards] = THEME_INK;
        }
}

static void draw_plinth(Canvas canvas, Rect field, int trapdoor)
{
    static const Colour courses[PLINTH_HEIGHT] = {STONE_LIGHT, STONE, STONE_SHADE, STONE_DARK};
    int top = field.y + field.height;
    for (int y = 0; y < PLINTH_HEIGHT; y++) {
        Rect step = {field.x - PILLAR_WIDTH - 3 - y, top + y, 0, 1};
        step.width = field.width + 2 * (field.x - step.x);
        canvas_fill(canvas, step, THEME_INK);
        canvas_fill(canvas, (Rect){step.x + 1, step.y, step.width - 2, 1}, courses[y]);
    }
    for (int x = field.x - 1; x < field.x + field.width + 2; x += 16)
        canvas_fill(canvas, (Rect){x, top + 1, 1, 2}, STONE_DARK);
    canvas_fill(canvas, (Rect){rect_centre(field).x - trapdoor, top, 2 * trapdoor, PLINTH_HEIGHT},
                THEME_INK);
}

/* Draws the beam over the field, and returns the dark plaque on it. */
static Rect draw_lintel(Canvas canvas, Rect field)
{
    static const Colour paints[] = {0x2aa8a0, STONE_LIGHT, 0xc8482e, STONE_LIGHT};
    Rect lintel = {field.x - PILLAR_WIDTH - 3, field.y - LINTEL_HEIGHT,
                   field.width + 2 * PILLAR_WIDTH + 6, LINTEL_HEIGHT};
    canvas_fill(canvas, lintel, THEME_INK);
    Rect face = {lintel.x + 1, lintel.y, lintel.width - 2, lintel.height - 1};
    canvas_gradient(canvas, face, STONE_LIGHT, STONE_SHADE);
    for (int i = 0; i < 3; i++)
        for (int side = 0; side < 2; side++) {
            int x = side ? face.x + face.width - 3 - 2 * i : face.x + 1 + 2 * i;
            canvas_fill(canvas, (Rect){x, face.y + 2, 2, 8}, paints[i]);
        }
    Rect plaque = {field.x - 2, face.y + 1, field.width + 4, 10};
    canvas_fill(canvas, plaque, THEME_NIGHT);
    canvas_fill(canvas, (Rect){plaque.x, plaque.y, plaque.width, 1}, THEME_INK);
    return plaque;
}

/* In Timed the plaque also empties as the time runs out. */
static void draw_clock(const WellView *view, Canvas canvas, Rect plaque)
{
    plaque = (Rect){plaque.x, plaque.y - 1, plaque.width, plaque.height + 2};
    canvas_fill(canvas, plaque, THEME_INK);
    TextStyle style = text_large(THEME_TEXT, ALIGN_LEFT);
    Point at = {rect_centre(plaque).x, plaque.y + 1};
    if (view->match->mode == MODE_SPRINT) {
        at.x -= text_width(style, "0:00.00") / 2;
        text_draw(canvas, at, style, scoring_time.print(match_hundredths(view->match)).text);
        return;
    }
    int ticks = match_timed_ticks_left(view->match);
    int seconds = ticks_to_seconds(ticks);
    if (seconds <= CLOCK_WARNING_SECONDS)
        style.colour = colour_mix(THEME_DANGER, THEME_TEXT, well_view_pulse(view, 60) / 2);
    plaque.width = plaque.width * ticks / TIMED_TICKS;
    canvas_gradient(canvas, plaque, 0x3a5cf8, 0x202c90);
    at.x -= text_width(style, "0:00") / 2;
    text_print(canvas, at, style, "%d:%02d", seconds / 60, seconds % 60);
}

static void draw_plaque_text(const WellView *view, Canvas canvas, Rect plaque, const char *title)
{
    int y = plaque.y + 2;
    int middle = rect_centre(plaque).x;
    if (view->well->mode != MODE_VERSUS) {
        if (title)
            text_draw(canvas, (Point){middle, y}, text_small(THEME_SAND, ALIGN_CENTRE), title);
        else
            draw_pair(canvas, (Rect){.x = middle}, y - 1, &half_winged_sun);
        return;
    }
    const Character *character = sandtris_character(view->match, view->player);
    text_draw(canvas, (Point){plaque.x + 2, y}, (TextStyle){.colour = character->colour},
              character->name);
    text_draw(canvas, (Point){plaque.x + plaque.width - 2, y}, text_small(THEME_TEXT, ALIGN_RIGHT),
              theme_score(view->feedback->score).text);
}

void sandtris_gate_draw(const WellView *view, Canvas canvas, Rect field, const char *title)
{
    draw_pillars(canvas, field);
    if (!view->well->lost)
        draw_lamps(view, canvas, field);
    draw_pair(canvas, field, field.y + view->feedback->line - line_marker.height / 2, &line_marker);
    draw_plinth(canvas, field, well_trapdoor(view->well));
    Rect plaque = draw_lintel(canvas, field);
    if (view->well->mode == MODE_TIMED || view->well->mode == MODE_SPRINT)
        draw_clock(view, canvas, plaque);
    else
        draw_plaque_text(view, canvas, plaque, title);
}

void sandtris_gate_draw_wall(Canvas canvas, Rect rect)
{
    constexpr int BLOCK_WIDTH = 14;
    constexpr int BLOCK_HEIGHT = 8;
    Canvas wall = canvas_part(canvas, rect);
    canvas_fill(wall, canvas_bounds(wall), colour_shade(STONE_DARK, -90));
    for (int y = rect.y / BLOCK_HEIGHT * BLOCK_HEIGHT; y < rect.y + rect.height;
         y += BLOCK_HEIGHT) {
        int x = rect.x - (rect.x + y / BLOCK_HEIGHT * BLOCK_WIDTH / 2) % BLOCK_WIDTH;
        for (; rect.width && x < rect.x + rect.width; x += BLOCK_WIDTH) {
            int light = 60 + (int)(hash_noise_at(x, y) % 120);
            Rect block = {x - rect.x, y - rect.y, BLOCK_WIDTH - 1, BLOCK_HEIGHT - 1};
            canvas_fill(wall, block, colour_mix(STONE_DARK, STONE_SHADE, light));
            block.height = 1;
            canvas_fill(wall, block, colour_mix(STONE_DARK, STONE, light));
        }
    }
}
