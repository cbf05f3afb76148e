#include "cabinet/screens/confetti.h"

#include "base/hash.h"
#include "gfx/theme.h"

constexpr int BURST_EVERY_TICKS = 16;
constexpr int BURSTS_ALIVE = 4;
constexpr int BURST_TICKS = BURST_EVERY_TICKS * BURSTS_ALIVE;
constexpr int SPARKS = 70;

static void draw_burst(Canvas canvas, int number, int age)
{
    static const Colour colours[] = {THEME_GOLD, THEME_OASIS, THEME_ROSE, THEME_EMBER, THEME_TEXT};
    uint32_t noise = hash_noise((uint32_t)number + 1);
    /* To left and right in turn, clear of the words in the middle. */
    int from_edge = canvas.width / 16 + (int)(noise % (uint32_t)(canvas.width / 5));
    Point centre = {number % 2 ? from_edge : canvas.width - from_edge,
                    canvas.height / 8 + (int)(noise >> 16) % (canvas.height / 2)};
    int reach = 46 * age / (age + 10);
    int light = min_int(OPAQUE, (BURST_TICKS - age) * 10);
    for (int i = 0; i < SPARKS; i++) {
        uint32_t spark = hash_noise_at(number, i);
        int distance = reach * (int)(24 + spark % 40) / 64;
        Rect grain = {centre.x + fixed_mul(fixed_cos(spark >> 16), distance),
                      centre.y + fixed_mul(fixed_sin(spark >> 16), distance) + age * age / 140,
                      1 + (i % 3 == 0), 1 + (i % 3 == 0)};
        canvas_tint(canvas, grain, colours[number % COUNT_OF(colours)], light);
    }
}

void confetti_draw(Canvas canvas, uint32_t ticks)
{
    int newest = (int)(ticks / BURST_EVERY_TICKS);
    for (int number = max_int(0, newest - BURSTS_ALIVE + 1); number <= newest; number++)
        draw_burst(canvas, number, (int)ticks - number * BURST_EVERY_TICKS);
}
