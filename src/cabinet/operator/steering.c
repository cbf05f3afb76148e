#include "cabinet/operator/steering.h"

constexpr int BALL_REST_TICKS = 15;
/* The menu stays usable while the speed is being set wrongly. */
constexpr int SLOWEST_BALL = 25;
constexpr int FASTEST_BALL = 75;
constexpr int SERVICE_REPEAT_DELAY_TICKS = 30;
constexpr int SERVICE_REPEAT_TICKS = 10;

static Panel without_stuck_switches(const Panel *panel, const Holds *holds)
{
    Panel working = *panel;
    for (int control = 0; control < CONTROL_COUNT; control++)
        working.held[control] &= !holds_stuck(holds, (Control)control);
    return working;
}

static bool either_player(const int by_control[CONTROL_COUNT], Control first, Control last)
{
    for (Control control = first; control <= last; control++) {
        if (by_control[control] || by_control[control_for(1, control)])
            return true;
    }
    return false;
}

static void watch_ball(Steering *steering, const Panel *panel)
{
    int counts = 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        counts |= panel->roll[player].x / 2 | panel->roll[player].y / 2;
    steering->still_ticks = counts ? 0 : min_int(steering->still_ticks + 1, BALL_REST_TICKS);
    steering->rolling &= steering->still_ticks < BALL_REST_TICKS;
}

/* A ball that veers, or runs on into a page that it has just opened, must not change anything. */
static void follow_movement(Steering *steering, const Panel *panel, MenuInput input)
{
    bool pushed = either_player(panel->presses, CONTROL_P1_UP, CONTROL_P1_RIGHT);
    bool by_ball = input.any && !pushed;
    if (pushed || (by_ball && !steering->rolling)) {
        steering->repeats = 0;
        steering->began_sideways = input.dy == 0;
    } else {
        steering->repeats = min_int(steering->repeats + 1, TICKS_PER_MINUTE);
    }
    steering->rolling = by_ball;
    steering->means = by_ball ? MEANS_BALL : MEANS_STICK;
}

static Gesture read_players(Steering *steering, const Panel *panel, const Holds *holds, int speed)
{
    Panel working = without_stuck_switches(panel, holds);
    MenuInput input =
        menu_input_read(&steering->reader, &working, clamp_int(speed, SLOWEST_BALL, FASTEST_BALL));
    watch_ball(steering, panel);
    if (input.dx || input.dy)
        follow_movement(steering, panel, input);
    else if ((input.confirm || input.back) && steering->means != MEANS_BALL)
        steering->means = MEANS_STICK;
    steering->has_button |=
        input.confirm || either_player(holds->ticks, CONTROL_P1_A, CONTROL_P1_B);
    return (Gesture){.dx = input.dx,
                     .dy = input.dy,
                     .repeats = steering->repeats,
                     .push = steering->began_sideways && !input.dy ? input.dx : 0,
                     .choose = input.confirm,
                     .back = input.back,
                     .any = input.any};
}

static void read_one_button(Steering *steering, bool pressed, bool released, Gesture *gesture)
{
    if (pressed)
        steering->press_ticks = 1;
    if (!steering->press_ticks)
        return;
    gesture->any = true;
    gesture->next = released;
    gesture->choose = !released && ++steering->press_ticks > LONG_PRESS_TICKS;
    if (gesture->next || gesture->choose)
        steering->press_ticks = 0;
}

static bool service_repeats(const Holds *holds)
{
    int ticks = holds->ticks[CONTROL_SERVICE];
    return ticks >= SERVICE_REPEAT_DELAY_TICKS && ticks % SERVICE_REPEAT_TICKS == 0 &&
           !holds_stuck(holds, CONTROL_SERVICE);
}

static void read_switches(Steering *steering, const Panel *panel, const Holds *holds,
                          Gesture *gesture)
{
    bool service = panel->presses[CONTROL_SERVICE] > 0;
    bool test = panel->presses[CONTROL_TEST] > 0;
    bool test_stays_on = panel->held[CONTROL_TEST] && !test;
    /* A press of test that merely lingers must not change the hint. */
    bool latching = service || steering->means == MEANS_SERVICE ||
                    holds->ticks[CONTROL_TEST] >= TICKS_PER_SECOND;
    if (service || test || steering_is_stepwise(steering))
        steering->means = test_stays_on && latching ? MEANS_SERVICE : MEANS_SWITCHES;
    if (steering->means == MEANS_SERVICE) {
        read_one_button(steering, service, !panel->held[CONTROL_SERVICE], gesture);
        return;
    }
    gesture->next = service || service_repeats(holds);
    gesture->choose |= test;
    gesture->any |= service || test;
}

Gesture steering_read(Steering *steering, const Panel *panel, const Holds *holds, int ball_speed)
{
    Gesture gesture = {};
    if (steering->any_button) {
        steering->means = MEANS_ANY_BUTTON;
        read_one_button(steering, holds_key_changed(panel, true), holds_key_changed(panel, false),
                        &gesture);
    } else {
        gesture = read_players(steering, panel, holds, ball_speed);
        read_switches(steering, panel, holds, &gesture);
    }
    if (panel->pointer.touched) {
        steering->means = MEANS_FINGER;
        gesture.tapped = gesture.any = true;
        gesture.at = panel->pointer.at;
    }
    if (!steering->deaf_ticks)
        return gesture;
    steering->deaf_ticks--;
    steering->press_ticks = 0;
    return (Gesture){};
}

bool steering_is_stepwise(const Steering *steering)
{
    return steering->means >= MEANS_SWITCHES;
}

const char *steering_hint(const Steering *steering)
{
    static const char *const hints[] = {
        [MEANS_STICK] = "▲▼ move · ▶ or A choose · ◀ or B back",
        [MEANS_BALL] = "Roll ▲▼ to move · ▶ choose · ◀ back",
        [MEANS_FINGER] = "Tap a row to choose it",
        [MEANS_SWITCHES] = "SERVICE next · TEST choose",
        [MEANS_SERVICE] = "SERVICE: tap for next, hold to choose",
        [MEANS_ANY_BUTTON] = "Any button: tap next, hold to choose",
    };
    return hints[steering->means];
}

const char *steering_adjust_hint(const Steering *steering)
{
    static const char *const hints[] = {
        [MEANS_STICK] = "▲▼ move · ◀ ▶ change · B back",
        [MEANS_BALL] = "Roll ▲▼ to move · ◀ ▶ change",
        [MEANS_FINGER] = "Tap again to change it",
    };
    return steering_is_stepwise(steering) ? steering_hint(steering) : hints[steering->means];
}
