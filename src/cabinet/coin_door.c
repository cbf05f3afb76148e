#include "cabinet/coin_door.h"

static void take_models(CoinDoor *door, const AttachedDevices *attached, bool every_model)
{
    door->model_count = 0;
    for (int i = 0; i < attached->count; i++)
        if (every_model || attached->devices[i].has_door_inputs)
            door->models[door->model_count++] = attached->devices[i].model;
}

bool coin_door_note_models(CoinDoor *door, const AttachedDevices *attached, bool charging,
                           bool has_pin)
{
    bool needed = charging || (has_pin && !door->model_count);
    if (!needed || door->noted_on_coins || !attached->complete)
        return false;
    CoinDoor noted = {.noted_on_coins = charging};
    /* With a PIN, noting a mere touch screen keeps a later keyboard from being the first. */
    take_models(&noted, attached, !charging);
    /* A coin cabinet that starts with no coin door waits for its first. */
    if (noted.model_count)
        *door = noted;
    return noted.model_count;
}

void coin_door_learn(CoinDoor *door, const CoinChute chutes[COIN_CHUTES],
                     const AttachedDevices *attached)
{
    *door = (CoinDoor){.chutes = {chutes[0], chutes[1]}, .noted_on_coins = true};
    take_models(door, attached, false);
}

bool coin_door_has_chutes(const CoinDoor *door)
{
    return door->chutes[0].source.kind != SOURCE_NONE || door->chutes[1].source.kind != SOURCE_NONE;
}

bool coin_door_has_model(const CoinDoor *door, DeviceModel model)
{
    for (int i = 0; i < door->model_count; i++)
        if (device_model_equal(door->models[i], model))
            return true;
    return false;
}

bool coin_door_rules_equal(const CoinDoorRules *a, const CoinDoorRules *b)
{
    bool equal = a->charging == b->charging && a->has_pin == b->has_pin &&
                 a->door.model_count == b->door.model_count;
    for (int i = 0; equal && i < COIN_CHUTES; i++)
        equal = source_equal(&a->door.chutes[i].source, &b->door.chutes[i].source) &&
                device_model_equal(a->door.chutes[i].model, b->door.chutes[i].model);
    for (int i = 0; equal && i < a->door.model_count; i++)
        equal = device_model_equal(a->door.models[i], b->door.models[i]);
    return equal;
}
