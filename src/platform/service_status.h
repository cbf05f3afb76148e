/* What the frame loop tells systemd: ready, alive, reloading, and a status line. */
#pragma once

#include "cabinet/cabinet.h"
#include "os/clock.h"

typedef struct {
    Micros started, next_due;
    ScreenId screen; /* as last reported */
    bool lit;
    /* From the kernel's time of a press or roll to the flip that first showed its tick. */
    Micros lag_total;
    int64_t lag_count;
} ServiceStatus;

/* Each of these does nothing when there is no systemd to tell. */

void service_status_ready(ServiceStatus *status, Micros now);
void service_status_reload(Micros now);
void service_status_stopping();

/* Once a frame. Feeds the watchdog each second, and whenever there is news. */
void service_status_frame(ServiceStatus *status, const Cabinet *cabinet, Micros now);
