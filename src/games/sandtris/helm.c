#include "games/sandtris/helm.h"

static int stick_move(Helm *helm, const PlayerInput *input)
{
    int direction = buttons_direction(input->held).x;
    if (direction != helm->direction || buttons_direction(input->pressed).x) {
        helm->direction = direction;
        helm->held_ticks = 0;
        return direction;
    }
    helm->held_ticks = min_int(helm->held_ticks + 1, REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS);
    if (helm->held_ticks < REPEAT_DELAY_TICKS)
        return 0;
    bool ramping = helm->held_ticks < REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS;
    return direction * (ramping ? 1 : REPEAT_TOP_SPEED);
}

static int ball_move(Helm *helm, const PlayerInput *input)
{
    int rolled = helm->roll_carry + input->roll_x;
    helm->roll_carry = wrap_int(rolled + ROLL_PER_CELL / 2, ROLL_PER_CELL) - ROLL_PER_CELL / 2;
    return (rolled - helm->roll_carry) / ROLL_PER_CELL;
}

static bool finger_lifted(Helm *helm, const PlayerInput *input)
{
    bool was_down = helm->finger_down;
    helm->finger_down = (was_down ? input->held : input->pressed) & BUTTON_FINGER;
    return was_down && !helm->finger_down;
}

static bool drop_pressed(const PlayerInput *input)
{
    /* A stick that brushes a diagonal on its way sideways must not drop the piece. */
    bool straight_down = input->pressed & BUTTON_DOWN && !buttons_direction(input->held).x;
    return straight_down || input->pressed & (BUTTON_A | BUTTON_B);
}

Steer helm_read(Helm *helm, const PlayerInput *input, int aim)
{
    bool active = input->pressed || input->roll_x;
    if (input->aiming) {
        active |= input->aim_x != helm->pointer_x;
        aim = helm->pointer_x = input->aim_x;
    }
    helm->idle_ticks = active ? 0 : helm->idle_ticks + 1;
    aim += stick_move(helm, input) + ball_move(helm, input);
    return (Steer){aim, finger_lifted(helm, input) || drop_pressed(input)};
}

Hash helm_hash(const Helm *helm, Hash hash)
{
    return HASH_INTS(hash, helm->direction, helm->held_ticks, helm->roll_carry, helm->pointer_x,
                     helm->finger_down, helm->idle_ticks);
}
