/* The start lamps and the coin meter, as LEDs of the kernel's, written on a thread of their own. */
#pragma once

#include "cabinet/requests.h"
#include "cabinet/settings.h"
#include "os/sleeper.h"
#include "platform/controls/trouble.h"

#define LED_FOLDER "/sys/class/leds"

enum { METER_LED = MAX_PLAYERS, CABINET_LEDS };

typedef struct {
    char names[CABINET_LEDS][SETTING_TEXT_BYTES]; /* empty for none */
    bool lamps[MAX_PLAYERS];
    int pulses;
} LedOrders;

/* Starts zeroed. */
typedef struct {
    Sleeper sleeper;
    const char *folder;
    Trouble trouble;

    pthread_mutex_t lock; /* guards the orders */
    LedOrders orders;
} Leds;

[[nodiscard]] bool leds_start(Leds *leds, const char *folder, Problem *problem);
/* Gives the meter up to two seconds to catch up, and leaves everything off. */
void leds_stop(Leds *leds);

void leds_configure(Leds *leds, const Settings *settings);
void leds_drive(Leds *leds, const Requests *requests);
