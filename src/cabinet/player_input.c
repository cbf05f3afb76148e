#include "cabinet/player_input.h"

static const struct {
    Control control;
    uint8_t button;
} buttons[] = {
    {CONTROL_P1_UP, BUTTON_UP},     {CONTROL_P1_DOWN, BUTTON_DOWN},
    {CONTROL_P1_LEFT, BUTTON_LEFT}, {CONTROL_P1_RIGHT, BUTTON_RIGHT},
    {CONTROL_P1_A, BUTTON_A},       {CONTROL_P1_B, BUTTON_B},
};

static int16_t add_roll(int16_t roll, int counts, int speed)
{
    return (int16_t)clamp_int(roll + clamp_int(counts, -INT16_MAX, INT16_MAX) * speed, -INT16_MAX,
                              INT16_MAX);
}

static void add_side(PlayerInput *input, const Panel *panel, int side, int speed)
{
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Control control = control_for(side, buttons[i].control);
        if (panel->presses[control])
            input->pressed |= buttons[i].button;
        if (panel->presses[control] || panel->held[control])
            input->held |= buttons[i].button;
    }
    input->roll_x = add_roll(input->roll_x, panel->roll[side].x, speed);
    input->roll_y = add_roll(input->roll_y, panel->roll[side].y, speed);
}

static void add_pointer(PlayerInput *input, const Pointer *pointer, const Game *game, Size canvas)
{
    if (pointer->touched)
        input->pressed |= BUTTON_FINGER;
    if (pointer->touched || pointer->down)
        input->held |= BUTTON_FINGER;
    if (pointer->moved || input->held & BUTTON_FINGER)
        games[game->kind]->point(game->state, canvas, pointer->at, input);
}

void player_inputs_read(const Panel *panel, const Visit *visit, int speed, Size canvas,
                        PlayerInput inputs[MAX_PLAYERS])
{
    bool pair = visit->turn.joining || game_status(&visit->game).players > 1;
    inputs[0] = inputs[1] = (PlayerInput){};
    add_side(&inputs[0], panel, 0, speed);
    add_pointer(&inputs[0], &panel->pointer, &visit->game, canvas);
    /* Player 2's Start may have a stick of its own or share the only one, so both sides play. */
    if (pair || visit->second_side)
        add_side(&inputs[pair], panel, 1, speed);
}

void player_input_to_panel(PlayerInput input, int player, Panel *panel)
{
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Control control = control_for(player, buttons[i].control);
        if (input.pressed & buttons[i].button)
            panel_set(panel, control, false);
        panel_set(panel, control, input.held & buttons[i].button);
    }
}
