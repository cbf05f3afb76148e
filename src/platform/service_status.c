#include "platform/service_status.h"

#include <inttypes.h>
#include <systemd/sd-daemon.h>

void service_status_ready(ServiceStatus *status, Micros now)
{
    *status = (ServiceStatus){.started = now};
    sd_notify(0, "READY=1");
}

/* The cabinet never stops serving while the config is read, so it is ready again at once. */
void service_status_reload(Micros now)
{
    sd_notifyf(0, "RELOADING=1\nMONOTONIC_USEC=%" PRId64, now);
    sd_notify(0, "READY=1");
}

void service_status_stopping()
{
    sd_notify(0, "STOPPING=1\nSTATUS=stopped");
}

static const char *describe(const DisplayFacts *display)
{
    if (display->lit)
        return display->mode;
    return problem_exists(&display->problem) ? display->problem.text : "waiting for the screen";
}

void service_status_frame(ServiceStatus *status, const Cabinet *cabinet, Micros now)
{
    const DisplayFacts *display = &cabinet->facts.display;
    if (now < status->next_due && cabinet->screen == status->screen && display->lit == status->lit)
        return;
    status->next_due = now + SECOND;
    status->screen = cabinet->screen;
    status->lit = display->lit;
    const Problem *store = &cabinet->facts.store_problem;
    double lag = status->lag_count ? (double)status->lag_total / (double)status->lag_count : 0;
    sd_notifyf(0,
               "WATCHDOG=1\nSTATUS=%s; %s; tick=%" PRIu64 " seconds=%.3f frame_ms=%.2f"
               " missed=%" PRIu32 " inputs=%" PRId64 " lag_ms=%.2f first_picture=%.3f%s%s",
               cabinet_summary(cabinet).screen, describe(display), cabinet->tick,
               (double)(now - status->started) / SECOND, (double)display->frame_us / MILLISECOND,
               display->missed_frames, status->lag_count, lag / MILLISECOND,
               (double)status->first_flip / SECOND, problem_exists(store) ? "; " : "", store->text);
}
