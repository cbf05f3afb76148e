/* A seeded stream of everything that people do to a cabinet, and what must hold throughout. */
#pragma once

#include "support/rig.h"

typedef struct {
    Rng rng;
    bool has_test_switch;
    int mood, mood_ticks;
    Count pulses[2]; /* that it has put in each chute */
} Monkey;

/* Works the rig for one tick. */
void monkey_tick(Monkey *monkey, Rig *rig);

/* Every credit ever granted is on the meter, or was spent or cleared. */
bool ledger_balances(const Saved *saved);
