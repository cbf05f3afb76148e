/* The operator menu and the ways into it, as the rest of the cabinet sees them. */
#pragma once

#include "cabinet/operator/door.h"
#include "cabinet/operator/holds.h"
#include "cabinet/operator/menu.h"
#include "cabinet/operator/pages/pin.h"
#include "cabinet/operator/pages/proposal.h"
#include "cabinet/operator/rebind.h"
#include "cabinet/operator/steering.h"

typedef struct {
    char text[SETTING_TEXT_BYTES];
    bool lower_case;
} Draft;

typedef struct {
    Point rolled[MAX_PLAYERS]; /* counts, since the page opened */
    Source last_source;
} SwitchTest;

/* Starts zeroed. */
typedef struct {
    Holds holds;
    Door door;
    Steering steering;
    Menu menu;

    /* What pages keep while they are open. */
    PinEntry pin;
    Proposal proposal;
    Rebind rebind;
    bool rebind_by_switches; /* it was opened with test and service, so those two work */
    Draft draft;
    SwitchTest switch_test;
    int card_test_ticks; /* left of the chimes that try a sound card */
} Operator;

/* Runs before the screen's own tick, on every screen. Opens the PIN screen or the menu. */
void operator_watch_door(Cabinet *cabinet);

/* Whether holding two buttons would open the menu now with no PIN. The title says so. */
bool operator_door_is_open(const Cabinet *cabinet);

typedef struct {
    char text[32];
} PageName;

/* The page in view, for `simulate` reports: "attract-mode", say, or "none" on a player's screen. */
PageName operator_page_name(const Cabinet *cabinet);
