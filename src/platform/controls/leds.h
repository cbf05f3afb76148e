/* The start lamps and the coin meter, as LEDs of the kernel's, written on a thread of their own. */
#pragma once

#include "cabinet/requests.h"
#include "cabinet/settings.h"
#include "os/thread.h"
#include "platform/controls/shared_problem.h"

constexpr char LED_FOLDER[] = "/sys/class/leds";

constexpr int METER_LED = MAX_PLAYERS;
constexpr int CABINET_LEDS = METER_LED + 1;

typedef struct {
    char names[CABINET_LEDS][SETTING_TEXT_BYTES]; /* empty for none */
    bool lamps[MAX_PLAYERS];
    int pulses;
} LedRequests;

/* This starts zeroed. */
typedef struct {
    Thread thread;
    const char *folder;
    SharedProblem problem;

    pthread_mutex_t lock; /* guards `wanted` */
    LedRequests wanted;
} Leds;

void leds_start(Leds *leds, const char *folder);
/* Gives the meter up to two seconds to catch up, and leaves everything off. */
void leds_stop(Leds *leds);

void leds_configure(Leds *leds, const Settings *settings);
void leds_drive(Leds *leds, const Requests *requests);
