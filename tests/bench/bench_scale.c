/*
 * The scaler at its worst, when every pixel changes in every frame; and on the frames of whole
 * games, against the nearest-neighbour scalers of SDL, libyuv and pixman.
 */
#include <SDL.h>
#include <libyuv/rotate_argb.h>
#include <libyuv/scale_argb.h>
#include <pixman.h>

#include "base/rng.h"
#include "bench/cold_screen.h"
#include "bench/scenes.h"
#include "bench/timing.h"
#include "gfx/scaler.h"

constexpr int FRAMES = 32;
constexpr int ROUNDS = 15;

static const Size canvas = {400, 225};
static Picture pictures[2];

static void scale(void *context)
{
    static ScalerMemory memory;
    const Viewport *viewport = context;
    for (int frame = 0; frame < FRAMES; frame++)
        scaler_draw(&memory, cold_screen(viewport->pixels),
                    picture_canvas(&pictures[frame % 2], canvas), viewport);
}

static void fill(void *context)
{
    const Viewport *viewport = context;
    for (int frame = 0; frame < FRAMES; frame++)
        cold_screen_fill(viewport->pixels);
}

static SDL_Surface *surface_of(Canvas pixels)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels.pixels, pixels.width, pixels.height, 32,
                                              pixels.stride * 4, SDL_PIXELFORMAT_XRGB8888);
}

static void scale_by_sdl(Canvas to, Canvas from)
{
    SDL_Surface *source = surface_of(from), *target = surface_of(to);
    timing_require(SDL_BlitScaled(source, nullptr, target, nullptr) == 0, "SDL_BlitScaled");
    SDL_FreeSurface(source);
    SDL_FreeSurface(target);
}

static void scale_by_libyuv(Canvas to, Canvas from)
{
    timing_require(ARGBScale((uint8_t *)from.pixels, from.stride * 4, from.width, from.height,
                             (uint8_t *)to.pixels, to.stride * 4, to.width, to.height,
                             kFilterNone) == 0,
                   "ARGBScale");
}

static pixman_image_t *image_of(Canvas pixels)
{
    return pixman_image_create_bits(PIXMAN_x8r8g8b8, pixels.width, pixels.height, pixels.pixels,
                                    pixels.stride * 4);
}

static void scale_by_pixman(Canvas to, Canvas from)
{
    pixman_image_t *source = image_of(from), *target = image_of(to);
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, pixman_int_to_fixed(from.width) / to.width,
                                pixman_int_to_fixed(from.height) / to.height);
    pixman_image_set_transform(source, &transform);
    pixman_image_set_filter(source, PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_composite32(PIXMAN_OP_SRC, source, nullptr, target, 0, 0, 0, 0, 0, 0, to.width,
                             to.height);
    pixman_image_unref(source);
    pixman_image_unref(target);
}

static const struct {
    const char *name;
    void (*scale)(Canvas to, Canvas from);
} libraries[] = {{"sdl", scale_by_sdl}, {"libyuv", scale_by_libyuv}, {"pixman", scale_by_pixman}};

static void blit(void *context)
{
    const Viewport *viewport = context;
    for (int frame = 0; frame < FRAMES; frame++)
        scale_by_sdl(cold_screen(viewport->pixels), picture_canvas(&pictures[frame % 2], canvas));
}

/* Each library gets libyuv's quarter turn of the small canvas, which is the cheap way to do it. */
static Canvas turned_by_libyuv(Canvas from, const Viewport *viewport)
{
    if (!viewport->rotation)
        return from;
    Canvas to = picture_canvas(&pictures[0], viewport_turn(viewport, canvas_size(from)));
    ARGBRotate((uint8_t *)from.pixels, from.stride * 4, (uint8_t *)to.pixels, to.stride * 4,
               from.width, from.height, kRotate90);
    return to;
}

typedef struct {
    const Viewport *viewport;
    double ours, theirs[COUNT_OF(libraries)];
    int drawn, counted;
} Race;

/* A library's cost does not depend on the picture, so each is timed on one frame in three. */
static void race_frame(void *context, Rig *rig, bool counts)
{
    static ScalerMemory memories[2];
    Race *race = context;
    const Viewport *viewport = race->viewport;
    rig_wait(rig, 1);
    Canvas frame = rig_draw(rig);
    Canvas ours = cold_screen(viewport->pixels);
    Canvas theirs =
        canvas_part(cold_screen(viewport->pixels), viewport_target(viewport, canvas_size(frame)));
    double start = timing_seconds();
    scaler_draw(&memories[race->drawn++ % 2], ours, frame, viewport);
    if (!counts)
        return;
    double between = timing_seconds();
    int library = race->counted++ % COUNT_OF(libraries);
    libraries[library].scale(theirs, turned_by_libyuv(frame, viewport));
    race->theirs[library] += (timing_seconds() - between) * COUNT_OF(libraries);
    race->ours += between - start;
}

static void race_over_game(const char *game, const char *shape, Viewport viewport)
{
    Race race = {.viewport = &viewport};
    Scene scene = {
        .screen = SCREEN_PLAY, .game = game, .viewport = viewport, .seed = timing_seed()};
    scene_play(&scene, race_frame, &race);
    int fastest = 0;
    for (int i = 0; i < COUNT_OF(libraries); i++)
        fastest = race.theirs[i] < race.theirs[fastest] ? i : fastest;
    char name[80];
    snprintf(name, sizeof name, "scale-%s%s", game, shape);
    fprintf(stderr, "the fastest library for %s is %s\n", name, libraries[fastest].name);
    timing_report(name, race.ours / race.counted, race.theirs[fastest] / race.counted);
}

static void compare(const char *name, Viewport viewport, void (*baseline)(void *))
{
    timing_compare(name, (Work){.run = scale, .context = &viewport},
                   (Work){.run = baseline, .context = &viewport}, ROUNDS);
}

int main()
{
    Rng rng = {1};
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        pictures[0].pixels[i] = rng_next(&rng) >> 8;
        pictures[1].pixels[i] = pictures[0].pixels[i] ^ 0xffffff;
    }
    compare("scale-1080p", (Viewport){.pixels = {1920, 1080}}, fill);
    compare("scale-1080p-sdl", (Viewport){.pixels = {1920, 1080}}, blit);
    compare("scale-portrait", (Viewport){.pixels = {1080, 1920}, .rotation = 90}, fill);
    for (int i = 0; i < game_count; i++) {
        race_over_game(games[i]->name, "", (Viewport){.pixels = {1920, 1080}});
        race_over_game(games[i]->name, "-portrait",
                       (Viewport){.pixels = {1920, 1080}, .rotation = 90});
    }
    return 0;
}
