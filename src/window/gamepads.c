#include "window/gamepads.h"

#include "os/log.h"

/* A gamepad has the same layout in the window as on the cabinet. */
static const struct {
    SDL_GameControllerButton button;
    Control control;
} layout[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, CONTROL_P1_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, CONTROL_P1_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, CONTROL_P1_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CONTROL_P1_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, CONTROL_P1_A},
    {SDL_CONTROLLER_BUTTON_B, CONTROL_P1_B},
    {SDL_CONTROLLER_BUTTON_X, CONTROL_P1_A},
    {SDL_CONTROLLER_BUTTON_Y, CONTROL_P1_B},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, CONTROL_P1_A},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, CONTROL_P1_B},
    {SDL_CONTROLLER_BUTTON_START, CONTROL_P1_START},
    {SDL_CONTROLLER_BUTTON_BACK, CONTROL_COIN1},
};

void gamepads_open()
{
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) < 0)
        log_line("sandcade: cannot read gamepads: %s", SDL_GetError());
}

static void close_pad(Gamepad *pad)
{
    if (pad && pad->controller) {
        SDL_GameControllerClose(pad->controller);
        *pad = (Gamepad){};
    }
}

void gamepads_close(Gamepads *gamepads)
{
    for (int player = 0; player < MAX_PLAYERS; player++)
        close_pad(&gamepads->of[player]);
}

/* For nullptr, this finds the first player who has no pad. */
static Gamepad *find(Gamepads *gamepads, const SDL_GameController *controller)
{
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (gamepads->of[player].controller == controller)
            return &gamepads->of[player];
    return nullptr;
}

static Gamepad *find_open(Gamepads *gamepads, SDL_JoystickID id)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? find(gamepads, controller) : nullptr;
}

/* This goes through every pad, so that a third one takes over when another is unplugged. */
static void fill_free_places(Gamepads *gamepads)
{
    Axis centred = axis_start(
        &(struct input_absinfo){.minimum = SDL_JOYSTICK_AXIS_MIN, .maximum = SDL_JOYSTICK_AXIS_MAX},
        true);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        Gamepad *pad = find(gamepads, nullptr);
        if (pad && SDL_IsGameController(i) &&
            !find_open(gamepads, SDL_JoystickGetDeviceInstanceID(i)))
            *pad = (Gamepad){.controller = SDL_GameControllerOpen(i), .x = centred, .y = centred};
    }
}

static void take_button(Gamepad *pad, const SDL_ControllerButtonEvent *event)
{
    if (pad && event->button < SDL_CONTROLLER_BUTTON_MAX)
        pad->buttons[event->button] = event->state == SDL_PRESSED;
}

static void take_axis(Gamepad *pad, const SDL_ControllerAxisEvent *event)
{
    if (pad && event->axis == SDL_CONTROLLER_AXIS_LEFTX)
        axis_move(&pad->x, event->value);
    else if (pad && event->axis == SDL_CONTROLLER_AXIS_LEFTY)
        axis_move(&pad->y, event->value);
}

void gamepads_take(Gamepads *gamepads, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        take_button(find_open(gamepads, event->cbutton.which), &event->cbutton);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        take_axis(find_open(gamepads, event->caxis.which), &event->caxis);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        close_pad(find_open(gamepads, event->cdevice.which));
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED)
        fill_free_places(gamepads);
}

/* `control` is player 1's, whoever has the pad. */
static bool pad_holds(const Gamepad *pad, Control control)
{
    for (int i = 0; i < COUNT_OF(layout); i++)
        if (layout[i].control == control && pad->buttons[layout[i].button])
            return true;
    return (control == CONTROL_P1_UP && pad->y.direction < 0) ||
           (control == CONTROL_P1_DOWN && pad->y.direction > 0) ||
           (control == CONTROL_P1_LEFT && pad->x.direction < 0) ||
           (control == CONTROL_P1_RIGHT && pad->x.direction > 0);
}

bool gamepads_hold(const Gamepads *gamepads, Control control)
{
    if (control == CONTROL_COIN2)
        return pad_holds(&gamepads->of[1], CONTROL_COIN1);
    if (control >= CONTROL_P2_START)
        return pad_holds(&gamepads->of[1], control - CONTROL_P2_START + CONTROL_P1_START);
    return pad_holds(&gamepads->of[0], control);
}
