/* Test pictures. Each fills the screen, and any control moves on from it. */

#include "cabinet/operator/page_frame.h"
#include "cabinet/operator/pages/pages.h"

constexpr int BLACK = 0x000000;
constexpr int BLUE = 0x0000ff;
constexpr int GREEN = 0x00ff00;
constexpr int RED = 0xff0000;
constexpr int WHITE = 0xffffff;
constexpr int CAPTION_TICKS = 2 * TICKS_PER_SECOND;
constexpr int CELL = 24;
constexpr int RAMP_STEPS = 16;

static const Colour solids[] = {RED, GREEN, BLUE, WHITE, BLACK};

static bool moves_on(const Gesture *gesture)
{
    bool moved = (gesture->dx || gesture->dy) && !gesture->repeats;
    return moved || gesture->next || gesture->choose || gesture->back || gesture->tapped;
}

static void draw_caption(const PageView *view, Canvas canvas, const char *outcome)
{
    if (MENU_TOP(view)->ticks > CAPTION_TICKS)
        return;
    ShortText caption =
        short_text("%s %s", page_frame_is_by_touch(view) ? "A tap" : "Any control", outcome);
    TextStyle style = text_small(THEME_TEXT, ALIGN_CENTRE);
    Rect plate =
        rect_centred_in(canvas_bounds(canvas), (Size){text_width(style, caption.text) + 16, 17});
    plate.y = canvas.height - 2 * plate.height;
    theme_box(canvas, plate, THEME_DUSK);
    page_frame_text(canvas, plate, style, caption.text, 0);
}

static void tick_picture(PageContext *context, const Gesture *gesture)
{
    if (moves_on(gesture))
        menu_back(context);
}

static void draw_crosshatch(const PageView *view, Canvas canvas)
{
    Point centre = rect_centre(canvas_bounds(canvas));
    int radius = (min_int(centre.x, centre.y) - 1) / CELL * CELL;
    canvas_fill(canvas, canvas_bounds(canvas), BLACK);
    canvas_disc(canvas, centre, radius, GREEN, OPAQUE);
    canvas_disc(canvas, centre, radius - 1, BLACK, OPAQUE);
    for (int x = centre.x % CELL; x < canvas.width; x += CELL) {
        canvas_fill(canvas, (Rect){x, 0, 1, canvas.height}, WHITE);
        for (int y = (centre.y + CELL / 2) % CELL; y < canvas.height; y += CELL)
            canvas_plot(canvas, x + CELL / 2, y, WHITE);
    }
    for (int y = centre.y % CELL; y < canvas.height; y += CELL)
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, WHITE);
    canvas_frame(canvas, canvas_bounds(canvas), RED);
    draw_caption(view, canvas, "goes back");
}

const Page page_crosshatch = {.title = "Crosshatch", .tick = tick_picture, .draw = draw_crosshatch};

/* One of `count` columns that together fill the width exactly. */
static Rect column(Canvas canvas, int index, int count, int top, int bottom)
{
    int left = canvas.width * index / count;
    return (Rect){left, top, canvas.width * (index + 1) / count - left, bottom - top};
}

static void draw_colour_bars(const PageView *view, Canvas canvas)
{
    static const Colour bars[] = {WHITE,      RED | GREEN, GREEN | BLUE, GREEN,
                                  RED | BLUE, RED,         BLUE,         BLACK};
    static const Colour ramps[] = {RED, GREEN, BLUE, WHITE};
    for (int i = 0; i < COUNT_OF(bars); i++)
        canvas_fill(canvas, column(canvas, i, COUNT_OF(bars), 0, canvas.height / 2), bars[i]);
    for (int ramp = 0; ramp < COUNT_OF(ramps); ramp++) {
        int top = canvas.height * (COUNT_OF(ramps) + ramp) / (2 * COUNT_OF(ramps));
        for (int step = 0; step < RAMP_STEPS; step++)
            canvas_fill(canvas, column(canvas, step, RAMP_STEPS, top, canvas.height),
                        ramps[ramp] & (Colour)step * (WHITE / (RAMP_STEPS - 1)));
    }
    draw_caption(view, canvas, "goes back");
}

const Page page_colour_bars = {
    .title = "Colour bars", .tick = tick_picture, .draw = draw_colour_bars};

static void tick_solids(PageContext *context, const Gesture *gesture)
{
    OpenPage *top = MENU_TOP(context);
    if (!moves_on(gesture))
        return;
    top->ticks = 0;
    if (gesture->back || ++top->argument == COUNT_OF(solids))
        menu_back(context);
}

static void draw_solids(const PageView *view, Canvas canvas)
{
    canvas_fill(canvas, canvas_bounds(canvas), solids[MENU_TOP(view)->argument]);
    draw_caption(view, canvas, "moves on");
}

const Page page_solid_colours = {
    .title = "Solid colours", .tick = tick_solids, .draw = draw_solids};
