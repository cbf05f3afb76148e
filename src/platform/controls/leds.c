#include "platform/controls/leds.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The meter is on this long and then off this long, since it manages ten counts a second. */
constexpr Micros METER_PHASE = 60 * MILLISECOND;
constexpr Micros RETRY_TIME = 2 * SECOND;
constexpr Micros CATCH_UP_TIME = 2 * SECOND;
constexpr int MAX_PULSES_OWED = 100000;

typedef struct {
    char name[SETTING_TEXT_BYTES];
    bool written; /* it is known to show `lit` */
    bool lit;
} Led;

typedef struct {
    Leds *leds;
    Led each[CABINET_LEDS];
    int pulses_owed;
    Micros phase_ends;
    Problem problem;
} Driver;

/* Returns 0, or an errno value. The kernel lowers a brightness to the LED's maximum. */
static int write_brightness(const char *folder, const char *name, bool lit)
{
    if (strchr(name, '/'))
        return ENOENT;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s/brightness", folder, name);
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = dprintf(fd, "%d\n", lit ? 0xffff : 0) < 0 ? errno : 0;
    close(fd);
    return error;
}

static void show(Driver *driver, Led *led, bool lit)
{
    if (!led->name[0] || (led->written && led->lit == lit))
        return;
    int error = write_brightness(driver->leds->folder, led->name, lit);
    led->written = !error;
    if (error)
        problem_set(&driver->problem, "cannot work the LED \"%s\" in %s: %s", led->name,
                    driver->leds->folder, strerror(error));
    else
        led->lit = lit;
}

static void turn_off(Driver *driver, Led *led)
{
    if (led->lit)
        show(driver, led, false);
}

static LedRequests take_requests(Driver *driver)
{
    Leds *leds = driver->leds;
    pthread_mutex_lock(&leds->lock);
    LedRequests wanted = leds->wanted;
    leds->wanted.pulses = 0;
    pthread_mutex_unlock(&leds->lock);

    for (int i = 0; i < CABINET_LEDS; i++)
        if (strcmp(driver->each[i].name, wanted.names[i]) != 0) {
            turn_off(driver, &driver->each[i]);
            driver->each[i] = (Led){};
            memcpy(driver->each[i].name, wanted.names[i], SETTING_TEXT_BYTES);
        }
    driver->pulses_owed = wanted.names[METER_LED][0]
                              ? min_int(driver->pulses_owed + wanted.pulses, MAX_PULSES_OWED)
                              : 0;
    return wanted;
}

/* A pulse that could not be sent stays owed. Returns when the meter next needs attention. */
static Micros work_meter(Driver *driver)
{
    Led *meter = &driver->each[METER_LED];
    if (clock_now() < driver->phase_ends)
        return driver->phase_ends;
    bool was_lit = meter->lit;
    show(driver, meter, !was_lit && driver->pulses_owed);
    if (meter->lit == was_lit)
        return NO_DEADLINE;
    driver->pulses_owed -= meter->lit;
    driver->phase_ends = clock_now() + METER_PHASE;
    return driver->phase_ends;
}

static Micros work(Driver *driver)
{
    LedRequests wanted = take_requests(driver);
    problem_clear(&driver->problem);
    for (int player = 0; player < MAX_PLAYERS; player++)
        show(driver, &driver->each[player], wanted.lamps[player]);
    Micros next = work_meter(driver);
    shared_problem_set(&driver->leds->problem, &driver->problem);
    return next;
}

static void run(void *argument)
{
    Driver driver = {.leds = argument};
    Thread *thread = &driver.leds->thread;
    while (!thread_is_stopping(thread)) {
        Micros next = work(&driver);
        if (next == NO_DEADLINE && problem_exists(&driver.problem))
            next = clock_now() + RETRY_TIME;
        thread_sleep(thread, -1, next);
    }
    Micros limit = clock_now() + CATCH_UP_TIME;
    for (Micros next; (next = work(&driver)) < limit;)
        clock_sleep_until(next);
    for (int i = 0; i < CABINET_LEDS; i++)
        turn_off(&driver, &driver.each[i]);
}

void leds_start(Leds *leds, const char *folder)
{
    leds->folder = folder;
    leds->problem = SHARED_PROBLEM_NONE;
    leds->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    thread_start(&leds->thread, "lamps", run, leds);
}

void leds_stop(Leds *leds)
{
    thread_stop(&leds->thread);
}

void leds_configure(Leds *leds, const Settings *settings)
{
    pthread_mutex_lock(&leds->lock);
    memcpy(leds->wanted.names, settings->leds.start, sizeof settings->leds.start);
    memcpy(leds->wanted.names[METER_LED], settings->leds.coin_meter, SETTING_TEXT_BYTES);
    pthread_mutex_unlock(&leds->lock);
    thread_wake(&leds->thread);
}

void leds_drive(Leds *leds, const Requests *requests)
{
    LedRequests *wanted = &leds->wanted;
    pthread_mutex_lock(&leds->lock);
    bool news = requests->meter_pulses ||
                memcmp(wanted->lamps, requests->start_lamps, sizeof wanted->lamps) != 0;
    memcpy(wanted->lamps, requests->start_lamps, sizeof wanted->lamps);
    wanted->pulses = min_int(wanted->pulses + requests->meter_pulses, MAX_PULSES_OWED);
    pthread_mutex_unlock(&leds->lock);
    if (news)
        thread_wake(&leds->thread);
}
