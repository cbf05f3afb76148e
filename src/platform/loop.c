#include "platform/loop.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "platform/service_status.h"

constexpr int FRAME_COST_SMOOTHING = 16;

typedef struct {
    Machine *machine;
    Cabinet *cabinet;
    Pacer pacer;
    ServiceStatus status;
    bool grabbed;
    Micros frame_event, flip_event; /* the earliest input in this frame, and in the queued flip */
    bool stopping;
    PowerRequest power;
} Loop;

int loop_catch_signals(Problem *problem)
{
    /* SIGTTOU would stop a background job as it tidied the console. */
    const int caught[] = {
        SIGTERM, SIGINT, SIGHUP, SIGPIPE, SIGTTOU, CONSOLE_LEAVE_SIGNAL, CONSOLE_RETURN_SIGNAL};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(caught); i++)
        sigaddset(&set, caught[i]);
    sigprocmask(SIG_BLOCK, &set, nullptr);
    int signals = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
    if (signals < 0)
        problem_set(problem, "cannot catch signals: %s", strerror(errno));
    return signals;
}

static void take_signal(Loop *loop)
{
    struct signalfd_siginfo info;
    if (read(loop->machine->signals, &info, sizeof info) != sizeof info)
        return;
    int signal = (int)info.ssi_signo;
    if (signal == SIGTERM || signal == SIGINT) {
        loop->stopping = true;
    } else if (signal == SIGHUP) {
        runner_reload(loop->machine->runner);
        service_status_reload(clock_now());
    } else if (signal == CONSOLE_LEAVE_SIGNAL || signal == CONSOLE_RETURN_SIGNAL) {
        console_signal(&loop->machine->console, signal);
    }
}

static void take_flip(Loop *loop)
{
    Flip flip;
    if (!display_read_flip(loop->machine->display, &flip))
        return;
    pacer_flipped(&loop->pacer, flip);
    if (loop->flip_event) {
        loop->status.lag_total += flip.at - loop->flip_event;
        loop->status.lag_count++;
    }
}

/* Looks for a flip and for signals even when the deadline has already passed. */
static void sleep_until_frame(Loop *loop)
{
    for (int ready = 1; ready && !loop->stopping;) {
        struct pollfd watched[] = {
            {.fd = display_flip_descriptor(loop->machine->display), .events = POLLIN},
            {.fd = loop->machine->signals, .events = POLLIN},
        };
        struct timespec timeout = clock_time_until(pacer_deadline(&loop->pacer));
        ready = ppoll(watched, COUNT_OF(watched), &timeout, nullptr);
        if (watched[0].revents)
            take_flip(loop);
        if (watched[1].revents)
            take_signal(loop);
    }
}

/* Whoever else has the screen needs the keyboard too. But the service never lets a coin go by. */
static void share_controls(Loop *loop)
{
    Machine *machine = loop->machine;
    bool grab = machine->console.state == CONSOLE_OURS &&
                (machine->under_service || !display_is_held_by_another(machine->display));
    if (grab != loop->grabbed)
        controls_grab(machine->controls, grab);
    loop->grabbed = grab;
}

static void update_devices(Loop *loop, Micros now)
{
    Machine *machine = loop->machine;
    const Settings *settings = cabinet_settings(loop->cabinet);
    display_update(machine->display, settings, loop->cabinet->requests.blank,
                   machine->console.state != CONSOLE_OURS, now);
    if (display_is_given_up(machine->display))
        console_leave(&machine->console);
    share_controls(loop);
    audio_configure(machine->audio, settings->audio.card,
                    (AudioScreen){display_connector(machine->display),
                                  display_signal_starts(machine->display),
                                  display_is_busy(machine->display)});
    loop->pacer.delays = settings->display.frame_delay;

    Facts *facts = &loop->cabinet->facts;
    display_facts(machine->display, settings, &facts->display);
    facts->display.missed_frames = loop->pacer.missed_frames;
    controls_facts(machine->controls, &facts->controls);
    audio_facts(machine->audio, &facts->sound);
}

static Point touch_on_canvas(const Loop *loop, Point touch)
{
    Viewport viewport = display_viewport(loop->machine->display, cabinet_settings(loop->cabinet));
    Point pixel = {touch.x * viewport.pixels.width / TOUCH_RANGE,
                   touch.y * viewport.pixels.height / TOUCH_RANGE};
    return viewport_to_canvas(&viewport, cabinet_canvas_size(loop->cabinet), pixel);
}

static void obey_shell_keys(Loop *loop, ControlsReading *reading)
{
    loop->stopping |= reading->escape;
    if (!reading->console)
        return;
    console_switch_to(&loop->machine->console, reading->console);
    /* F2 is also the test switch. */
    reading->panel.held[CONTROL_TEST] = false;
    reading->panel.presses[CONTROL_TEST] = 0;
}

static void tick(Loop *loop)
{
    Machine *machine = loop->machine;
    ControlsReading reading;
    controls_read(machine->controls, &reading);
    if (!machine->under_service)
        obey_shell_keys(loop, &reading);
    reading.panel.pointer.at = touch_on_canvas(loop, reading.panel.pointer.at);
    if (!loop->frame_event)
        loop->frame_event = reading.first_event;

    const Requests *requests = runner_tick(machine->runner, &reading.panel);
    audio_play(machine->audio, &requests->cues, &requests->mix);
    if (requests->settings_changed)
        controls_configure(machine->controls, cabinet_settings(loop->cabinet));
    controls_drive_leds(machine->controls, requests);
    loop->power = reading.power_button ? POWER_OFF : requests->power;
    loop->stopping |= loop->power != POWER_STAY_ON;
}

static void show(Loop *loop)
{
    static Picture picture;
    Display *display = loop->machine->display;
    Viewport viewport = display_viewport(display, cabinet_settings(loop->cabinet));
    Canvas canvas = cabinet_draw(loop->cabinet, &picture);
    if (!display_show(display, canvas, &viewport, clock_now()))
        return;
    Micros now = clock_now();
    pacer_queued(&loop->pacer, now);
    loop->flip_event = loop->frame_event;
    int *frame_us = &loop->cabinet->facts.display.frame_us;
    Micros cost = now - loop->pacer.began;
    *frame_us += ((int)min_micros(cost, SECOND) - *frame_us) / FRAME_COST_SMOOTHING;
}

static void run_frame(Loop *loop)
{
    Display *display = loop->machine->display;
    Micros now = clock_now();
    int ticks = pacer_begin(&loop->pacer, now);
    update_devices(loop, now);
    for (int i = 0; i < ticks && !loop->stopping; i++)
        tick(loop);
    if (!display_can_show(display) && display_flip_descriptor(display) < 0)
        pacer_forget_screen(&loop->pacer);
    else if (ticks && display_can_show(display))
        show(loop);
    loop->frame_event = 0;
    service_status_frame(&loop->status, loop->cabinet, now);
}

PowerRequest loop_run(Machine *machine)
{
    Loop loop = {.machine = machine, .cabinet = runner_cabinet(machine->runner), .grabbed = true};
    pacer_start(&loop.pacer, clock_now());
    service_status_ready(&loop.status, clock_now());
    while (!loop.stopping) {
        run_frame(&loop);
        sleep_until_frame(&loop);
    }
    service_status_stopping();
    return loop.power;
}

void loop_take_last_coins(Machine *machine)
{
    ControlsReading reading;
    controls_read(machine->controls, &reading);
    reading.panel.pointer = (Pointer){};
    controls_drive_leds(machine->controls, runner_tick(machine->runner, &reading.panel));
}
