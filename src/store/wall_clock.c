#include "store/wall_clock.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cabinet/calendar.h"
#include "os/file.h"
#include "os/log.h"
#include "os/root_helper.h"

constexpr Micros LOOK_GAP = 10 * SECOND;
constexpr int64_t START_OF_2026 = 1'767'225'600;

typedef struct {
    const char *system_zone; /* as $TZ has it */
    char zone[SETTING_TEXT_BYTES];
    bool set;
    int64_t wanted;
    bool known;
    int64_t offset;
    bool zone_was_bad;
} ClockJob;

/* A clock chip with a flat battery starts again from 1970 or 2000. A PC's may hold local time. */
bool wall_clock_chip_agrees(const char *path, int64_t now)
{
    int64_t chip;
    return file_read_number(path, &chip) && chip >= START_OF_2026 &&
           llabs(chip - now) < SECONDS_PER_DAY;
}

/* A Pi with no clock chip boots with a plausible time, but it is only that of its last shutdown. */
static bool is_trustworthy(int64_t now)
{
    return access("/run/systemd/timesync/synchronized", F_OK) == 0 ||
           access("/run/sandcade-clock-set", F_OK) == 0 ||
           wall_clock_chip_agrees("/sys/class/rtc/rtc0/since_epoch", now);
}

/* The C library would take a zone that it does not have for UTC, without a word. */
static bool use_zone(ClockJob *job)
{
    char path[32 + SETTING_TEXT_BYTES];
    snprintf(path, sizeof path, "/usr/share/zoneinfo/%s", job->zone);
    Bytes rules = {};
    bool exists =
        !job->zone[0] || (file_read(AT_FDCWD, path, 1, &rules, &(Problem){}) == FILE_READ &&
                          strncmp(rules.data, "TZif", 4) == 0);
    free(rules.data);
    if (!exists && !job->zone_was_bad)
        log_line("clock: there is no time zone %s, so the time is unknown", job->zone);
    job->zone_was_bad = !exists;
    setenv("TZ", job->zone[0] ? job->zone : job->system_zone, true);
    tzset();
    return exists;
}

static void set_system_clock(time_t local_seconds)
{
    struct tm local;
    gmtime_r(&local_seconds, &local);
    local.tm_isdst = -1;
    ShortText request = short_text("set-clock %" PRId64, (int64_t)mktime(&local));
    Problem problem;
    if (!root_helper_ask(request.text, &problem))
        log_line("clock: cannot set it: %s", problem.text);
}

static void look(void *data)
{
    ClockJob *job = data;
    job->known = use_zone(job);
    if (job->set)
        set_system_clock((time_t)job->wanted);
    time_t now = time(nullptr);
    struct tm local = {};
    job->known &= localtime_r(&now, &local) && is_trustworthy(now);
    job->offset = local.tm_gmtoff;
}

void wall_clock_open(WallClock *clock)
{
    /* Once the variable exists, setenv() only swaps one pointer and frees nothing. */
    setenv("TZ", ":/etc/localtime", false);
    job_open(&clock->job, "clock", JOB_ON_THREAD, look, sizeof(ClockJob));
    ((ClockJob *)clock->job.data)->system_zone = getenv("TZ");
}

void wall_clock_close(WallClock *clock)
{
    job_close(&clock->job);
}

void wall_clock_tick(WallClock *clock, Cabinet *cabinet)
{
    ClockJob *job = clock->job.data;
    if (cabinet->requests.set_clock) {
        clock->set_is_due = true;
        clock->wanted = cabinet->requests.clock_local_seconds;
    }
    if (job_collect(&clock->job, 0)) {
        clock->known = job->known;
        clock->offset = job->offset;
    }
    const char *zone = cabinet_settings(cabinet)->clock.zone;
    if (!clock->job.running &&
        (clock->set_is_due || strcmp(zone, job->zone) != 0 || clock_now() >= clock->next_look)) {
        memcpy(job->zone, zone, sizeof job->zone);
        job->set = clock->set_is_due;
        job->wanted = clock->wanted;
        clock->set_is_due = false;
        clock->next_look = clock_now() + LOOK_GAP;
        job_start(&clock->job);
    }
    cabinet->facts.clock =
        (ClockFacts){clock->known, clock->known ? time(nullptr) + clock->offset : 0};
}
