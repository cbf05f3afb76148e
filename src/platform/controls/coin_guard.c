#include "platform/controls/coin_guard.h"

#include <string.h>

typedef struct {
    Decoder *const *devices;
    int count;
    const CoinDoorRules *rules;
    DeviceSet chutes[COIN_CHUTES]; /* the nodes that each learned chute is on */
    DeviceSet door;                /* empty if the coin door is not attached */
    bool all_found;
} Guard;

static const Identity *identity_at(const Guard *guard, int index)
{
    return &guard->devices[index]->profile.identity;
}

static bool is_noted(const Guard *guard, int index)
{
    return coin_door_has_model(&guard->rules->door, identity_model(identity_at(guard, index)));
}

/* An encoder that has been moved to another port, or replaced by the same model, still counts. */
static DeviceSet find_chute(const Guard *guard, const CoinChute *chute)
{
    DeviceSet same_model = 0;
    for (int i = 0; i < guard->count; i++) {
        const Profile *profile = &guard->devices[i]->profile;
        if (profile->use != USE_CONTROLS ||
            !capabilities_include(&profile->capabilities, capabilities_input_of(&chute->source)) ||
            !device_model_equal(identity_model(&profile->identity), chute->model))
            continue;
        if (!strcmp(profile->identity.id, chute->source.device))
            return device_set_of(i);
        same_model |= device_set_of(i);
    }
    return same_model;
}

/* Finds the nodes that have a chute, and the other nodes of the same physical devices. */
static DeviceSet find_learned_door(const Guard *guard)
{
    DeviceSet with_chute = guard->chutes[0] | guard->chutes[1], door = with_chute;
    for (int i = 0; i < guard->count; i++)
        for (int other = 0; other < guard->count; other++)
            if (with_chute & device_set_of(other) &&
                identity_same_plug(identity_at(guard, i), identity_at(guard, other)))
                door |= device_set_of(i);
    return door;
}

/* A lone test button does not count, or it would shut out the replacement for a dead encoder. */
static DeviceSet find_noted_door(const Guard *guard)
{
    DeviceSet door = 0;
    for (int i = 0; i < guard->count; i++)
        if (is_noted(guard, i) && guard->devices[i]->door_actions & COIN_ACTIONS)
            door |= device_set_of(i);
    return door;
}

/* Returns which of coin, service and test a device may send by its built-in layout. */
static Actions allowed_actions(const Guard *guard, int index)
{
    const CoinDoorRules *rules = guard->rules;
    bool learned = coin_door_has_chutes(&rules->door);
    bool noted = is_noted(guard, index) || (!learned && !rules->door.model_count);
    bool is_door = identity_is_built_in(identity_at(guard, index)) ||
                   (learned ? guard->door & device_set_of(index) : noted);
    bool stands_in = !guard->door && guard->all_found;

    /* A replacement's coins count from the start, since a real coin must never be lost. */
    bool coins = !rules->charging || (!learned && (is_door || !guard->door));
    bool service = !rules->charging || is_door || (!learned && stands_in);
    bool test = is_door || (!rules->has_pin && (!rules->charging || noted || stands_in));
    return (coins ? COIN_ACTIONS : 0) | (service ? CONTROL_ACTION(CONTROL_SERVICE) : 0) |
           (test ? CONTROL_ACTION(CONTROL_TEST) : 0);
}

/* A binding that names no device means the coin door's own input, once the door is learned. */
static Actions binding_that_counts(const Guard *guard, int index, Input input)
{
    Actions bound = guard->devices[index]->keymap.bound[input];
    if (!coin_door_has_chutes(&guard->rules->door) || guard->door & device_set_of(index))
        return bound;
    for (int i = 0; i < guard->count; i++)
        if (guard->door & device_set_of(i))
            bound &= ~guard->devices[i]->keymap.bound[input];
    return bound;
}

static void guard_device(const Guard *guard, int index)
{
    Keymap *keymap = &guard->devices[index]->keymap;
    Actions allowed = allowed_actions(guard, index);
    for (Input input = 0; input < INPUT_COUNT; input++) {
        Actions refused = keymap->of[input] & DOOR_ACTIONS & ~allowed;
        if (refused)
            refused &= ~binding_that_counts(guard, index, input);
        keymap->of[input] = (keymap->of[input] & ~refused) | REFUSED(refused);
    }
    for (int chute = 0; chute < COIN_CHUTES; chute++) {
        Input input = capabilities_input_of(&guard->rules->door.chutes[chute].source);
        if (guard->chutes[chute] & device_set_of(index) && !keymap->bound[input])
            keymap->of[input] = CONTROL_ACTION(CONTROL_COIN1 + chute);
    }
}

bool coin_guard_apply(Decoder *const *devices, int count, const CoinDoorRules *rules,
                      bool all_found)
{
    Guard guard = {.devices = devices, .count = count, .rules = rules, .all_found = all_found};
    bool learned = coin_door_has_chutes(&rules->door);
    for (int chute = 0; chute < COIN_CHUTES; chute++)
        guard.chutes[chute] = find_chute(&guard, &rules->door.chutes[chute]);
    guard.door = learned ? find_learned_door(&guard) : find_noted_door(&guard);
    for (int i = 0; i < count; i++)
        guard_device(&guard, i);
    return rules->charging && all_found && !guard.door && (learned || rules->door.model_count);
}
