#include "cabinet/operator/navigation.h"

constexpr int BALL_REST_TICKS = 15;
/* The menu stays usable while the speed is being set wrongly. */
constexpr int SLOWEST_BALL = 25;
constexpr int FASTEST_BALL = 75;
constexpr int SERVICE_REPEAT_DELAY_TICKS = 30;
constexpr int SERVICE_REPEAT_TICKS = 10;

static Panel without_stuck_switches(const Panel *panel, const HeldInputs *held)
{
    Panel working = *panel;
    for (int control = 0; control < CONTROL_COUNT; control++)
        working.held[control] &= !held_inputs_stuck(held, (Control)control);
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

static void watch_ball(Navigation *navigation, const Panel *panel)
{
    int counts = 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        counts |= panel->roll[player].x / 2 | panel->roll[player].y / 2;
    navigation->still_ticks = counts ? 0 : min_int(navigation->still_ticks + 1, BALL_REST_TICKS);
    navigation->rolling &= navigation->still_ticks < BALL_REST_TICKS;
}

/* A ball that veers, or runs on into a page that it has just opened, must not change anything. */
static void follow_movement(Navigation *navigation, const Panel *panel, MenuInput input)
{
    bool pushed = either_player(panel->presses, CONTROL_P1_UP, CONTROL_P1_RIGHT);
    bool by_ball = input.any && !pushed;
    if (pushed || (by_ball && !navigation->rolling)) {
        navigation->repeats = 0;
        navigation->began_sideways = input.dy == 0;
    } else {
        navigation->repeats = min_int(navigation->repeats + 1, TICKS_PER_MINUTE);
    }
    navigation->rolling = by_ball;
    navigation->method = by_ball ? METHOD_BALL : METHOD_STICK;
}

static Gesture read_players(Navigation *navigation, const Panel *panel, const HeldInputs *held,
                            int speed)
{
    Panel working = without_stuck_switches(panel, held);
    MenuInput input = menu_input_read(&navigation->reader, &working,
                                      clamp_int(speed, SLOWEST_BALL, FASTEST_BALL));
    watch_ball(navigation, panel);
    if (input.dx || input.dy)
        follow_movement(navigation, panel, input);
    else if ((input.confirm || input.back) && navigation->method != METHOD_BALL)
        navigation->method = METHOD_STICK;
    navigation->has_button |=
        input.confirm || either_player(held->ticks, CONTROL_P1_A, CONTROL_P1_B);
    return (Gesture){.dx = input.dx,
                     .dy = input.dy,
                     .repeats = navigation->repeats,
                     .push = navigation->began_sideways && !input.dy ? input.dx : 0,
                     .choose = input.confirm,
                     .back = input.back,
                     .any = input.any};
}

static void read_one_button(Navigation *navigation, bool pressed, bool released, Gesture *gesture)
{
    if (pressed)
        navigation->press_ticks = 1;
    if (!navigation->press_ticks)
        return;
    gesture->any = true;
    gesture->next = released;
    gesture->choose = !released && ++navigation->press_ticks > LONG_PRESS_TICKS;
    if (gesture->next || gesture->choose)
        navigation->press_ticks = 0;
}

static bool service_repeats(const HeldInputs *held)
{
    int ticks = held->ticks[CONTROL_SERVICE];
    return ticks >= SERVICE_REPEAT_DELAY_TICKS && ticks % SERVICE_REPEAT_TICKS == 0 &&
           !held_inputs_stuck(held, CONTROL_SERVICE);
}

static void read_switches(Navigation *navigation, const Panel *panel, const HeldInputs *held,
                          Gesture *gesture)
{
    bool service = panel->presses[CONTROL_SERVICE] > 0;
    bool test = panel->presses[CONTROL_TEST] > 0;
    bool test_stays_on = panel->held[CONTROL_TEST] && !test;
    /* A press of test that merely lingers must not change the hint. */
    bool latching = service || navigation->method == METHOD_SERVICE ||
                    held->ticks[CONTROL_TEST] >= TICKS_PER_SECOND;
    if (service || test || navigation_is_stepwise(navigation))
        navigation->method = test_stays_on && latching ? METHOD_SERVICE : METHOD_SWITCHES;
    if (navigation->method == METHOD_SERVICE) {
        read_one_button(navigation, service, !panel->held[CONTROL_SERVICE], gesture);
        return;
    }
    gesture->next = service || service_repeats(held);
    gesture->choose |= test;
    gesture->any |= service || test;
}

Gesture navigation_read(Navigation *navigation, const Panel *panel, const HeldInputs *held,
                        int ball_speed)
{
    Gesture gesture = {};
    if (navigation->any_button) {
        navigation->method = METHOD_ANY_BUTTON;
        read_one_button(navigation, held_inputs_key_changed(panel, true),
                        held_inputs_key_changed(panel, false), &gesture);
    } else {
        gesture = read_players(navigation, panel, held, ball_speed);
        read_switches(navigation, panel, held, &gesture);
    }
    if (panel->pointer.touched) {
        navigation->method = METHOD_FINGER;
        gesture.tapped = gesture.any = true;
        gesture.at = panel->pointer.at;
    }
    if (!navigation->ignore_ticks)
        return gesture;
    navigation->ignore_ticks--;
    navigation->press_ticks = 0;
    return (Gesture){};
}

bool navigation_is_stepwise(const Navigation *navigation)
{
    return navigation->method >= METHOD_SWITCHES;
}

const char *navigation_hint(const Navigation *navigation)
{
    static const char *const hints[] = {
        [METHOD_STICK] = "▲▼ move · ▶ or A choose · ◀ or B back",
        [METHOD_BALL] = "Roll ▲▼ to move · ▶ choose · ◀ back",
        [METHOD_FINGER] = "Tap a row to choose it",
        [METHOD_SWITCHES] = "SERVICE next · TEST choose",
        [METHOD_SERVICE] = "SERVICE: tap for next, hold to choose",
        [METHOD_ANY_BUTTON] = "Any button: tap next, hold to choose",
    };
    return hints[navigation->method];
}

const char *navigation_adjust_hint(const Navigation *navigation)
{
    static const char *const hints[] = {
        [METHOD_STICK] = "▲▼ move · ◀ ▶ change · B back",
        [METHOD_BALL] = "Roll ▲▼ to move · ◀ ▶ change",
        [METHOD_FINGER] = "Tap again to change it",
    };
    return navigation_is_stepwise(navigation) ? navigation_hint(navigation)
                                              : hints[navigation->method];
}
