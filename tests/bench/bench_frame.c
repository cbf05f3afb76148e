/*
 * Whole frames of the real cabinet (tick, draw, and scale into one of two buffers) against one
 * memset of the screen, and against the first release. RELEASED names that release's time_scene.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/cold_screen.h"
#include "bench/scenes.h"
#include "bench/timing.h"
#include "cabinet/prediction.h"
#include "gfx/scaler.h"

constexpr int FILLS = 40;
constexpr int HEADLINE_GAMES = 3;

static const struct {
    const char *name, *game;
} headlines[] = {{"wizard", "sand-wizard"}, {"sandtris", "sandtris-classic"}};

static const struct {
    const char *name;
    Scene scene;
} menus[] = {
    {"attract", {.screen = SCREEN_ATTRACT, .seconds = 180}},
    {"select", {.screen = SCREEN_SELECT, .seconds = 5}},
    {"game-over", {.screen = SCREEN_GAME_OVER, .game = "sand-wizard", .seconds = 2}},
    {"initials", {.screen = SCREEN_INITIALS, .game = "sand-wizard", .seconds = 5}},
    {"scores", {.screen = SCREEN_SCORES, .game = "sand-wizard", .seconds = 3}},
    {"operator", {.screen = SCREEN_OPERATOR, .seconds = 5}},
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

static Scene whole_game(const char *game, Viewport viewport)
{
    return (Scene){
        .screen = SCREEN_PLAY, .game = game, .viewport = viewport, .seed = timing_seed()};
}

static double fill_seconds(Size size)
{
    double start = timing_seconds();
    for (int i = 0; i < FILLS; i++)
        cold_screen_fill(size);
    return (timing_seconds() - start) / FILLS;
}

static double released_seconds(const Scene *scene)
{
    char line[128], answer[64];
    snprintf(line, sizeof line, "exec $RELEASED %s %u", scene->game, scene->seed);
    FILE *output = popen(line, "r");
    timing_require(output && fgets(answer, sizeof answer, output) && pclose(output) == 0, line);
    return strtod(answer, nullptr);
}

static void report(const char *name, const char *variant, double ours, double baseline)
{
    char full_name[64];
    snprintf(full_name, sizeof full_name, "frame-%s%s%s", name, *variant ? "-" : "", variant);
    timing_report(full_name, ours, baseline);
}

/* The screen is filled before and after, in case the machine's speed has drifted. */
static void compare(const char *name, const char *variant, Scene scene)
{
    double before = fill_seconds(scene.viewport.pixels);
    double ours = scene_frame_seconds(&scene);
    report(name, variant, ours, (before + fill_seconds(scene.viewport.pixels)) / 2);
}

static void compare_headline(const char *name, const char *game)
{
    double ours = 0, fill = 0, released = 0;
    for (int i = 0; i < HEADLINE_GAMES; i++) {
        Scene scene = whole_game(game, full_hd);
        released += released_seconds(&scene) / HEADLINE_GAMES;
        ours += scene_frame_seconds(&scene) / HEADLINE_GAMES;
        fill += fill_seconds(full_hd.pixels) / HEADLINE_GAMES;
    }
    report(name, "", ours, fill);
    report(name, "released", ours, released);
}

static bool is_headline(const char *game)
{
    return strcmp(game, headlines[0].game) == 0 || strcmp(game, headlines[1].game) == 0;
}

/* "sandtris-versus" is reported as frame-versus. */
static const char *short_name(const char *game)
{
    const char *dash = strchr(game, '-');
    return dash ? dash + 1 : game;
}

typedef struct {
    const Viewport *viewport;
    double early, late;
    int drawn, redrawn;
} Passes;

/* Only the frames in which the bot moves a control need a late pass, and only they are timed. */
static void time_passes(void *context, Rig *rig, bool counts)
{
    static ScalerMemory memories[2];
    static Prediction prediction;
    Passes *passes = context;
    ScalerMemory *memory = &memories[passes->drawn++ % 2];
    Size size = passes->viewport->pixels;
    Canvas buffers[] = {cold_screen(size), cold_screen(size)};
    double start = timing_seconds();
    bool predicted = prediction_run(&prediction, &rig->cabinet, 1);
    if (predicted)
        scaler_draw(memory, buffers[0], cabinet_draw(&prediction.cabinet, &rig->picture),
                    passes->viewport);
    counts &= predicted && !prediction_came_true(&prediction, &rig->panel, 1);
    double between = timing_seconds();
    rig_wait(rig, 1);
    scaler_draw(memory, buffers[1], rig_draw(rig), passes->viewport);
    passes->early += counts ? between - start : 0;
    passes->late += counts ? timing_seconds() - between : 0;
    passes->redrawn += counts;
}

static void compare_passes(const char *name, const char *game)
{
    Passes passes = {.viewport = &full_hd};
    Scene scene = whole_game(game, full_hd);
    scene_play(&scene, time_passes, &passes);
    report(name, "late-pass", passes.late / passes.redrawn, passes.early / passes.redrawn);
}

int main()
{
    for (int i = 0; i < COUNT_OF(headlines); i++) {
        compare_headline(headlines[i].name, headlines[i].game);
        compare_passes(headlines[i].name, headlines[i].game);
    }
    for (int i = 0; i < game_count; i++) {
        if (!is_headline(games[i]->name))
            compare(short_name(games[i]->name), "", whole_game(games[i]->name, full_hd));
    }
    for (int i = 0; i < COUNT_OF(menus); i++) {
        Scene scene = menus[i].scene;
        scene.viewport = full_hd;
        scene.seed = timing_seed();
        compare(menus[i].name, "", scene);
    }
    for (int i = 0; i < COUNT_OF(other_screens); i++) {
        for (int j = 0; j < COUNT_OF(headlines); j++)
            compare(headlines[j].name, other_screens[i].name,
                    whole_game(headlines[j].game, other_screens[i].viewport));
    }
    return 0;
}
