/* What each input of one device does, and the layouts that need no set-up. */
#pragma once

#include "platform/controls/profile.h"

/* A bit for each Control, and then one for each way that each player's ball rolls. */
typedef uint32_t Actions;

typedef enum { ROLL_LEFT, ROLL_RIGHT, ROLL_UP, ROLL_DOWN, ROLL_WAYS } RollWay;

#define CONTROL_ACTION(control) ((Actions)1 << (control))
#define ROLL_ACTION(player, way) CONTROL_ACTION(CONTROL_COUNT + ROLL_WAYS * (player) + (int)(way))
constexpr Actions COIN_ACTIONS = CONTROL_ACTION(CONTROL_COIN1) | CONTROL_ACTION(CONTROL_COIN2);
constexpr Actions CREDIT_ACTIONS = COIN_ACTIONS | CONTROL_ACTION(CONTROL_SERVICE);

typedef struct {
    Actions of[INPUT_COUNT];
} Keymap;

constexpr int NO_PLAYER = -1;

/* The players to whom a device's stick and ball belong. */
typedef struct {
    int stick, ball;
} Players;

void keymap_lay_out(Keymap *keymap, const Profile *profile, Players players);
