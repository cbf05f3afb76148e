#include "platform/controls/bindings.h"

#include <string.h>

typedef struct {
    Input input;
    Actions action;
    DeviceSet devices;
} Binding;

typedef struct {
    Decoder *const *devices;
    int device_count;
    Binding bindings[CONTROL_COUNT + MAX_PLAYERS * ROLL_WAYS];
    int count;
    Actions bound;
    DeviceSet used;
} Plan;

static int player_using(const Decoder *device, Input input)
{
    unsigned part = profile_part_of(&device->profile, input);
    if (part == PART_KEYS)
        return NO_PLAYER;
    return part == PART_BALL ? device->players.ball : device->players.stick;
}

/* With two encoders of one model, a source that names no device means that player's own. */
static DeviceSet devices_with(const Plan *plan, const Source *source, int player)
{
    Input input = capabilities_input_of(source);
    DeviceSet all = 0, players_own = 0;
    for (int i = 0; i < plan->device_count; i++) {
        const Profile *profile = &plan->devices[i]->profile;
        if (profile->use != USE_CONTROLS || !capabilities_include(&profile->capabilities, input) ||
            (source->device[0] && strcmp(source->device, profile->identity.id) != 0))
            continue;
        all |= device_set_of(i);
        if (player != NO_PLAYER && player_using(plan->devices[i], input) == player)
            players_own |= device_set_of(i);
    }
    return players_own ? players_own : all;
}

static void plan_binding(Plan *plan, const Source *source, int player, Actions action)
{
    DeviceSet devices = devices_with(plan, source, player);
    if (!devices)
        return;
    plan->bindings[plan->count++] = (Binding){capabilities_input_of(source), action, devices};
    plan->bound |= action;
    plan->used |= devices;
}

static void plan_roll(Plan *plan, Source source, int player, RollWay back, RollWay forwards)
{
    if (source.kind != SOURCE_ROLL)
        return;
    plan_binding(plan, &source, player, ROLL_ACTION(player, forwards));
    source.sign = source.sign > 0 ? -1 : 1;
    plan_binding(plan, &source, player, ROLL_ACTION(player, back));
}

static int player_of(Control control)
{
    if (control == CONTROL_COIN1 || control == CONTROL_COIN2)
        return control == CONTROL_COIN2;
    return control < CONTROL_P1_START ? NO_PLAYER : control >= CONTROL_P2_START;
}

/* Returns the input that sends the same direction in the board's other mode, or NO_INPUT. */
static Input other_mode_of(const Decoder *device, Input input)
{
    int offset = AXIS_INPUT(ABS_HAT0X, -1) - AXIS_INPUT(ABS_X, -1);
    if (!device->profile.quirks->hat_is_stick)
        return NO_INPUT;
    if (input >= AXIS_INPUT(ABS_X, -1) && input <= AXIS_INPUT(ABS_Y, 1))
        return input + offset;
    if (input >= AXIS_INPUT(ABS_HAT0X, -1) && input <= AXIS_INPUT(ABS_HAT0Y, 1))
        return input - offset;
    return NO_INPUT;
}

static void apply(const Plan *plan, Decoder *device, DeviceSet self)
{
    Keymap wanted = {};
    for (const Binding *each = plan->bindings; each < plan->bindings + plan->count; each++)
        if (each->devices & self)
            wanted.of[each->input] |= each->action;

    Actions test = CONTROL_ACTION(CONTROL_TEST);
    Actions replaced = plan->bound & (plan->used & self ? ~test : CREDIT_ACTIONS);
    for (Input input = 0; input < INPUT_COUNT; input++) {
        Actions *actions = &device->keymap.of[input];
        Actions bound = wanted.of[input];
        if (!bound && other_mode_of(device, input) != NO_INPUT)
            bound = wanted.of[other_mode_of(device, input)];
        device->keymap.bound[input] = bound;
        *actions = bound ? bound | (*actions & test & ~plan->bound) : *actions & ~replaced;
    }
}

void bindings_apply(Decoder *const *devices, int count, const Settings *settings)
{
    Plan plan = {.devices = devices, .device_count = count};
    for (Control control = 0; control < CONTROL_COUNT; control++)
        plan_binding(&plan, &settings->bindings.controls[control], player_of(control),
                     CONTROL_ACTION(control));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        plan_roll(&plan, settings->bindings.roll_right[player], player, ROLL_LEFT, ROLL_RIGHT);
        plan_roll(&plan, settings->bindings.roll_down[player], player, ROLL_UP, ROLL_DOWN);
    }
    for (int i = 0; i < count; i++)
        apply(&plan, devices[i], device_set_of(i));
}
