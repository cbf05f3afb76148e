#include "platform/display/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

#include "os/memory.h"
#include "os/thread.h"
#include "platform/device_monitor.h"
#include "platform/display/mode.h"
#include "platform/display/output.h"

constexpr Micros PROBE_GAP = 500 * MILLISECOND; /* however often a loose cable reports */
constexpr Micros RETRY_GAP = SECOND;            /* no event says that another program has let go */
constexpr Micros WAKING_TIME = 3 * SECOND;      /* a monitor can seem unplugged until it is awake */
constexpr Micros STILL_LIMIT = 500 * MILLISECOND; /* a picture frozen for longer counts as dark */
constexpr Micros FLIP_LIMIT = 2 * SECOND;
constexpr int REFUSAL_LIMIT = 30;

typedef enum { DISPLAY_IDLE, DISPLAY_FLIPPING, DISPLAY_WORKING } Activity;

struct Display {
    /* The worker thread owns these three while it runs. */
    Output output;
    OutputTask task;
    OutputConfig config;

    Thread worker;
    Activity activity;
    Micros busy_since;
    Flip flip; /* the latest */
    bool frozen;
    int refusals; /* of flips, in a row */
    int refusal_cause;
    OutputState state; /* as the worker last left it */
    DeviceMonitor monitor;
    bool plugged; /* something has changed since the last probe */
    Micros next_probe, next_retry;
    LogLimit log_limit;
};

Display *display_open()
{
    Display *display = memory_zeroed(sizeof *display);
    /* Screens are laid out for this size until a real one has been seen. */
    display->output.state.mode = (drmModeModeInfo){.hdisplay = 1280, .vdisplay = 720};
    display->state = display->output.state;
    /* Without the monitor, a first screen is still found by retrying. */
    int error = device_monitor_open(&display->monitor, "drm");
    if (error)
        log_line("display: cannot follow hot-plug: %s", strerror(error));
    return display;
}

void display_close(Display *display)
{
    thread_stop(&display->worker);
    output_close(&display->output);
    device_monitor_close(&display->monitor);
    free(display);
}

static void work(void *argument)
{
    Display *display = argument;
    output_work(&display->output, display->task, &display->config);
}

static void start_work(Display *display, OutputTask task, const OutputConfig *config, Micros now)
{
    display->task = task;
    display->config = *config;
    thread_start(&display->worker, "display", work, display);
    if (display->activity == DISPLAY_IDLE)
        display->busy_since = now;
    display->activity = DISPLAY_WORKING;
    display->refusals = 0;
    display->plugged &= task == OUTPUT_BLANK;
}

static void collect_work(Display *display, Micros now)
{
    if (display->activity != DISPLAY_WORKING || !thread_has_returned(&display->worker))
        return;
    thread_stop(&display->worker);
    display->activity = DISPLAY_IDLE;
    display->state = display->output.state;
    display->next_probe = now + (display->task == OUTPUT_BLANK ? WAKING_TIME : PROBE_GAP);
    display->next_retry = now + RETRY_GAP;
}

static bool is_broken(Display *display, Micros now)
{
    if (display->activity == DISPLAY_FLIPPING && now - display->busy_since > FLIP_LIMIT)
        log_limited(&display->log_limit, "display: a flip never completed; starting again");
    else if (display->refusals >= REFUSAL_LIMIT)
        log_limited(&display->log_limit, "display: cannot flip: %s; starting again",
                    strerror(display->refusal_cause));
    else
        return false;
    return true;
}

static bool needs_probe(const Display *display, const OutputConfig *config, Micros now)
{
    const OutputConfig *last = &display->config;
    if (config->away || last->away)
        return config->away != last->away;
    if (strcmp(config->connector, last->connector) != 0 || strcmp(config->mode, last->mode) != 0 ||
        config->hardware_scaling != last->hardware_scaling)
        return true;
    if (display->plugged && !display->state.blank && now >= display->next_probe)
        return true;
    return !display->state.lit && now >= display->next_retry;
}

void display_update(Display *display, const Settings *settings, bool blank, bool away, Micros now)
{
    OutputConfig config = {
        .hardware_scaling = settings->display.hardware_scaling, .blank = blank, .away = away};
    memcpy(config.connector, settings->display.connector, sizeof config.connector);
    memcpy(config.mode, settings->display.mode, sizeof config.mode);

    collect_work(display, now);
    display->plugged |= device_monitor_changed(&display->monitor);
    if (is_broken(display, now))
        start_work(display, OUTPUT_RESTART, &config, now);
    else if (display->activity == DISPLAY_IDLE && needs_probe(display, &config, now))
        start_work(display, OUTPUT_PROBE, &config, now);
    else if (display->activity == DISPLAY_IDLE && blank != display->config.blank)
        start_work(display, OUTPUT_BLANK, &config, now);
    display->frozen = display->activity != DISPLAY_IDLE && now - display->busy_since > STILL_LIMIT;
}

Viewport display_viewport(const Display *display, const Settings *settings)
{
    Viewport viewport = settings_viewport(settings, mode_size(&display->state.mode));
    viewport.rotation = (viewport.rotation + display->state.rotation) % 360;
    if (settings->display.aspect == ASPECT_AUTO)
        viewport.aspect = display->state.aspect;
    return viewport;
}

void display_facts(const Display *display, const Settings *settings, DisplayFacts *facts)
{
    const OutputState *state = &display->state;
    Viewport viewport = display_viewport(display, settings);
    facts->lit = state->lit && !display->frozen && !display->config.away;
    facts->viewport = viewport;
    facts->shape = viewport_shape(&viewport);
    facts->problem = state->problem;
    facts->mode[0] = '\0';
    if (state->lit)
        snprintf(facts->mode, sizeof facts->mode, "%s %.40s", state->connector,
                 mode_name(&state->mode).text);
}

DisplayStatus display_status(const Display *display)
{
    const OutputState *state = &display->state;
    bool idle = display->activity == DISPLAY_IDLE;
    return (DisplayStatus){
        .connector = state->lit ? state->connector : "",
        .signal_starts = state->signal_starts,
        .busy = display->activity == DISPLAY_WORKING || state->blank,
        .held_by_another = state->held,
        .given_up = idle && display->config.away,
        .can_show = idle && state->lit && !state->blank,
        .flip_fd = display->activity == DISPLAY_FLIPPING ? display->output.card.fd : -1};
}

void display_write(Display *display, Canvas canvas, const Viewport *viewport)
{
    scanout_write(&display->output.scanout, canvas, viewport);
}

bool display_flip(Display *display, Micros now)
{
    if (!scanout_flip(&display->output.scanout, display)) {
        display->refusals++;
        display->refusal_cause = errno;
        return false;
    }
    display->activity = DISPLAY_FLIPPING;
    display->busy_since = now;
    display->refusals = 0;
    return true;
}

static void on_flip(int, unsigned sequence, unsigned seconds, unsigned micros, void *token)
{
    Display *display = token;
    display->flip =
        (Flip){seconds * SECOND + micros, sequence, mode_blank_us(&display->state.mode)};
    display->activity = DISPLAY_IDLE;
}

bool display_read_flip(Display *display, Flip *flip)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};
    if (drmHandleEvent(display->output.card.fd, &handlers) != 0) {
        /* If the flip stayed pending, a dead card's descriptor would wake the loop for ever. */
        display->activity = DISPLAY_IDLE;
        display->refusals = REFUSAL_LIMIT;
        display->refusal_cause = errno;
        return false;
    }
    *flip = display->flip;
    return display->activity == DISPLAY_IDLE;
}
