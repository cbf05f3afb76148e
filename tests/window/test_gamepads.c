/* The preview's gamepads, played through SDL's virtual joysticks. */
#include "support/unit.h"
#include "window/gamepads.h"

static Gamepads gamepads;

static SDL_Joystick *plug()
{
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

/* Gives the names of the controls that are held, once SDL's events have been taken. */
static const char *held()
{
    static char names[200];
    for (SDL_Event event; SDL_PollEvent(&event);)
        gamepads_take(&gamepads, &event);
    names[0] = '\0';
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (gamepads_hold(&gamepads, control))
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s ",
                     control_names[control]);
    return names;
}

static void two_pads_are_two_players_and_a_third_waits_for_a_place(void **state)
{
    int first = SDL_NumJoysticks();
    SDL_Joystick *one = plug(), *two = plug(), *three = plug();
    assert_string_equal(held(), "");
    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_A, true);
    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    SDL_JoystickSetVirtualButton(two, SDL_CONTROLLER_BUTTON_BACK, true);
    SDL_JoystickSetVirtualButton(two, SDL_CONTROLLER_BUTTON_START, true);
    SDL_JoystickSetVirtualButton(three, SDL_CONTROLLER_BUTTON_Y, true);
    assert_string_equal(held(), "coin2 p1-up p1-a p2-start ");

    SDL_JoystickDetachVirtual(first);
    assert_string_equal(held(), "coin2 p2-start ");
    SDL_JoystickSetVirtualAxis(three, SDL_CONTROLLER_AXIS_LEFTY, 3000);
    assert_string_equal(held(), "coin2 p2-start ");
    SDL_JoystickSetVirtualAxis(three, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    assert_string_equal(held(), "coin2 p1-left p2-start ");
}

int main()
{
    /* The test has no window to take the focus, and must leave out any real pad. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    gamepads_open();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pads_are_two_players_and_a_third_waits_for_a_place),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
