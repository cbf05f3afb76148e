/* When the display probes, waits and starts again, with stand-ins for the card and for udev. */
#include <errno.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "os/thread.h"
#include "platform/device_monitor.h"
#include "platform/display/display.h"
#include "platform/display/output.h"
#include "support/unit.h"

constexpr Micros FRAME = 20 * MILLISECOND;

static struct {
    bool attached, plugged, completes_flips, refuses_flips;
    int rotation;
    atomic_bool stuck; /* work waits for `release` */
    sem_t release;
    atomic_int tasks[OUTPUT_BLANK + 1];
    int events[2];
} card;

static Display *display;
static Settings settings;
static bool blank, away;
static Micros now;
static int flips;

void output_work(Output *output, OutputTask task, const OutputConfig *config)
{
    card.tasks[task]++;
    if (card.stuck)
        sem_wait(&card.release);
    OutputState *state = &output->state;
    if (task != OUTPUT_BLANK)
        state->lit = card.attached && !config->away;
    state->blank = state->lit && config->blank;
    if (state->lit) {
        state->mode = (drmModeModeInfo){.hdisplay = 720, .vdisplay = 240};
        state->aspect = (Size){4, 3};
        state->rotation = card.rotation;
        snprintf(state->connector, sizeof state->connector, "HDMI-A-1");
    }
    output->card.fd = card.events[0];
}

void output_close(Output *output)
{
}

void scanout_write(Scanout *scanout, Canvas canvas, const Viewport *viewport)
{
}

bool scanout_flip(Scanout *scanout, void *token)
{
    struct drm_event_vblank event = {{DRM_EVENT_FLIP_COMPLETE, sizeof event},
                                     .user_data = (uintptr_t)token,
                                     .tv_sec = 4000000000U,
                                     .tv_usec = 5,
                                     .sequence = 7};
    errno = EINVAL;
    if (!card.refuses_flips && card.completes_flips)
        assert_int_equal(write(card.events[1], &event, sizeof event), sizeof event);
    return !card.refuses_flips;
}

int device_monitor_open(DeviceMonitor *devices, const char *subsystem)
{
    return 0;
}

void device_monitor_close(DeviceMonitor *devices)
{
}

bool device_monitor_changed(DeviceMonitor *devices)
{
    bool changed = card.plugged;
    card.plugged = false;
    return changed;
}

static void *call_function(void *argument)
{
    Thread *thread = argument;
    thread->function(thread->argument);
    return nullptr;
}

/* These three replace os/thread.c, so that work takes exactly one frame unless it is stuck. */
void thread_start(Thread *thread, const char *name, ThreadFunction *function, void *argument)
{
    *thread = (Thread){.function = function, .argument = argument, .started = true};
    assert_int_equal(pthread_create(&thread->handle, nullptr, call_function, thread), 0);
}

bool thread_has_returned(const Thread *thread)
{
    return !card.stuck;
}

void thread_stop(Thread *thread)
{
    if (thread->started)
        pthread_join(thread->handle, nullptr);
    thread->started = false;
}

static DisplayFacts run_for(Micros time)
{
    for (Micros end = now + time; now < end; now += FRAME) {
        display_update(display, &settings, blank, away, now);
        Flip flip;
        if (display_status(display).can_show && display_flip(display, now) &&
            card.completes_flips) {
            assert_true(display_read_flip(display, &flip));
            assert_true(flip.at == 4000000000 * SECOND + 5 && flip.sequence == 7);
            flips++;
        }
    }
    DisplayFacts facts;
    display_facts(display, &settings, &facts);
    return facts;
}

static void plug(bool attached)
{
    card.attached = attached;
    card.plugged = true;
}

static int set_up(void **state)
{
    memset(&card, 0, sizeof card);
    card.attached = card.completes_flips = true;
    blank = away = false;
    flips = 0;
    settings_default(&settings);
    display = display_open();
    return sem_init(&card.release, 0, 0) || pipe(card.events) || !run_for(SECOND).lit;
}

static int tear_down(void **state)
{
    display_close(display);
    return close(card.events[0]) || close(card.events[1]);
}

static void a_lit_screen_is_probed_only_for_a_reason(void **state)
{
    run_for(60 * SECOND);
    assert_int_equal(card.tasks[OUTPUT_PROBE], 1);
    snprintf(settings.display.mode, sizeof settings.display.mode, "640x480");
    assert_true(run_for(SECOND).lit);
    assert_int_equal(card.tasks[OUTPUT_PROBE], 2);
    for (int i = 0; i < 500; i++) {
        plug(true);
        assert_true(run_for(FRAME).lit);
    }
    assert_in_range(card.tasks[OUTPUT_PROBE], 10, 23);
}

static void the_layout_holds_while_the_tv_is_off_and_it_returns_even_unannounced(void **state)
{
    plug(false);
    DisplayFacts dark = run_for(SECOND);
    assert_false(dark.lit);
    assert_int_equal(dark.shape.width * 3, dark.shape.height * 4);
    assert_string_equal(display_status(display).connector, "");
    card.attached = true;
    assert_true(run_for(2 * SECOND).lit);
    assert_string_equal(display_status(display).connector, "HDMI-A-1");
}

static void a_stuck_probe_holds_up_the_game_and_never_the_loop(void **state)
{
    card.stuck = true;
    plug(true);
    assert_true(run_for(5 * FRAME).lit);
    assert_false(run_for(30 * SECOND).lit);
    assert_false(display_status(display).can_show);
    assert_true(display_status(display).busy);
    assert_string_equal(display_status(display).connector, "HDMI-A-1");
    card.stuck = false;
    sem_post(&card.release);
    assert_true(run_for(FRAME).lit);
}

static void a_flip_that_never_completes_restarts_the_card(void **state)
{
    card.completes_flips = false;
    assert_false(run_for(SECOND).lit);
    assert_int_equal(card.tasks[OUTPUT_RESTART], 0);
    card.completes_flips = true;
    flips = 0;
    assert_true(run_for(2 * SECOND).lit);
    assert_int_equal(card.tasks[OUTPUT_RESTART], 1);
    assert_true(flips > 0);
}

static void a_few_refused_flips_are_borne_and_many_restart_the_card(void **state)
{
    for (int restarts = 0; restarts < 2; restarts++) {
        card.refuses_flips = true;
        run_for(restarts ? SECOND : 5 * FRAME);
        card.refuses_flips = false;
        assert_true(run_for(SECOND).lit);
        assert_int_equal(card.tasks[OUTPUT_RESTART], restarts);
    }
}

static void a_monitor_that_seems_unplugged_while_blank_is_still_woken(void **state)
{
    blank = true;
    run_for(SECOND);
    flips = 0;
    plug(false);
    assert_true(run_for(60 * SECOND).lit);
    assert_int_equal(flips, 0);
    assert_true(display_status(display).busy);
    blank = false;
    assert_true(run_for(2 * SECOND).lit);
    plug(true);
    assert_true(run_for(5 * SECOND).lit);
    assert_int_equal(flips, 7 * SECOND / FRAME - 2);
}

static void another_terminal_gets_the_card_and_keeps_it(void **state)
{
    away = true;
    assert_false(run_for(FRAME).lit);
    assert_false(display_status(display).given_up);
    plug(true);
    run_for(10 * SECOND);
    assert_true(display_status(display).given_up);
    assert_int_equal(card.tasks[OUTPUT_PROBE], 2);
    away = false;
    assert_true(run_for(2 * FRAME).lit);
}

static void settings_add_to_the_panel_turn_and_override_its_shape(void **state)
{
    card.rotation = 270;
    plug(true);
    assert_true(size_is_portrait(run_for(SECOND).shape));
    settings.display.rotation = 270;
    settings.display.aspect = ASPECT_SQUARE_PIXELS;
    assert_int_equal(display_viewport(display, &settings).rotation, 180);
    assert_int_equal(run_for(FRAME).shape.width, 720);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main()
{
    const struct CMUnitTest tests[] = {
        CASE(a_lit_screen_is_probed_only_for_a_reason),
        CASE(the_layout_holds_while_the_tv_is_off_and_it_returns_even_unannounced),
        CASE(a_stuck_probe_holds_up_the_game_and_never_the_loop),
        CASE(a_flip_that_never_completes_restarts_the_card),
        CASE(a_few_refused_flips_are_borne_and_many_restart_the_card),
        CASE(a_monitor_that_seems_unplugged_while_blank_is_still_woken),
        CASE(another_terminal_gets_the_card_and_keeps_it),
        CASE(settings_add_to_the_panel_turn_and_override_its_shape),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
