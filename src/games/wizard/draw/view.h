/* A View is what each part of the picture is given. The helpers here are shared by them all. */
#pragma once

#include "games/wizard/draw/light.h"
#include "games/wizard/state.h"
#include "gfx/quad.h"
#include "gfx/sprite.h"

constexpr Colour GHOST_COLOUR = 0xe0ccff;

/* The course shakes in front of the backdrop by this many rows at most. */
constexpr int MOST_SHAKE = 3;

/* Dunes hide the sky from this row of the field down. */
constexpr int HORIZON_ROW = 146;

typedef struct {
    Canvas canvas; /* lies within the field's columns */
    Point origin;  /* where the field's top left corner is on it */
    const World *world;
    const Effects *effects;
    const SafeStart *safe;
    uint32_t tick;
    Light light;
    WizardStage stage;
    const Place *place;
    int presence; /* of the place's scenery, up to OPAQUE */
} View;

/* Converts a cell of the world to a pixel of the canvas. */
static inline Point view_point(const View *view, int x, int y)
{
    return (Point){x - world_distance(view->world) + view->origin.x, y + view->origin.y};
}

/* Converts a cell of the screen, which does not scroll, to a pixel of the canvas. */
static inline Point view_screen_point(const View *view, Point cell)
{
    return (Point){cell.x + view->origin.x, cell.y + view->origin.y};
}

static inline Rect view_rect(const View *view, Rect rect)
{
    Point at = view_point(view, rect.x, rect.y);
    return (Rect){at.x, at.y, rect.width, rect.height};
}

/* Returns the pixel at the middle of a box's base. */
static inline Point view_foot(const View *view, Rect box)
{
    return view_point(view, rect_centre(box).x, box.y + box.height);
}

/* Counts steps of the world, so that animation slows with it. */
static inline uint32_t view_steps(const View *view)
{
    return (uint32_t)(view->world->steps + view->world->dead_ticks);
}

/* Swings between -amplitude and amplitude once in `period`. */
static inline int view_wave(uint32_t time, int period, int amplitude)
{
    return fixed_round(amplitude *
                       fixed_sin(time % (uint32_t)period * FULL_TURN / (uint32_t)period));
}

/* Returns the point at that angle and distance from the centre. */
static inline Point view_orbit(Point centre, uint32_t angle, int radius)
{
    return (Point){centre.x + fixed_round(radius * fixed_cos(angle)),
                   centre.y + fixed_round(radius * fixed_sin(angle))};
}

/* Fills part of a row, from `left` to just before `right`. Scenery is mostly made of these. */
static inline void view_fill_span(Canvas canvas, int y, int left, int right, Colour colour)
{
    if ((unsigned)y >= (unsigned)canvas.height)
        return;
    Colour *pixels = canvas_row(canvas, y);
    int first = max_int(0, left);
    int last = min_int(right, canvas.width) - QUAD;
    if (last < first) {
        for (int x = first; x < last + QUAD; x++)
            pixels[x] = colour;
        return;
    }
#pragma GCC unroll 8
    for (ptrdiff_t x = first; x < last; x += QUAD)
        *(PixelQuadAt *)&pixels[x] = quad_of(colour);
    *(PixelQuadAt *)&pixels[last] = quad_of(colour);
}

void wizard_draw_solid_disc(Canvas canvas, Point centre, int radius, Colour colour);

/* Draws a sprite up to 62 wide, unscaled, with a dark edge. `foot` is the middle of its base. */
void wizard_draw_outlined(Canvas canvas, Point foot, const Sprite *sprite, SpriteStyle style);
/* Draws a sprite standing on `foot`, all in one colour. */
void wizard_draw_silhouette(Canvas canvas, Point foot, const Sprite *sprite, Colour colour,
                            bool mirror);
void wizard_draw_ring(Canvas canvas, Point centre, int radius, Colour colour, int amount);
void wizard_draw_glint(Canvas canvas, Point centre);

/* Marks the four corners of a rectangle, from inside. */
void wizard_draw_brackets(Canvas canvas, Rect frame, Colour colour);

static inline void view_draw_sprite(const View *view, Point foot, const Sprite *sprite)
{
    wizard_draw_outlined(view->canvas, foot, sprite, (SpriteStyle){});
}
