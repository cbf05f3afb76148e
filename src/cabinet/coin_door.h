/*
 * What the cabinet knows about its coin door, so that a visitor's keyboard or pad gives no credit
 * and does not open the operator menu. The cabinet keeps a CoinDoor in its saved state, and the
 * controls layer applies it to the devices.
 */
#pragma once

#include "cabinet/panel.h"

constexpr int COIN_CHUTES = 2;

typedef struct {
    Source source; /* SOURCE_NONE if this chute has not been learned */
    DeviceModel model;
} CoinChute;

/* A new cabinet's is all zero. */
typedef struct {
    /* Once either chute has been learned, no other input is a coin. */
    CoinChute chutes[COIN_CHUTES];
    /* These were attached when the cabinet first charged or had a PIN, or learned its chutes. */
    DeviceModel models[MAX_DEVICE_MODELS];
    int model_count;
    bool noted_on_coins; /* false while the models are only those noted for a PIN on free play */
} CoinDoor;

/* Everything that decides which devices may send coin, service and test. */
typedef struct {
    CoinDoor door;
    bool charging; /* free play is off */
    bool has_pin;
} CoinDoorRules;

/*
 * Notes the attached models when the cabinet first needs them. Call it every tick. It returns true
 * if `door` has changed and must be saved.
 */
[[nodiscard]] bool coin_door_note_models(CoinDoor *door, const AttachedDevices *attached,
                                         bool charging, bool has_pin);

/* Replaces all that is known with these chutes and the models that are attached now. */
void coin_door_learn(CoinDoor *door, const CoinChute chutes[COIN_CHUTES],
                     const AttachedDevices *attached);

bool coin_door_has_chutes(const CoinDoor *door);
bool coin_door_has_model(const CoinDoor *door, DeviceModel model);
bool coin_door_rules_equal(const CoinDoorRules *a, const CoinDoorRules *b);
