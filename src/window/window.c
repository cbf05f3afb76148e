#include "window/window.h"

#include "window/keys.h"

constexpr int FIRST_WIDTH = 1200;
constexpr int FIRST_HEIGHT = 675;
constexpr int LEAST_WIDTH = 320;
constexpr int LEAST_HEIGHT = 240;

bool window_open(Window *window)
{
    window->handle = SDL_CreateWindow("Sandcade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      FIRST_WIDTH, FIRST_HEIGHT, SDL_WINDOW_RESIZABLE);
    if (window->handle)
        SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    return window->handle;
}

void window_close(Window *window)
{
    SDL_FreeSurface(window->surface);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

/* A tiling window manager may ignore the minimum. */
static Size size_of(const Window *window)
{
    Size size;
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return (Size){clamp_int(size.width, LEAST_WIDTH, VIEWPORT_MAX_SIDE),
                  clamp_int(size.height, LEAST_HEIGHT, VIEWPORT_MAX_SIDE)};
}

static Viewport viewport_of(const Window *window, const Settings *settings)
{
    Size size = size_of(window);
    size.height -= window->hides_legend ? 0 : LEGEND_HEIGHT;
    return settings_viewport(settings, size);
}

void window_facts(const Window *window, const Settings *settings, DisplayFacts *facts)
{
    Viewport viewport = viewport_of(window, settings);
    facts->lit = !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED);
    facts->viewport = viewport;
    facts->shape = viewport_shape(&viewport);
    snprintf(facts->mode, sizeof facts->mode, "Window %dx%d", viewport.pixels.width,
             viewport.pixels.height);
}

Point window_to_canvas(const Window *window, const Cabinet *cabinet, Point in_window)
{
    Viewport viewport = viewport_of(window, cabinet_settings(cabinet));
    return viewport_to_canvas(&viewport, cabinet_canvas_size(cabinet), in_window);
}

static bool fit_surface(Window *window)
{
    Size size = size_of(window);
    if (window->surface && window->surface->w == size.width && window->surface->h == size.height)
        return true;
    SDL_FreeSurface(window->surface);
    window->surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888);
    memset(&window->memory, 0, sizeof window->memory);
    return window->surface;
}

static void paint(Window *window, const Cabinet *cabinet)
{
    const SDL_Surface *surface = window->surface;
    Canvas whole = {surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Colour)};
    Viewport viewport = viewport_of(window, cabinet_settings(cabinet));
    int height = viewport.pixels.height;
    Canvas canvas = cabinet_draw(cabinet, &window->picture);
    if (cabinet->requests.blank)
        canvas_fill(canvas, canvas_bounds(canvas), 0);
    scaler_draw(&window->memory, canvas_part(whole, (Rect){0, 0, whole.width, height}), canvas,
                &viewport);
    if (!window->hides_legend)
        keys_draw_legend(canvas_part(whole, (Rect){0, height, whole.width, LEGEND_HEIGHT}));
}

bool window_show(Window *window, const Cabinet *cabinet)
{
    SDL_Surface *target = SDL_GetWindowSurface(window->handle);
    if (!target || !fit_surface(window))
        return false;
    paint(window, cabinet);
    SDL_BlitSurface(window->surface, nullptr, target, nullptr);
    /* This call fails if the window has just been resized, and the next frame makes up for it. */
    SDL_UpdateWindowSurface(window->handle);
    return true;
}
