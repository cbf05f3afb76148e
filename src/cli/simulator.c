#include "cli/simulator.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/autoplay.h"
#include "gfx/scaler.h"
#include "os/memory.h"
#include "platform/audio/wav.h"
#include "platform/display/mode.h"
#include "platform/screenshot.h"
#include "synth/synth.h"

constexpr int PRESS_TICKS = 3;
constexpr int BUFFER_COUNT = 2;
constexpr int FRAMES_PER_TICK = SYNTH_RATE / TICKS_PER_SECOND;

struct Simulator {
    Runner *runner;
    Cabinet *cabinet;
    Panel panel;
    Autoplayer autoplayers[MAX_PLAYERS];
    PowerRequest power; /* the last that was asked for */
    int meter_pulses;
    int clock_ticks;  /* since the wall clock's last whole second */
    int output_error; /* the script runs on, so that the state is the same whoever reads it */

    Picture picture;
    Size screen; /* zero for the bare canvas */
    Canvas buffers[BUFFER_COUNT];
    ScalerMemory memories[BUFFER_COUNT];
    int front;

    Synth synth;
    Wav wav; /* it has no file without --wav */
};

static Viewport viewport_of(const Simulator *simulator)
{
    Size pixels = simulator->screen.width ? simulator->screen : (Size){1920, 1080};
    const Settings *settings = cabinet_settings(simulator->cabinet);
    Viewport viewport = settings_viewport(settings, pixels);
    drmModeModeInfo mode = {.hdisplay = (uint16_t)pixels.width,
                            .vdisplay = (uint16_t)pixels.height};
    if (settings->display.aspect == ASPECT_AUTO)
        viewport.aspect = mode_aspect(&mode, DRM_MODE_CONNECTOR_Unknown);
    return viewport;
}

static void follow_settings(Simulator *simulator)
{
    Viewport viewport = viewport_of(simulator);
    DisplayFacts *display = &simulator->cabinet->facts.display;
    display->viewport = viewport;
    display->shape = viewport_shape(&viewport);
    snprintf(display->mode, sizeof display->mode, "Simulated %dx%d 60.00 Hz", viewport.pixels.width,
             viewport.pixels.height);
}

static Canvas draw(Simulator *simulator)
{
    Canvas canvas = cabinet_draw(simulator->cabinet, &simulator->picture);
    if (!simulator->screen.width)
        return canvas;
    Viewport viewport = viewport_of(simulator);
    int front = simulator->front = (simulator->front + 1) % BUFFER_COUNT;
    scaler_draw(&simulator->memories[front], simulator->buffers[front], canvas, &viewport);
    return simulator->buffers[front];
}

static void set_clock(Simulator *simulator, ClockFacts clock)
{
    simulator->cabinet->facts.clock = clock;
    simulator->clock_ticks = 0;
}

static void keep_time(Simulator *simulator, const Requests *requests)
{
    ClockFacts clock = simulator->cabinet->facts.clock;
    if (requests->set_clock)
        set_clock(simulator, (ClockFacts){true, requests->clock_local_seconds});
    else if (clock.known && ++simulator->clock_ticks == TICKS_PER_SECOND)
        set_clock(simulator, (ClockFacts){true, clock.local_seconds + 1});
}

static bool record_sound(Simulator *simulator, const Requests *requests, Problem *problem)
{
    int16_t stereo[2 * FRAMES_PER_TICK];
    synth_play(&simulator->synth, &requests->cues, &requests->mix);
    synth_render(&simulator->synth, stereo, FRAMES_PER_TICK);
    return wav_write(&simulator->wav, stereo, FRAMES_PER_TICK, problem);
}

static bool tick(Simulator *simulator, Problem *problem)
{
    const Requests *requests = runner_tick(simulator->runner, &simulator->panel);
    panel_end_tick(&simulator->panel);
    keep_time(simulator, requests);
    simulator->meter_pulses += requests->meter_pulses;
    if (requests->power != POWER_STAY_ON)
        simulator->power = requests->power;
    if (requests->settings_changed)
        follow_settings(simulator);
    if (simulator->screen.width)
        draw(simulator);
    return !simulator->wav.file || record_sound(simulator, requests, problem);
}

static bool pass(Simulator *simulator, int ticks, Problem *problem)
{
    for (int i = 0; i < ticks; i++)
        if (!tick(simulator, problem))
            return false;
    return true;
}

static bool press(Simulator *simulator, Control control, Problem *problem)
{
    panel_set(&simulator->panel, control, true);
    if (!pass(simulator, PRESS_TICKS, problem))
        return false;
    panel_set(&simulator->panel, control, false);
    return pass(simulator, PRESS_TICKS, problem);
}

static void touch(Simulator *simulator, Point at)
{
    Size canvas = cabinet_canvas_size(simulator->cabinet);
    Viewport viewport = viewport_of(simulator);
    Pointer *pointer = &simulator->panel.pointer;
    if (simulator->screen.width)
        pointer->at = viewport_to_canvas(&viewport, canvas, at);
    else
        pointer->at = (Point){min_int(at.x, canvas.width - 1), min_int(at.y, canvas.height - 1)};
    Size whole = simulator->screen.width ? simulator->screen : canvas;
    pointer->uncalibrated = (Point){min_int(at.x * TOUCH_RANGE / whole.width, TOUCH_RANGE - 1),
                                    min_int(at.y * TOUCH_RANGE / whole.height, TOUCH_RANGE - 1)};
    pointer->touched |= !pointer->down;
    pointer->down = pointer->moved = true;
    simulator->cabinet->facts.controls.kinds[0] |= HAS_TOUCH;
}

static bool autoplay(Simulator *simulator, const ScriptStep *step, Problem *problem)
{
    bool fine = true;
    bool was_playing = false;
    for (int i = 0; fine && i < step->ticks; i++) {
        bool playing = cabinet_summary(simulator->cabinet).playing;
        if (was_playing && !playing)
            break;
        was_playing = playing;
        autoplay_tick(simulator->cabinet, &simulator->autoplayers[step->player], step->player,
                      &simulator->panel);
        fine = tick(simulator, problem);
    }
    for (Control control = CONTROL_P1_UP; control <= CONTROL_P1_B; control++)
        panel_set(&simulator->panel, control_for(step->player, control), false);
    return fine;
}

static void report(Simulator *simulator)
{
    static const char *const powers[] = {
        [POWER_STAY_ON] = "on", [POWER_REBOOT] = "reboot", [POWER_OFF] = "off"};
    const Cabinet *cabinet = simulator->cabinet;
    CabinetSummary summary = cabinet_summary(cabinet);
    printf("tick=%" PRIu64 " screen=%s game=%s score=%" PRIu32 " credits=%" PRIu64
           " page=%s meter=%d power=%s hash=%016" PRIx64 "\n",
           cabinet->tick, summary.screen, summary.game, summary.score, cabinet->saved.credits.whole,
           cabinet_page_name(cabinet).text, simulator->meter_pulses, powers[simulator->power],
           cabinet_hash(cabinet));
    if (fflush(stdout) != 0)
        simulator->output_error = errno;
    clearerr(stdout);
}

bool simulator_run(Simulator *simulator, const ScriptStep *step, Problem *problem)
{
    switch (step->kind) {
    case STEP_WAIT:
        return pass(simulator, step->ticks, problem);
    case STEP_PRESS:
        return press(simulator, step->control, problem);
    case STEP_DOWN:
    case STEP_UP:
        panel_set(&simulator->panel, step->control, step->kind == STEP_DOWN);
        break;
    case STEP_ROLL:
        simulator->panel.roll[step->player] = step->point;
        return tick(simulator, problem);
    case STEP_TOUCH:
        touch(simulator, step->point);
        break;
    case STEP_LIFT:
        simulator->panel.pointer.down = false;
        break;
    case STEP_AUTOPLAY:
        return autoplay(simulator, step, problem);
    case STEP_CLOCK:
        set_clock(simulator, step->clock);
        break;
    case STEP_SHOT:
        runner_flush(simulator->runner);
        return screenshot_save(draw(simulator), step->path, problem);
    case STEP_REPORT:
        report(simulator);
        break;
    }
    return true;
}

Simulator *simulator_open(Runner *runner, const Options *options, Problem *problem)
{
    Wav wav = {};
    if (options->wav && !wav_open(&wav, options->wav, problem))
        return nullptr;
    Simulator *simulator = memory_zeroed(sizeof *simulator);
    simulator->wav = wav;
    Size size = simulator->screen = options->screen;
    for (int i = 0; size.width && i < BUFFER_COUNT; i++) {
        Colour *pixels = memory_zeroed((size_t)(size.width * size.height) * sizeof *pixels);
        simulator->buffers[i] = (Canvas){pixels, size.width, size.height, size.width};
    }
    simulator->runner = runner;
    simulator->cabinet = runner_cabinet(runner);
    Facts *facts = &simulator->cabinet->facts;
    facts->display.lit = true;
    facts->controls.device_count = 1;
    for (int player = 0; player < MAX_PLAYERS; player++)
        facts->controls.kinds[player] = HAS_STICK | HAS_TRACKBALL;
    follow_settings(simulator);
    return simulator;
}

bool simulator_close(Simulator *simulator, Problem *problem)
{
    bool closed = !simulator->wav.file || wav_close(&simulator->wav, problem);
    if (closed && simulator->output_error)
        closed = problem_set(problem, "cannot write to standard output: %s",
                             strerror(simulator->output_error));
    for (int i = 0; i < BUFFER_COUNT; i++)
        free(simulator->buffers[i].pixels);
    free(simulator);
    return closed;
}
