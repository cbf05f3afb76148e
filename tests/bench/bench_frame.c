/*
 * Whole frames of the real cabinet (tick, draw, and scale into one of two buffers) against one
 * memset of the screen. The bot stands in for a person, so its thinking is not timed.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/cold_screen.h"
#include "bench/timing.h"
#include "gfx/scaler.h"
#include "support/rig.h"

constexpr int ROUNDS = 3;
constexpr int FILLS = 100;
constexpr int INTRODUCTION_TICKS = 8 * TICKS_PER_SECOND;

typedef struct {
    const char *name;
    ScreenId screen;
    const char *game; /* the only one on offer; nullptr for all */
    int seconds;
} Scene;

static const Scene wizard = {"wizard", SCREEN_PLAY, "sand-wizard", 60};
static const Scene sandtris = {"sandtris", SCREEN_PLAY, "sandtris-classic", 60};
static const Scene others[] = {
    {"speeding", SCREEN_PLAY, "sandtris-speeding", 20},
    {"versus", SCREEN_PLAY, "sandtris-versus", 20},
    {"attract", SCREEN_ATTRACT, nullptr, 120},
    {"select", SCREEN_SELECT, nullptr, 5},
    {"game-over", SCREEN_GAME_OVER, "sand-wizard", 2},
    {"initials", SCREEN_INITIALS, "sand-wizard", 5},
    {"scores", SCREEN_SCORES, "sand-wizard", 3},
    {"operator", SCREEN_OPERATOR, nullptr, 5},
};

static const Viewport full_hd = {.pixels = {1920, 1080}};
static const struct {
    const char *name;
    Viewport viewport;
} other_screens[] = {
    {"portrait", {.pixels = {1920, 1080}, .rotation = 90}},
    {"scanlines", {.pixels = {1920, 1080}, .scanlines = true}},
    {"480p", {.pixels = {640, 480}}},
    {"240p", {.pixels = {720, 240}, .aspect = {4, 3}}},
    {"240p-portrait", {.pixels = {720, 240}, .aspect = {4, 3}, .rotation = 90}},
    {"320x240", {.pixels = {320, 240}}},
    {"720p", {.pixels = {1280, 720}}},
    {"4k", {.pixels = {3840, 2160}}},
};

static Rig *enter(const Scene *scene, const Viewport *viewport, uint32_t seed)
{
    Settings settings;
    settings_default(&settings);
    if (scene->game)
        settings.cabinet.games = game_set_of(game_named(scene->game));
    Rig *rig = rig_new(&settings);
    rig->cabinet.facts.display.shape = viewport_shape(viewport);
    rig->cabinet.visit.seeds = (Rng){hash_noise(seed)};
    if (scene->screen != SCREEN_ATTRACT)
        rig_press(rig, scene->screen == SCREEN_OPERATOR ? CONTROL_TEST : CONTROL_P1_START);
    rig_autoplay(rig, INTRODUCTION_TICKS);
    if (!rig_wait_for(rig, scene->screen, 10 * TICKS_PER_MINUTE)) {
        fprintf(stderr, "%s: that screen never came\n", scene->name);
        exit(1);
    }
    return rig;
}

static double time_frame(const Scene *scene, const Viewport *viewport, uint32_t seed)
{
    static ScalerMemory memories[2];
    Rig *rig = enter(scene, viewport, seed);
    double seconds = 0;
    int frames = 0;
    while (frames < scene->seconds * TICKS_PER_SECOND && rig->cabinet.screen == scene->screen) {
        autoplay_tick(&rig->cabinet, &rig->autoplayer, 0, &rig->panel);
        Canvas buffer = cold_screen(viewport->pixels);
        double start = timing_seconds();
        rig_wait(rig, 1);
        scaler_draw(&memories[frames++ % 2], buffer, rig_draw(rig), viewport);
        seconds += timing_seconds() - start;
    }
    free(rig);
    return seconds / frames;
}

static double time_fill(Size size)
{
    double start = timing_seconds();
    for (int i = 0; i < FILLS; i++)
        cold_screen_fill(size);
    return (timing_seconds() - start) / FILLS;
}

static void compare(const char *name, Scene scene, const Viewport *viewport, uint32_t seed)
{
    double ours = INFINITY, baseline = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_frame(&scene, viewport, seed));
        baseline = fmin(baseline, time_fill(viewport->pixels));
    }
    char full_name[64];
    snprintf(full_name, sizeof full_name, "frame-%s%s%s", scene.name, *name ? "-" : "", name);
    timing_report(full_name, ours, baseline);
}

int main()
{
    compare("", wizard, &full_hd, 1);
    compare("", sandtris, &full_hd, 1);

    uint32_t seed = 100;
    for (int i = 0; i < COUNT_OF(others); i++)
        compare("", others[i], &full_hd, seed++);
    for (int i = 0; i < 2 * COUNT_OF(other_screens); i++) {
        Scene scene = i % 2 ? sandtris : wizard;
        scene.seconds = 15;
        compare(other_screens[i / 2].name, scene, &other_screens[i / 2].viewport, seed++);
    }
    return 0;
}
