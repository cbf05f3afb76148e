/* What each input of one device does, and the layouts that need no set-up. */
#pragma once

#include "platform/controls/profile.h"

/*
 * What an input does. There is a bit for each Control, then one for each way that each player's
 * ball rolls, and then one for the refusal of each of the coin door's controls.
 */
typedef uint32_t Actions;

typedef enum { ROLL_LEFT, ROLL_RIGHT, ROLL_UP, ROLL_DOWN, ROLL_WAYS } RollWay;

#define CONTROL_ACTION(control) ((Actions)1 << (control))
#define ROLL_ACTION(player, way) CONTROL_ACTION(CONTROL_COUNT + ROLL_WAYS * (player) + (int)(way))
constexpr Actions COIN_ACTIONS = CONTROL_ACTION(CONTROL_COIN1) | CONTROL_ACTION(CONTROL_COIN2);
constexpr Actions CREDIT_ACTIONS = COIN_ACTIONS | CONTROL_ACTION(CONTROL_SERVICE);
constexpr Actions DOOR_ACTIONS = CREDIT_ACTIONS | CONTROL_ACTION(CONTROL_TEST);
constexpr Actions START_ACTIONS =
    CONTROL_ACTION(CONTROL_P1_START) | CONTROL_ACTION(CONTROL_P2_START);

constexpr int FIRST_REFUSAL = CONTROL_COUNT + MAX_PLAYERS * ROLL_WAYS;
constexpr int ACTION_COUNT = FIRST_REFUSAL + DOOR_CONTROL_COUNT;
#define REFUSED(door_actions) ((door_actions) << FIRST_REFUSAL)
#define REFUSED_OR_NOT(door_actions) ((door_actions) | REFUSED(door_actions))

typedef struct {
    Actions of[INPUT_COUNT];
    Actions bound[INPUT_COUNT]; /* those of them that a binding gave */
} Keymap;

constexpr int NO_PLAYER = -1;

/* The players to whom a device's stick and ball belong. */
typedef struct {
    int stick, ball;
} Players;

void keymap_lay_out(Keymap *keymap, const Profile *profile, Players players);
/* True if a key, or either direction of an axis, is a coin. `code` must be in range for `type`. */
bool keymap_is_coin(const Keymap *keymap, int type, int code);
/* Returns everything that any of its inputs does. */
Actions keymap_all_actions(const Keymap *keymap);
