/* Everything that outlives a power cut. */
#pragma once

#include "cabinet/coin_door.h"
#include "cabinet/contests.h"
#include "cabinet/credits.h"
#include "cabinet/preferences.h"
#include "cabinet/takings.h"

constexpr int PIN_LENGTH = 4;
constexpr int MAX_WRONG_GUESSES = 99;

/* Who may open the operator menu without the test switch. */
typedef struct {
    char pin[PIN_LENGTH + 1]; /* digits; empty for none */
    int wrong_guesses;        /* in a row; saved so that the plug does not reset them */
    bool test_switch_used;
    bool pin_was_cleared; /* by operator.clear_pin, and the menu has not been opened since */
} Lock;

typedef struct {
    Credits credits;
    Audits audits;
    Takings takings;
    Scores scores;
    Contests contests;
    Preferences preferences;
    Lock lock;
    CoinDoor coin_door;
    bool running; /* still set at start-up after a power cut or a crash */
} Saved;

/* Gives it the state of a new cabinet. */
void saved_init(Saved *saved);

static inline CoinDoorRules saved_coin_door_rules(const Saved *saved)
{
    return (CoinDoorRules){.door = saved->coin_door,
                           .charging = !saved->preferences.effective.coins.free_play,
                           .has_pin = saved->lock.pin[0] != '\0'};
}

/* Covers the credits, audits, scores and contests, and the settings that decide play. */
Hash saved_hash(const Saved *saved, Hash hash);
