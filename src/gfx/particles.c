#include "gfx/particles.h"

#include "base/variadic.h"

constexpr int CAPTION_TICKS = 56;
constexpr int CAPTION_RISE = 14;
constexpr int FADE_TICKS = 12;

static Particle launch(Rng *rng, const Spray *spray)
{
    Particle particle = {.gravity = spray->gravity};
    particle.x = fixed_from(spray->from.x + rng_below(rng, max_int(1, spray->from.width)));
    particle.y = fixed_from(spray->from.y + rng_below(rng, max_int(1, spray->from.height)));
    uint32_t angle = (uint32_t)rng_below(rng, FULL_TURN);
    Fixed speed = rng_between(rng, spray->speed / 4, spray->speed);
    particle.dx = spray->dx + fixed_mul(fixed_cos(angle), speed);
    particle.dy = spray->dy + fixed_mul(fixed_sin(angle), speed);
    particle.colour = colour_shade(spray->colour, rng_between(rng, -40, 60));
    particle.ticks_left = rng_between(rng, (spray->ticks + 1) / 2, spray->ticks);
    return particle;
}

void particles_spray(Particles *particles, Spray spray)
{
    for (int i = 0; i < spray.count; i++) {
        particles->particles[particles->next_particle] = launch(&particles->rng, &spray);
        particles->next_particle = (particles->next_particle + 1) % MAX_PARTICLES;
    }
}

void particles_caption(Particles *particles, Point at, Font font, Colour colour, const char *format,
                       ...)
{
    Caption *caption = &particles->captions[particles->next_caption];
    particles->next_caption = (particles->next_caption + 1) % MAX_CAPTIONS;
    *caption = (Caption){.at = at, .font = font, .colour = colour, .ticks_left = CAPTION_TICKS};
    PRINT_ARGUMENTS(caption->text, sizeof caption->text, format);
}

void particles_tick(Particles *particles, int scroll)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &particles->particles[i];
        if (!particle->ticks_left)
            continue;
        particle->ticks_left--;
        particle->dy += particle->gravity;
        particle->x += particle->dx - fixed_from(scroll);
        particle->y += particle->dy;
    }
    for (int i = 0; i < MAX_CAPTIONS; i++)
        particles->captions[i].ticks_left -= particles->captions[i].ticks_left > 0;
}

/* A caption starts white, slows as it rises, and then dims. */
static void draw_caption(const Caption *caption, Canvas canvas, Point origin)
{
    int left = caption->ticks_left;
    int glare = max_int(0, left - (CAPTION_TICKS - 8)) * OPAQUE / 8;
    int dimming = max_int(0, FADE_TICKS - left) * (OPAQUE * 2 / 3) / FADE_TICKS;
    TextStyle style = {.font = caption->font,
                       .colour = colour_shade(caption->colour, glare - dimming),
                       .outline = true};
    int width = text_width(style, caption->text);
    int rise = CAPTION_RISE - CAPTION_RISE * left * left / (CAPTION_TICKS * CAPTION_TICKS);
    Point at = {clamp_int(origin.x + caption->at.x - width / 2, 1, canvas.width - width - 1),
                clamp_int(origin.y + caption->at.y - rise, 1, canvas.height - DISPLAY_LINE)};
    text_draw(canvas, at, style, caption->text);
}

void particles_draw(const Particles *particles, Canvas canvas, Point origin)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &particles->particles[i];
        if (particle->ticks_left)
            canvas_blend(canvas, origin.x + fixed_floor(particle->x),
                         origin.y + fixed_floor(particle->y), particle->colour,
                         min_int(particle->ticks_left, FADE_TICKS) * OPAQUE / FADE_TICKS);
    }
    for (int i = 0; i < MAX_CAPTIONS; i++) {
        if (particles->captions[i].ticks_left)
            draw_caption(&particles->captions[i], canvas, origin);
    }
}
