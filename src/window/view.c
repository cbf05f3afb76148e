#include "window/view.h"

#include "window/keys.h"

enum { FIRST_WIDTH = 1200, FIRST_HEIGHT = 675, LEAST_WIDTH = 320, LEAST_HEIGHT = 240 };

bool view_open(View *view)
{
    view->window = SDL_CreateWindow("Sandcade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    FIRST_WIDTH, FIRST_HEIGHT, SDL_WINDOW_RESIZABLE);
    if (view->window)
        SDL_SetWindowMinimumSize(view->window, LEAST_WIDTH, LEAST_HEIGHT);
    return view->window;
}

void view_close(View *view)
{
    SDL_FreeSurface(view->surface);
    if (view->window)
        SDL_DestroyWindow(view->window);
}

/* A tiling window manager may ignore the minimum. */
static Size size_of(const View *view)
{
    Size size;
    SDL_GetWindowSize(view->window, &size.width, &size.height);
    return (Size){clamp_int(size.width, LEAST_WIDTH, VIEWPORT_MAX_SIDE),
                  clamp_int(size.height, LEAST_HEIGHT, VIEWPORT_MAX_SIDE)};
}

static Viewport viewport_of(const View *view, const Settings *settings)
{
    Size size = size_of(view);
    size.height -= view->hides_legend ? 0 : LEGEND_HEIGHT;
    return settings_viewport(settings, size);
}

void view_facts(const View *view, const Settings *settings, DisplayFacts *facts)
{
    Viewport viewport = viewport_of(view, settings);
    facts->lit = !(SDL_GetWindowFlags(view->window) & SDL_WINDOW_MINIMIZED);
    facts->shape = viewport_shape(&viewport);
    snprintf(facts->mode, sizeof facts->mode, "Window %dx%d", viewport.pixels.width,
             viewport.pixels.height);
}

Point view_to_canvas(const View *view, const Cabinet *cabinet, Point in_window)
{
    Viewport viewport = viewport_of(view, cabinet_settings(cabinet));
    return viewport_to_canvas(&viewport, cabinet_canvas_size(cabinet), in_window);
}

static bool fit_surface(View *view)
{
    Size size = size_of(view);
    if (view->surface && view->surface->w == size.width && view->surface->h == size.height)
        return true;
    SDL_FreeSurface(view->surface);
    view->surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888);
    memset(&view->memory, 0, sizeof view->memory);
    return view->surface;
}

static void paint(View *view, const Cabinet *cabinet)
{
    const SDL_Surface *surface = view->surface;
    Canvas whole = {surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Colour)};
    Viewport viewport = viewport_of(view, cabinet_settings(cabinet));
    int height = viewport.pixels.height;
    Canvas canvas = cabinet_draw(cabinet, &view->picture);
    if (cabinet->requests.blank)
        canvas_fill(canvas, canvas_bounds(canvas), 0);
    scaler_draw(&view->memory, canvas_part(whole, (Rect){0, 0, whole.width, height}), canvas,
                &viewport);
    if (!view->hides_legend)
        keys_draw_legend(canvas_part(whole, (Rect){0, height, whole.width, LEGEND_HEIGHT}));
}

bool view_show(View *view, const Cabinet *cabinet)
{
    SDL_Surface *target = SDL_GetWindowSurface(view->window);
    if (!target || !fit_surface(view))
        return false;
    paint(view, cabinet);
    SDL_BlitSurface(view->surface, NULL, target, NULL);
    /* It fails if the window has just been resized, and the next frame makes that good. */
    SDL_UpdateWindowSurface(view->window);
    return true;
}
