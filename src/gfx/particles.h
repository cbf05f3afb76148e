/* Sparks, dust and floating captions. They only decorate, and have a random stream of their own. */
#pragma once

#include "base/rng.h"
#include "gfx/text.h"

constexpr int MAX_PARTICLES = 256;
constexpr int MAX_CAPTIONS = 4;

typedef struct {
    Fixed x, y, dx, dy, gravity;
    Colour colour;
    int ticks_left;
} Particle;

typedef struct {
    char text[20];
    Point at;
    Font font;
    Colour colour;
    int ticks_left;
} Caption;

/* This starts zeroed. When it is full, each new particle replaces the oldest. */
typedef struct {
    Particle particles[MAX_PARTICLES];
    Caption captions[MAX_CAPTIONS];
    int next_particle, next_caption;
    Rng rng;
} Particles;

typedef struct {
    Rect from; /* each starts somewhere in here */
    int count;
    Colour colour;
    Fixed speed;   /* the fastest, in pixels a tick, in any direction */
    Fixed dx, dy;  /* added to every one */
    Fixed gravity; /* added to dy each tick */
    int ticks;     /* the longest life */
} Spray;

void particles_spray(Particles *particles, Spray spray);
/* Adds text, centred on `at`, that rises for about a second and stays inside the canvas. */
[[gnu::format(printf, 5, 6)]] void particles_caption(Particles *particles, Point at, Font font,
                                                     Colour colour, const char *format, ...);
/* Moves everything on a tick, and carries the particles `scroll` pixels to the left. */
void particles_tick(Particles *particles, int scroll);
void particles_draw(const Particles *particles, Canvas canvas, Point origin);
