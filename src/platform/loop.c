#include "platform/loop.h"

#include <err.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "cabinet/prediction.h"
#include "platform/realtime.h"
#include "platform/service_status.h"

constexpr Micros LAUNCHER_PATIENCE = 5 * SECOND;

typedef struct {
    Machine *machine;
    Cabinet *cabinet;
    Pacer pacer;
    ServiceStatus status;
    bool grabbed;
    Micros screen_last_free; /* when no other program was last seen to hold it */
    Realtime realtime;
    Micros unshown_event, flip_event; /* the earliest input not yet drawn, and in the queued flip */
    bool stopping;
    PowerRequest power;
} Loop;

/* The picture and the prediction are too large for the stack. */
static Picture picture;
static Prediction prediction;

int loop_catch_signals()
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
        err(EXIT_FAILURE, "cannot catch signals");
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
    if (!loop->status.first_flip)
        loop->status.first_flip = flip.at;
    if (loop->flip_event) {
        loop->status.lag_total += flip.at - loop->flip_event;
        loop->status.lag_count++;
    }
}

/* Draws a cabinet into the hidden buffer. `start` is when its ticks began. */
static PassCost draw_and_write(Loop *loop, const Cabinet *cabinet, Micros start)
{
    Display *display = loop->machine->display;
    Viewport viewport = display_viewport(display, cabinet_settings(cabinet));
    Canvas canvas = cabinet_draw(cabinet, &picture);
    Micros drawn = clock_now();
    display_write(display, canvas, &viewport);
    return (PassCost){drawn - start, clock_now() - drawn};
}

/* Writes the picture that the next frame will have if the controls stay as they are. */
static void run_early_pass(Loop *loop)
{
    Micros start = clock_now();
    int ticks = pacer_early_ticks(&loop->pacer, start);
    if (!ticks || !display_status(loop->machine->display).can_show ||
        !prediction_run(&prediction, loop->cabinet, ticks))
        return;
    PassCost cost = draw_and_write(loop, &prediction.cabinet, start);
    pacer_early_pass_done(&loop->pacer, cost, clock_now());
}

/* Looks for a flip and for signals even when the deadline has already passed. */
static void sleep_until_frame(Loop *loop)
{
    for (int ready = 1; ready && !loop->stopping;) {
        run_early_pass(loop);
        struct pollfd watched[] = {
            {.fd = display_status(loop->machine->display).flip_fd, .events = POLLIN},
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

/* A program that has the screen gets the controls too, unless we are the service and take coins. */
static void share_controls(Loop *loop, DisplayStatus screen)
{
    Machine *machine = loop->machine;
    bool grab = machine->console.state == CONSOLE_OURS &&
                (machine->under_service || !screen.held_by_another);
    if (grab != loop->grabbed)
        controls_grab(machine->controls, grab);
    loop->grabbed = grab;
}

/* A front end that keeps the screen while it waits for us would leave its player stuck. */
static void give_up_if_screen_is_kept(Loop *loop, DisplayStatus screen, Micros now)
{
    Machine *machine = loop->machine;
    if (!screen.held_by_another || machine->console.state != CONSOLE_OURS)
        loop->screen_last_free = now;
    if (!loop->cabinet->facts.launcher || now - loop->screen_last_free < LAUNCHER_PATIENCE)
        return;
    problem_set(&machine->failure, "the front end, or a desktop, still holds the screen; start "
                                   "Sandcade from a front end that runs on the console");
    loop->stopping = true;
}

static void update_devices(Loop *loop, Micros now)
{
    Machine *machine = loop->machine;
    const Settings *settings = cabinet_settings(loop->cabinet);
    display_update(machine->display, settings, loop->cabinet->requests.blank,
                   machine->console.state != CONSOLE_OURS, now);
    DisplayStatus screen = display_status(machine->display);
    if (screen.given_up)
        console_leave(&machine->console);
    share_controls(loop, screen);
    give_up_if_screen_is_kept(loop, screen, now);
    audio_configure(machine->audio, settings->audio.card,
                    (AudioScreen){screen.connector, screen.signal_starts, screen.busy});
    loop->pacer.delays = settings->display.frame_delay;

    Facts *facts = &loop->cabinet->facts;
    display_facts(machine->display, settings, &facts->display);
    facts->display.frame_us = (int)(loop->pacer.usual.draw + loop->pacer.usual.write);
    facts->display.missed_frames = loop->pacer.missed_frames;
    controls_facts(machine->controls, &facts->controls);
    audio_facts(machine->audio, &facts->sound);
}

static void obey_shell_keys(Loop *loop, ControlsReading *reading)
{
    if (reading->select_and_start && loop->cabinet->facts.launcher) {
        loop->stopping = true;
        /* That press of Start must not also begin a game. */
        reading->panel.presses[CONTROL_P1_START] = reading->panel.presses[CONTROL_P2_START] = 0;
    }
    loop->stopping |= reading->escape;
    if (!reading->console)
        return;
    console_switch_to(&loop->machine->console, reading->console);
    /* F2 is also the test switch. */
    reading->panel.held[CONTROL_TEST] = false;
    reading->panel.presses[CONTROL_TEST] = reading->panel.refused[CONTROL_TEST] = 0;
}

static ControlsReading read_controls(Loop *loop)
{
    ControlsReading reading;
    controls_read(loop->machine->controls, &reading);
    if (!loop->machine->under_service)
        obey_shell_keys(loop, &reading);
    Point *touch = &reading.panel.pointer.at;
    *touch = touch_on_canvas(&loop->cabinet->facts.display.viewport,
                             cabinet_canvas_size(loop->cabinet), *touch);
    if (!loop->unshown_event)
        loop->unshown_event = reading.first_event;
    return reading;
}

static void tick(Loop *loop, const ControlsReading *reading)
{
    Machine *machine = loop->machine;
    const Requests *requests = runner_tick(machine->runner, &reading->panel);
    audio_play(machine->audio, &requests->cues, &requests->mix);
    if (requests->settings_changed)
        controls_configure(machine->controls, cabinet_settings(loop->cabinet));
    CoinDoorRules coin_door = saved_coin_door_rules(&loop->cabinet->saved);
    controls_set_coin_door(machine->controls, &coin_door);
    controls_drive_leds(machine->controls, requests);
    loop->power = reading->power_button ? POWER_OFF : requests->power;
    loop->stopping |= loop->power != POWER_STAY_ON || requests->quit;
}

/* The first tick takes `reading`, and any more read the controls afresh. */
static void run_ticks(Loop *loop, ControlsReading reading, int ticks)
{
    tick(loop, &reading);
    for (int i = 1; i < ticks && !loop->stopping; i++) {
        reading = read_controls(loop);
        tick(loop, &reading);
    }
}

/* `is_current` is false if the picture lacks the input that has just been read. */
static void queue_flip(Loop *loop, PassCost drawn, bool is_current)
{
    if (!display_flip(loop->machine->display, clock_now()))
        return;
    pacer_queued(&loop->pacer, drawn, clock_now());
    loop->flip_event = is_current ? loop->unshown_event : 0;
    if (is_current)
        loop->unshown_event = 0;
}

static void run_late_pass(Loop *loop, int ticks)
{
    Pacer *pacer = &loop->pacer;
    bool can_show = display_status(loop->machine->display).can_show;
    ControlsReading reading = read_controls(loop);
    bool has_picture = can_show && pacer->two_passes;
    bool is_current = has_picture && prediction_came_true(&prediction, &reading.panel, ticks);
    /* Showing the input a frame late is better than showing the last frame twice. */
    bool keeps_picture = is_current || (has_picture && !pacer_can_redraw(pacer, clock_now()));
    if (keeps_picture)
        queue_flip(loop, (PassCost){}, is_current);
    run_ticks(loop, reading, ticks);
    if (!can_show)
        loop->unshown_event = 0;
    else if (!keeps_picture)
        queue_flip(loop, draw_and_write(loop, loop->cabinet, pacer->began), true);
}

static void run_frame(Loop *loop)
{
    Micros now = clock_now();
    int ticks = pacer_begin(&loop->pacer, now);
    update_devices(loop, now);
    if (ticks)
        run_late_pass(loop, ticks);
    DisplayStatus screen = display_status(loop->machine->display);
    if (!screen.can_show && screen.flip_fd < 0)
        pacer_forget_screen(&loop->pacer);
    service_status_frame(&loop->status, loop->cabinet, now);
    realtime_update(&loop->realtime, now);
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
