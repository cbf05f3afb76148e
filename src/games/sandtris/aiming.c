#include "games/sandtris/aiming.h"

static int stick_move(Aiming *aiming, const PlayerInput *input)
{
    int direction = buttons_direction(input->held).x;
    if (direction != aiming->direction || buttons_direction(input->pressed).x) {
        aiming->direction = direction;
        aiming->held_ticks = 0;
        return direction;
    }
    aiming->held_ticks = min_int(aiming->held_ticks + 1, REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS);
    if (aiming->held_ticks < REPEAT_DELAY_TICKS)
        return 0;
    bool ramping = aiming->held_ticks < REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS;
    return direction * (ramping ? 1 : REPEAT_TOP_SPEED);
}

static int ball_move(Aiming *aiming, const PlayerInput *input)
{
    int rolled = aiming->roll_carry + input->roll_x;
    aiming->roll_carry = wrap_int(rolled + ROLL_PER_CELL / 2, ROLL_PER_CELL) - ROLL_PER_CELL / 2;
    return (rolled - aiming->roll_carry) / ROLL_PER_CELL;
}

static bool finger_lifted(Aiming *aiming, const PlayerInput *input)
{
    bool was_down = aiming->finger_down;
    aiming->finger_down = (was_down ? input->held : input->pressed) & BUTTON_FINGER;
    return was_down && !aiming->finger_down;
}

static bool drop_pressed(const PlayerInput *input)
{
    /* A stick that brushes a diagonal on its way sideways must not drop the piece. */
    bool straight_down = input->pressed & BUTTON_DOWN && !buttons_direction(input->held).x;
    return straight_down || input->pressed & (BUTTON_A | BUTTON_B);
}

AimRequest sandtris_aiming_read(Aiming *aiming, const PlayerInput *input, int aim)
{
    bool active = input->pressed || input->roll_x;
    if (input->aiming) {
        active |= input->aim_x != aiming->pointer_x;
        aim = aiming->pointer_x = input->aim_x;
    }
    aiming->idle_ticks = active ? 0 : aiming->idle_ticks + 1;
    aim += stick_move(aiming, input) + ball_move(aiming, input);
    return (AimRequest){aim, finger_lifted(aiming, input) || drop_pressed(input)};
}

Hash sandtris_aiming_hash(const Aiming *aiming, Hash hash)
{
    return HASH_INTS(hash, aiming->direction, aiming->held_ticks, aiming->roll_carry,
                     aiming->pointer_x, aiming->finger_down, aiming->idle_ticks);
}
