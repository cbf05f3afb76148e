#include "platform/report.h"

#include <inttypes.h>
#include <systemd/sd-daemon.h>

void report_ready(Report *report, Micros now)
{
    *report = (Report){.started = now};
    sd_notify(0, "READY=1");
}

/* The cabinet never stops serving while the config is read, so it is ready again at once. */
void report_reload(Micros now)
{
    sd_notifyf(0, "RELOADING=1\nMONOTONIC_USEC=%" PRId64, now);
    sd_notify(0, "READY=1");
}

void report_stopping()
{
    sd_notify(0, "STOPPING=1\nSTATUS=stopped");
}

static const char *describe(const DisplayFacts *display)
{
    if (display->lit)
        return display->mode;
    return problem_exists(&display->problem) ? display->problem.text : "waiting for the screen";
}

void report_frame(Report *report, const Cabinet *cabinet, Micros now)
{
    const DisplayFacts *display = &cabinet->facts.display;
    if (now < report->next_due && cabinet->screen == report->screen && display->lit == report->lit)
        return;
    report->next_due = now + SECOND;
    report->screen = cabinet->screen;
    report->lit = display->lit;
    double lag = report->lag_count ? (double)report->lag_total / (double)report->lag_count : 0;
    sd_notifyf(0,
               "WATCHDOG=1\nSTATUS=%s; %s; tick=%" PRIu64 " seconds=%.3f frame_ms=%.2f"
               " missed=%" PRIu32 " inputs=%" PRId64 " lag_ms=%.2f",
               cabinet_summary(cabinet).screen, describe(display), cabinet->tick,
               (double)(now - report->started) / SECOND, (double)display->frame_us / MILLISECOND,
               display->missed_frames, report->lag_count, lag / MILLISECOND);
}
