#include "cabinet/operator/pages/indicators.h"

#include "cabinet/operator/page_frame.h"

constexpr int ARROW_SIDE = 13;
constexpr int BUTTON_RADIUS = 8;
constexpr int BALL_RADIUS = 15;
constexpr int MIDDLE = 21;
constexpr int COUNTS_A_PIXEL = 4;

ShortText indicators_name_source(const Source *source)
{
    static const char *const kinds[] = {[SOURCE_NONE] = "None",
                                        [SOURCE_KEY] = "Key",
                                        [SOURCE_AXIS] = "Axis",
                                        [SOURCE_ROLL] = "Roll"};
    static const char *const signs[] = {"-", "", "+"};
    return short_text("%s %d%s%s%s", kinds[source->kind], source->code,
                      signs[sign_int(source->sign) + 1], source->device[0] ? " on " : "",
                      source->device);
}

static void draw_plate(Canvas canvas, Rect rect, Colour lit, const char *label)
{
    canvas_fill(canvas, rect_inset(rect, 1), lit ? lit : THEME_INK);
    canvas_frame(canvas, rect, lit ? colour_shade(lit, 120) : THEME_DUSK);
    page_frame_text(canvas, rect, text_small(lit ? THEME_INK : THEME_MUTED, ALIGN_CENTRE), label,
                    0);
}

static void draw_stick(Canvas canvas, Point centre, const Colour lit[4])
{
    static const struct {
        Point offset;
        const char *label;
    } arrows[] = {{{0, -1}, "▲"}, {{0, 1}, "▼"}, {{-1, 0}, "◀"}, {{1, 0}, "▶"}};
    for (int i = 0; i < COUNT_OF(arrows); i++)
        draw_plate(canvas,
                   (Rect){centre.x + arrows[i].offset.x * ARROW_SIDE - ARROW_SIDE / 2,
                          centre.y + arrows[i].offset.y * ARROW_SIDE - ARROW_SIDE / 2, ARROW_SIDE,
                          ARROW_SIDE},
                   lit[i], arrows[i].label);
    canvas_disc(canvas, centre, 3, THEME_DUSK, OPAQUE);
}

static void draw_round(Canvas canvas, Point centre, int radius, Colour lit)
{
    canvas_disc(canvas, centre, radius + 1, lit ? colour_shade(lit, 120) : THEME_DUSK, OPAQUE);
    canvas_disc(canvas, centre, radius, lit ? lit : THEME_INK, OPAQUE);
}

static void draw_button(Canvas canvas, Point centre, Colour lit, const char *label)
{
    draw_round(canvas, centre, BUTTON_RADIUS, lit);
    text_draw(canvas, (Point){centre.x, centre.y - SMALL_HEIGHT / 2},
              text_small(lit ? THEME_INK : THEME_MUTED, ALIGN_CENTRE), label);
}

/* Its spots move as the real ball's surface does, which shows one that is turned or reversed. */
static void draw_ball(Canvas canvas, Point centre, Colour lit, Point rolled)
{
    constexpr int PITCH = 8;
    draw_round(canvas, centre, BALL_RADIUS, lit);
    int shift_x = wrap_int(rolled.x / COUNTS_A_PIXEL, PITCH);
    int shift_y = wrap_int(rolled.y / COUNTS_A_PIXEL, PITCH);
    for (int y = shift_y - 2 * PITCH; y < BALL_RADIUS; y += PITCH) {
        for (int x = shift_x - 2 * PITCH; x < BALL_RADIUS; x += PITCH) {
            if (x * x + y * y < (BALL_RADIUS - 2) * (BALL_RADIUS - 2))
                canvas_fill(canvas, (Rect){centre.x + x, centre.y + y, 2, 2},
                            lit ? THEME_INK : THEME_DUSK);
        }
    }
}

void indicators_draw_player(Canvas canvas, Point at, const Indicators *indicators, int player)
{
    const Colour *lit = &indicators->controls[control_for(player, 0)];
    text_print(canvas, (Point){at.x + 2, at.y + MIDDLE - DISPLAY_HEIGHT / 2},
               text_large(theme_player(player), ALIGN_LEFT), "P%d", player + 1);
    draw_stick(canvas, (Point){at.x + 46, at.y + MIDDLE}, &lit[CONTROL_P1_UP]);
    draw_plate(canvas, (Rect){at.x + 76, at.y + 2, 43, ARROW_SIDE}, lit[CONTROL_P1_START], "START");
    draw_button(canvas, (Point){at.x + 85, at.y + MIDDLE + 10}, lit[CONTROL_P1_A], "A");
    draw_button(canvas, (Point){at.x + 109, at.y + MIDDLE + 10}, lit[CONTROL_P1_B], "B");
    draw_ball(canvas, (Point){at.x + 148, at.y + MIDDLE}, indicators->balls[player],
              indicators->rolled[player]);
}

void indicators_draw_door(Canvas canvas, Rect box, const Indicators *indicators)
{
    static const char *const labels[] = {[CONTROL_COIN1] = "COIN 1",
                                         [CONTROL_COIN2] = "COIN 2",
                                         [CONTROL_SERVICE] = "SERVICE",
                                         [CONTROL_TEST] = "TEST"};
    int pitch = min_int(box.width / COUNT_OF(labels), 64);
    int left = rect_centre(box).x - pitch * COUNT_OF(labels) / 2;
    for (int i = 0; i < COUNT_OF(labels); i++)
        draw_plate(canvas, (Rect){left + i * pitch + 1, box.y, pitch - 2, DOOR_INDICATORS_HEIGHT},
                   indicators->controls[i], labels[i]);
}
