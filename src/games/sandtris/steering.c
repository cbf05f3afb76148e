#include "games/sandtris/steering.h"

static int direction_of(unsigned buttons)
{
    return !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
}

static int stick_move(Steering *steering, const PlayerInput *input)
{
    int direction = direction_of(input->held);
    if (direction != steering->direction || direction_of(input->pressed)) {
        steering->direction = direction;
        steering->held_ticks = 0;
        return direction;
    }
    steering->held_ticks =
        min_int(steering->held_ticks + 1, REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS);
    if (steering->held_ticks < REPEAT_DELAY_TICKS)
        return 0;
    bool ramping = steering->held_ticks < REPEAT_DELAY_TICKS + REPEAT_RAMP_TICKS;
    return direction * (ramping ? 1 : REPEAT_TOP_SPEED);
}

static int ball_move(Steering *steering, const PlayerInput *input)
{
    int rolled = steering->roll_carry + input->roll_x;
    steering->roll_carry = rolled % ROLL_PER_CELL;
    return rolled / ROLL_PER_CELL;
}

static bool finger_lifted(Steering *steering, const PlayerInput *input)
{
    bool was_down = steering->finger_down;
    steering->finger_down = (was_down ? input->held : input->pressed) & BUTTON_FINGER;
    return was_down && !steering->finger_down;
}

static bool drop_pressed(const PlayerInput *input)
{
    /* A stick that brushes a diagonal on its way sideways must not drop the piece. */
    bool straight_down = input->pressed & BUTTON_DOWN && !direction_of(input->held);
    return straight_down || input->pressed & (BUTTON_A | BUTTON_B);
}

Steer steering_read(Steering *steering, const PlayerInput *input, int aim)
{
    bool active = input->pressed || input->roll_x;
    if (input->aiming) {
        active |= input->aim_x != steering->pointer_x;
        aim = steering->pointer_x = input->aim_x;
    }
    steering->idle_ticks = active ? 0 : steering->idle_ticks + 1;
    aim += stick_move(steering, input) + ball_move(steering, input);
    return (Steer){aim, finger_lifted(steering, input) || drop_pressed(input)};
}

Hash steering_hash(const Steering *steering, Hash hash)
{
    return HASH_INTS(hash, steering->direction, steering->held_ticks, steering->roll_carry,
                     steering->pointer_x, steering->finger_down, steering->idle_ticks);
}
