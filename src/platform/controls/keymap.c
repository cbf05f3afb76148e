#include "platform/controls/keymap.h"

/* Every layout lets odd-numbered buttons be A and even ones B, so that none is dead. */
static const KeyMapping mame_keys[] = {
    {KEY_5, CONTROL_COIN1},        {KEY_6, CONTROL_COIN2},        {KEY_9, CONTROL_SERVICE},
    {KEY_F2, CONTROL_TEST},        {KEY_1, CONTROL_P1_START},     {KEY_2, CONTROL_P2_START},
    {KEY_UP, CONTROL_P1_UP},       {KEY_DOWN, CONTROL_P1_DOWN},   {KEY_LEFT, CONTROL_P1_LEFT},
    {KEY_RIGHT, CONTROL_P1_RIGHT}, {KEY_LEFTCTRL, CONTROL_P1_A},  {KEY_LEFTALT, CONTROL_P1_B},
    {KEY_SPACE, CONTROL_P1_A},     {KEY_LEFTSHIFT, CONTROL_P1_B}, {KEY_Z, CONTROL_P1_A},
    {KEY_X, CONTROL_P1_B},         {KEY_R, CONTROL_P2_UP},        {KEY_F, CONTROL_P2_DOWN},
    {KEY_D, CONTROL_P2_LEFT},      {KEY_G, CONTROL_P2_RIGHT},     {KEY_A, CONTROL_P2_A},
    {KEY_S, CONTROL_P2_B},         {KEY_Q, CONTROL_P2_A},         {KEY_W, CONTROL_P2_B},
    {KEY_I, CONTROL_P2_A},         {KEY_K, CONTROL_P2_B},         {0},
};

static const KeyMapping stick_directions[] = {
    {AXIS_INPUT(ABS_Y, -1), CONTROL_P1_UP},
    {AXIS_INPUT(ABS_Y, 1), CONTROL_P1_DOWN},
    {AXIS_INPUT(ABS_X, -1), CONTROL_P1_LEFT},
    {AXIS_INPUT(ABS_X, 1), CONTROL_P1_RIGHT},
    {AXIS_INPUT(ABS_HAT0Y, -1), CONTROL_P1_UP},
    {AXIS_INPUT(ABS_HAT0Y, 1), CONTROL_P1_DOWN},
    {AXIS_INPUT(ABS_HAT0X, -1), CONTROL_P1_LEFT},
    {AXIS_INPUT(ABS_HAT0X, 1), CONTROL_P1_RIGHT},
    {BTN_DPAD_UP, CONTROL_P1_UP},
    {BTN_DPAD_DOWN, CONTROL_P1_DOWN},
    {BTN_DPAD_LEFT, CONTROL_P1_LEFT},
    {BTN_DPAD_RIGHT, CONTROL_P1_RIGHT},
    {0},
};

static const KeyMapping second_stick[] = {
    {AXIS_INPUT(ABS_RX, -1), CONTROL_P1_UP},
    {AXIS_INPUT(ABS_RX, 1), CONTROL_P1_DOWN},
    {AXIS_INPUT(ABS_Z, -1), CONTROL_P1_LEFT},
    {AXIS_INPUT(ABS_Z, 1), CONTROL_P1_RIGHT},
    {AXIS_INPUT(ABS_HAT1Y, -1), CONTROL_P1_UP},
    {AXIS_INPUT(ABS_HAT1Y, 1), CONTROL_P1_DOWN},
    {AXIS_INPUT(ABS_HAT1X, -1), CONTROL_P1_LEFT},
    {AXIS_INPUT(ABS_HAT1X, 1), CONTROL_P1_RIGHT},
    {0},
};

static const KeyMapping gamepad_buttons[] = {
    {BTN_A, CONTROL_P1_A},  {BTN_B, CONTROL_P1_B},  {BTN_C, CONTROL_P1_A},
    {BTN_X, CONTROL_P1_A},  {BTN_Y, CONTROL_P1_B},  {BTN_Z, CONTROL_P1_B},
    {BTN_TL, CONTROL_P1_A}, {BTN_TR, CONTROL_P1_B}, {0},
};

static const KeyMapping select_and_start[] = {
    {BTN_SELECT, CONTROL_COIN1}, {BTN_START, CONTROL_P1_START}, {0}};

/* The xpad driver sends these in place of a hat for fight sticks and wireless pads. */
static const KeyMapping xpad_directions[] = {
    {BTN_TRIGGER_HAPPY1, CONTROL_P1_LEFT},
    {BTN_TRIGGER_HAPPY2, CONTROL_P1_RIGHT},
    {BTN_TRIGGER_HAPPY3, CONTROL_P1_UP},
    {BTN_TRIGGER_HAPPY4, CONTROL_P1_DOWN},
    {0},
};

static const KeyMapping ball_buttons[] = {{BTN_LEFT, CONTROL_P1_A},       {BTN_RIGHT, CONTROL_P1_B},
                                          {BTN_MIDDLE, CONTROL_P1_START}, {BTN_SIDE, CONTROL_P1_A},
                                          {BTN_EXTRA, CONTROL_P1_B},      {0}};

static const KeyMapping knob_buttons[] = {{BTN_0, CONTROL_P1_A}, {BTN_1, CONTROL_P1_B}, {0}};

static const Control numbered_buttons[] = {
    CONTROL_P1_A, CONTROL_P1_B, CONTROL_P1_A, CONTROL_P1_B,  CONTROL_P1_A,
    CONTROL_P1_B, CONTROL_P1_A, CONTROL_P1_B, CONTROL_COIN1, CONTROL_P1_START};

/* One player's part of a device, as it is being laid out. */
typedef struct {
    Keymap *keymap;
    const Profile *profile;
    int player;
} Layout;

static void set(Layout layout, Input input, Actions actions)
{
    if (capabilities_include(&layout.profile->capabilities, input))
        layout.keymap->of[input] = actions;
}

/* Player 2's coin button is the second chute. */
static void map_key(Layout layout, KeyMapping mapping)
{
    Control control = mapping.control;
    if (control >= CONTROL_P1_START && control < CONTROL_P2_START)
        control = control_for(layout.player, control);
    else if (control == CONTROL_COIN1 && layout.player)
        control = CONTROL_COIN2;
    set(layout, mapping.input, CONTROL_ACTION(control));
}

static void map_keys(Layout layout, const KeyMapping *mappings)
{
    for (; mappings && mappings->input != KEY_RESERVED; mappings++)
        map_key(layout, *mappings);
}

static void lay_out_keys(Layout layout)
{
    map_keys(layout, mame_keys);
    map_keys(layout, layout.profile->quirks->mappings);
}

static void lay_out_numbered_buttons(Layout layout, int first)
{
    const Buttons *buttons = &layout.profile->buttons;
    for (int i = 0; i < COUNT_OF(numbered_buttons) && first + i < buttons->count; i++)
        map_key(layout, (KeyMapping){buttons->codes[first + i], numbered_buttons[i]});
}

static void lay_out_stick(Layout layout)
{
    const Profile *profile = layout.profile;
    map_keys(layout, stick_directions);
    if (profile->buttons.named)
        map_keys(layout, select_and_start);
    else
        lay_out_numbered_buttons(layout, 0);
    if (profile->buttons.named && !profile->capabilities.keys[BTN_C])
        map_keys(layout, xpad_directions);
    if (profile->buttons.named || profile->buttons.codes[0] == BTN_GAMEPAD)
        map_keys(layout, gamepad_buttons);
    if (!(profile->parts & PART_KEYS))
        lay_out_keys(layout);
}

static void lay_out_roll(Layout layout, int code, RollWay back, RollWay forwards)
{
    set(layout, ROLL_INPUT(code, -1), ROLL_ACTION(layout.player, back));
    set(layout, ROLL_INPUT(code, 1), ROLL_ACTION(layout.player, forwards));
}

/* A spinner that shares a node with a trackball reports as its wheel. */
static void lay_out_ball(Layout layout)
{
    int spinner_axis = spinner_relative_axis(&layout.profile->capabilities);
    map_keys(layout, ball_buttons);
    if (!(layout.profile->parts & PART_STICK))
        map_keys(layout, knob_buttons);
    lay_out_roll(layout, REL_Y, ROLL_UP, ROLL_DOWN);
    lay_out_roll(layout, REL_WHEEL, ROLL_LEFT, ROLL_RIGHT);
    lay_out_roll(layout, REL_HWHEEL, ROLL_LEFT, ROLL_RIGHT);
    lay_out_roll(layout, spinner_axis == NO_AXIS ? REL_X : spinner_axis, ROLL_LEFT, ROLL_RIGHT);
}

void keymap_lay_out(Keymap *keymap, const Profile *profile, Players players)
{
    Layout first = {keymap, profile, 0}, second = {keymap, profile, 1};
    *keymap = (Keymap){};
    if (profile->parts & PART_KEYS)
        lay_out_keys(first);
    if (profile->two_players) {
        map_keys(first, stick_directions);
        lay_out_numbered_buttons(first, 0);
        map_keys(second, second_stick);
        lay_out_numbered_buttons(second, profile->buttons.count / 2);
    }
    if (players.stick != NO_PLAYER)
        lay_out_stick((Layout){keymap, profile, players.stick});
    if (players.ball != NO_PLAYER)
        lay_out_ball((Layout){keymap, profile, players.ball});
}

Actions keymap_all_actions(const Keymap *keymap)
{
    Actions actions = 0;
    for (Input input = 0; input < INPUT_COUNT; input++)
        actions |= keymap->of[input];
    return actions;
}

bool keymap_is_coin(const Keymap *keymap, int type, int code)
{
    if (type == EV_ABS)
        return (keymap->of[AXIS_INPUT(code, -1)] | keymap->of[AXIS_INPUT(code, 1)]) & COIN_ACTIONS;
    return type == EV_KEY && keymap->of[code] & COIN_ACTIONS;
}
