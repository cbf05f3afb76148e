#include "bench/scenes.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/cold_screen.h"
#include "bench/timing.h"
#include "gfx/scaler.h"

constexpr int BUFFERS = 2;
constexpr int RUN_FRAMES = BUFFERS + 10;
/* This is prime, so that the runs do not fall in step with anything in a game. */
constexpr int LONGEST_RUN_GAP = 211;
constexpr int INTRODUCTION_TICKS = 8 * TICKS_PER_SECOND;
constexpr int LONGEST_TICKS = 30 * TICKS_PER_MINUTE;

static Rig *enter(const Scene *scene)
{
    Settings settings;
    settings_default(&settings);
    if (scene->game)
        settings.cabinet.games = 1 << game_named(scene->game);
    Rig *rig = rig_new(&settings);
    rig->cabinet.facts.display.shape = viewport_shape(&scene->viewport);
    rig->cabinet.visit.seeds = (Rng){hash_noise(scene->seed)};
    if (scene->screen != SCREEN_ATTRACT)
        rig_press(rig, scene->screen == SCREEN_OPERATOR ? CONTROL_TEST : CONTROL_P1_START);
    if (scene->game)
        rig_autoplay(rig, INTRODUCTION_TICKS);
    /* A player who presses nothing has walked away, and is spared the screens after a game. */
    while (!rig_wait_for(rig, scene->screen, TICKS_PER_SECOND)) {
        if (rig->cabinet.tick > LONGEST_TICKS) {
            fprintf(stderr, "screen %d never came\n", scene->screen);
            exit(EXIT_FAILURE);
        }
        rig_press(rig, CONTROL_P1_A);
    }
    return rig;
}

void scene_play(const Scene *scene, SceneFrame *frame, void *context)
{
    Rig *rig = enter(scene);
    int ticks = scene->seconds ? scene->seconds * TICKS_PER_SECOND : LONGEST_TICKS;
    int gap = scene->seconds ? max_int(RUN_FRAMES, ticks / 30) : LONGEST_RUN_GAP;
    for (int tick = 0; tick < ticks && rig->cabinet.screen == scene->screen; tick++) {
        autoplay_tick(&rig->cabinet, &rig->autoplayer, 0, &rig->panel);
        if (tick % gap < RUN_FRAMES)
            frame(context, rig, tick % gap >= BUFFERS);
        else
            rig_wait(rig, 1);
    }
    free(rig);
}

typedef struct {
    const Viewport *viewport;
    double seconds;
    int drawn, counted;
} Stopwatch;

static void time_frame(void *context, Rig *rig, bool counts)
{
    static ScalerMemory memories[BUFFERS];
    Stopwatch *watch = context;
    Canvas buffer = cold_screen(watch->viewport->pixels);
    double start = timing_seconds();
    rig_wait(rig, 1);
    scaler_draw(&memories[watch->drawn++ % BUFFERS], buffer, rig_draw(rig), watch->viewport);
    watch->seconds += counts ? timing_seconds() - start : 0;
    watch->counted += counts;
}

double scene_frame_seconds(const Scene *scene)
{
    Stopwatch watch = {.viewport = &scene->viewport};
    scene_play(scene, time_frame, &watch);
    return watch.seconds / watch.counted;
}
