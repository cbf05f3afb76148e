/* Takes each tick's coins and service presses into the credits and the audits. */
#pragma once

#include "cabinet/requests.h"
#include "cabinet/saved.h"

typedef struct {
    bool refuses_coins;   /* they are only counted as refused */
    bool delays_coins;    /* they are counted, and wait to be exchanged for credits */
    bool refuses_service; /* the service button has another job */
} CoinIntake;

/* Returns true if anything was paid or given, and then asks for a sound and a save. */
[[nodiscard]] bool coin_intake_tick(CoinIntake intake, const Panel *panel, Saved *saved,
                                    Requests *requests);
