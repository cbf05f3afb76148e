#include "cabinet/menu_input.h"

constexpr int REPEAT_DELAY_TICKS = 20;
constexpr int REPEAT_TICKS = 6;
constexpr int ROLL_PER_STEP = 20 * ROLL_PER_CELL;

static bool pressed(const Panel *panel, Control control)
{
    return panel->presses[control_for(0, control)] || panel->presses[control_for(1, control)];
}

static bool held(const Panel *panel, Control control)
{
    return panel->held[control_for(0, control)] || panel->held[control_for(1, control)];
}

static Point direction(const Panel *panel, bool (*is_on)(const Panel *, Control))
{
    return (Point){is_on(panel, CONTROL_P1_RIGHT) - is_on(panel, CONTROL_P1_LEFT),
                   is_on(panel, CONTROL_P1_DOWN) - is_on(panel, CONTROL_P1_UP)};
}

static Point stick_step(MenuReader *reader, const Panel *panel)
{
    Point fresh = direction(panel, pressed);
    Point pushed = direction(panel, held);
    if (fresh.x || fresh.y || !(pushed.x || pushed.y)) {
        reader->held_ticks = 0;
        return fresh;
    }
    if (++reader->held_ticks < REPEAT_DELAY_TICKS)
        return (Point){0, 0};
    reader->held_ticks -= REPEAT_TICKS;
    return pushed;
}

/* A ball never rolls quite straight, so a step along one axis forgets the drift along the other. */
static Point ball_step(MenuReader *reader, Point counts, int speed)
{
    Point *rolled = &reader->rolled;
    rolled->x += clamp_int(counts.x, -ROLL_PER_STEP, ROLL_PER_STEP) * speed;
    rolled->y += clamp_int(counts.y, -ROLL_PER_STEP, ROLL_PER_STEP) * speed;
    if (abs(rolled->x) < ROLL_PER_STEP && abs(rolled->y) < ROLL_PER_STEP)
        return (Point){0, 0};
    bool across = abs(rolled->x) >= abs(rolled->y);
    Point step = {across ? sign_int(rolled->x) : 0, across ? 0 : sign_int(rolled->y)};
    *rolled = (Point){0, 0};
    return step;
}

MenuInput menu_input_read(MenuReader *reader, const Panel *panel, int speed)
{
    Point counts = panel->roll[0].x || panel->roll[0].y ? panel->roll[0] : panel->roll[1];
    Point stick = stick_step(reader, panel);
    Point ball = ball_step(reader, counts, speed);
    MenuInput input = {
        .dx = sign_int(stick.x + ball.x),
        .dy = sign_int(stick.y + ball.y),
        .confirm = pressed(panel, CONTROL_P1_A) || pressed(panel, CONTROL_P1_START),
        .back = pressed(panel, CONTROL_P1_B),
        .tapped = panel->pointer.touched,
        .at = panel->pointer.at,
    };
    /* Neither a stuck switch nor a ball that trembles counts as somebody being there. */
    Point fresh = direction(panel, pressed);
    input.any =
        fresh.x || fresh.y || ball.x || ball.y || input.confirm || input.back || input.tapped;
    return input;
}
