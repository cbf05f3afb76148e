#include "platform/controls/leds.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* On for this long, and then off: a mechanical meter manages ten counts a second. */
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

static void put_out(Driver *driver, Led *led)
{
    if (led->lit)
        show(driver, led, false);
}

static LedOrders take_orders(Driver *driver)
{
    Leds *leds = driver->leds;
    pthread_mutex_lock(&leds->lock);
    LedOrders orders = leds->orders;
    leds->orders.pulses = 0;
    pthread_mutex_unlock(&leds->lock);

    for (int i = 0; i < CABINET_LEDS; i++)
        if (strcmp(driver->each[i].name, orders.names[i]) != 0) {
            put_out(driver, &driver->each[i]);
            driver->each[i] = (Led){};
            memcpy(driver->each[i].name, orders.names[i], SETTING_TEXT_BYTES);
        }
    driver->pulses_owed = orders.names[METER_LED][0]
                              ? min_int(driver->pulses_owed + orders.pulses, MAX_PULSES_OWED)
                              : 0;
    return orders;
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
    LedOrders orders = take_orders(driver);
    problem_clear(&driver->problem);
    for (int player = 0; player < MAX_PLAYERS; player++)
        show(driver, &driver->each[player], orders.lamps[player]);
    Micros next = work_meter(driver);
    trouble_set(&driver->leds->trouble, &driver->problem);
    return next;
}

static void *run(void *argument)
{
    Driver driver = {.leds = argument};
    Sleeper *sleeper = &driver.leds->sleeper;
    while (!sleeper->stopping) {
        Micros next = work(&driver);
        if (next == NO_DEADLINE && problem_exists(&driver.problem))
            next = clock_now() + RETRY_TIME;
        sleeper_wait(sleeper, -1, next);
    }
    Micros limit = clock_now() + CATCH_UP_TIME;
    for (Micros next; (next = work(&driver)) < limit;)
        sleeper_wait(sleeper, -1, next);
    for (int i = 0; i < CABINET_LEDS; i++)
        put_out(&driver, &driver.each[i]);
    return nullptr;
}

bool leds_start(Leds *leds, const char *folder, Problem *problem)
{
    leds->folder = folder;
    leds->trouble = NO_TROUBLE;
    leds->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    return sleeper_start(&leds->sleeper, "lamps", run, leds, problem);
}

void leds_stop(Leds *leds)
{
    sleeper_stop(&leds->sleeper);
}

void leds_configure(Leds *leds, const Settings *settings)
{
    pthread_mutex_lock(&leds->lock);
    memcpy(leds->orders.names, settings->leds.start, sizeof settings->leds.start);
    memcpy(leds->orders.names[METER_LED], settings->leds.coin_meter, SETTING_TEXT_BYTES);
    pthread_mutex_unlock(&leds->lock);
    sleeper_wake(&leds->sleeper);
}

void leds_drive(Leds *leds, const Requests *requests)
{
    LedOrders *orders = &leds->orders;
    pthread_mutex_lock(&leds->lock);
    bool news = requests->meter_pulses ||
                memcmp(orders->lamps, requests->start_lamps, sizeof orders->lamps) != 0;
    memcpy(orders->lamps, requests->start_lamps, sizeof orders->lamps);
    orders->pulses = min_int(orders->pulses + requests->meter_pulses, MAX_PULSES_OWED);
    pthread_mutex_unlock(&leds->lock);
    if (news)
        sleeper_wake(&leds->sleeper);
}
