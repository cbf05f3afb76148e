#include "window/preview.h"

#include "platform/pacer.h"
#include "window/desktop_sound.h"
#include "window/gamepads.h"
#include "window/keys.h"
#include "window/window.h"

typedef struct {
    Runner *runner;
    Cabinet *cabinet;
    Window window;
    Panel panel;
    Keys keys;
    Gamepads gamepads;
    DesktopSound sound;
    Pacer pacer;
    bool stopping;
} Preview;

/* The mouse aims only when it moves, so that an idle pointer does not fight the arrow keys. */
static void aim(Preview *preview, Point in_window)
{
    Pointer *pointer = &preview->panel.pointer;
    pointer->at = window_to_canvas(&preview->window, preview->cabinet, in_window);
    pointer->moved = true;
}

static bool is_press_of(const SDL_Event *event, SDL_Scancode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key;
}

/* Outside a game the left button is a finger, so that it chooses what is under the pointer. */
static bool take_as_finger(Preview *preview, const SDL_Event *event)
{
    Pointer *pointer = &preview->panel.pointer;
    bool clicks = event->type == SDL_MOUSEBUTTONDOWN;
    if ((!clicks && event->type != SDL_MOUSEBUTTONUP) || event->button.button != SDL_BUTTON_LEFT)
        return false;
    pointer->down = clicks && preview->cabinet->screen != SCREEN_PLAY;
    pointer->touched |= pointer->down;
    return pointer->down;
}

static void take_event(Preview *preview, const SDL_Event *event)
{
    if (!take_as_finger(preview, event))
        keys_take(&preview->keys, event);
    gamepads_take(&preview->gamepads, event);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        panel_set(&preview->panel, control,
                  keys_hold(&preview->keys, control) || gamepads_hold(&preview->gamepads, control));
    if (event->type == SDL_MOUSEMOTION)
        aim(preview, (Point){event->motion.x, event->motion.y});
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        aim(preview, (Point){event->button.x, event->button.y});
    else if (is_press_of(event, SDL_SCANCODE_F1))
        preview->window.hides_legend = !preview->window.hides_legend;
    else if (is_press_of(event, SDL_SCANCODE_ESCAPE) || event->type == SDL_QUIT)
        preview->stopping = true;
}

static void tick(Preview *preview)
{
    const Requests *requests = runner_tick(preview->runner, &preview->panel);
    panel_end_tick(&preview->panel);
    cue_queue_post(&preview->sound.cues, &requests->cues, &requests->mix);
    preview->stopping |= requests->power != POWER_STAY_ON;
}

static bool run_frame(Preview *preview)
{
    Micros began = clock_now();
    DisplayFacts *display = &preview->cabinet->facts.display;
    for (SDL_Event event; SDL_PollEvent(&event);)
        take_event(preview, &event);
    window_facts(&preview->window, cabinet_settings(preview->cabinet), display);
    for (int ticks = pacer_begin(&preview->pacer, began); ticks > 0; ticks--)
        tick(preview);
    if (display->lit && !window_show(&preview->window, preview->cabinet))
        return false;
    display->frame_us = (int)(clock_now() - began);
    return true;
}

static bool run_frames(Preview *preview)
{
    pacer_start(&preview->pacer, clock_now());
    while (!preview->stopping) {
        if (!run_frame(preview))
            return false;
        clock_sleep_until(pacer_deadline(&preview->pacer));
    }
    return true;
}

bool preview_run(Runner *runner, Problem *problem)
{
    static Preview preview;
    preview.runner = runner;
    preview.cabinet = runner_cabinet(runner);
    Facts *facts = &preview.cabinet->facts;
    facts->controls = (ControlFacts){.device_count = 2, .kinds = {HAS_STICK, HAS_STICK}};

    gamepads_open();
    desktop_sound_open(&preview.sound, &facts->sound);
    bool shown = window_open(&preview.window) && run_frames(&preview);
    if (!shown)
        problem_set(problem, "cannot draw in a window: %s", SDL_GetError());
    gamepads_close(&preview.gamepads);
    desktop_sound_close(&preview.sound);
    window_close(&preview.window);
    return shown;
}
