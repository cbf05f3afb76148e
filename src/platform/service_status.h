/* Tells systemd that the cabinet is ready, alive or reloading, and gives it a status line. */
#pragma once

#include "cabinet/cabinet.h"
#include "os/clock.h"

typedef struct {
    Micros started, next_due;
    ScreenId screen; /* as last reported */
    bool lit;
    Micros first_flip; /* 0 until there has been a picture */
    /* Lag runs from the kernel's time of a press or roll to the flip that first shows it. */
    Micros lag_total;
    int64_t lag_count;
} ServiceStatus;

/* Each of these does nothing when there is no systemd to tell. */

void service_status_ready(ServiceStatus *status, Micros now);
void service_status_reload(Micros now);
void service_status_stopping();

/* Call once a frame. It feeds the watchdog each second, and whenever the status changes. */
void service_status_frame(ServiceStatus *status, const Cabinet *cabinet, Micros now);
