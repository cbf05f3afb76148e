#include "cabinet/screens/transition.h"

#include "base/hash.h"
#include "gfx/theme.h"

constexpr int SLOPE = 3;
constexpr int CRUST = 14;
constexpr int LOOSE_GRAINS = 3;
constexpr int SPRAY_HEIGHT = 64;

/* The middle of the heap is highest as it fills and lowest as it drains, as in an hourglass. */
static int surface_at(Canvas canvas, int x, int cover, bool filling)
{
    int half = canvas.width / 2;
    int from_middle = abs(x - half);
    int travel = canvas.height + half / SLOPE + CRUST;
    return canvas.height - travel * cover / TRANSITION_TICKS +
           (filling ? from_middle : half - from_middle) / SLOPE;
}

static void draw_column(Canvas canvas, int x, int surface, uint32_t ticks, const Colour *shades)
{
    canvas_column(canvas, x, surface + CRUST, canvas.height, THEME_INK);
    for (int depth = 0; depth < CRUST; depth++) {
        int dark = depth * OPAQUE / CRUST + (int)(hash_noise_at(x, depth) % 96) - 48;
        canvas_plot(canvas, x, surface + depth, shades[clamp_int(dark, 0, OPAQUE)]);
    }
    for (int i = 0; i < LOOSE_GRAINS; i++) {
        int toss = (int)(hash_noise_at(x, i + (int)ticks * LOOSE_GRAINS) % SPRAY_HEIGHT);
        canvas_plot(canvas, x, surface - toss * toss * toss / (SPRAY_HEIGHT * SPRAY_HEIGHT),
                    THEME_SAND);
    }
}

void transition_draw(Canvas canvas, uint32_t ticks, uint32_t lifetime)
{
    bool filling = lifetime && ticks + TRANSITION_TICKS > lifetime;
    if (!filling && ticks >= TRANSITION_TICKS)
        return;
    int cover = TRANSITION_TICKS - (int)(filling ? lifetime - ticks : ticks);
    /* Rows are far cheaper to fill than columns, so those that are wholly buried go first. */
    int buried = CRUST + surface_at(canvas, filling ? 0 : canvas.width / 2, cover, filling);
    canvas_fill(canvas, (Rect){0, buried, canvas.width, canvas.height - buried}, THEME_INK);
    Canvas above = canvas_part(canvas, (Rect){0, 0, canvas.width, buried});
    Colour shades[OPAQUE + 1];
    for (int dark = 0; dark <= OPAQUE; dark++)
        shades[dark] = colour_mix(THEME_SAND, THEME_INK, dark);
    for (int x = 0; x < canvas.width; x++)
        draw_column(above, x, surface_at(canvas, x, cover, filling), ticks, shades);
}
