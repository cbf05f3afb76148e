/* The scaler at its worst: every pixel changes in every frame. */
#include <SDL.h>

#include "base/rng.h"
#include "bench/cold_screen.h"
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

static void blit(void *context)
{
    const Viewport *viewport = context;
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_Surface *from = surface_of(picture_canvas(&pictures[frame % 2], canvas));
        SDL_Surface *to = surface_of(cold_screen(viewport->pixels));
        if (SDL_BlitScaled(from, nullptr, to, nullptr) != 0) {
            fprintf(stderr, "SDL_BlitScaled: %s\n", SDL_GetError());
            exit(1);
        }
        SDL_FreeSurface(from);
        SDL_FreeSurface(to);
    }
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
    return 0;
}
