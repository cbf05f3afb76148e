/* Turns what happens in the world into sounds, particles and call-outs. None of it affects play. */
#pragma once

#include "games/wizard/world.h"
#include "gfx/particles.h"

constexpr int BANNER_TICKS = 170;
constexpr int FLASH_TICKS = 10;

constexpr int LOW_TANK_CELLS = TANK_CELLS / 6;

/* In a finale, a firework bursts this often. */
constexpr int FIREWORK_TICKS = 24;

typedef struct {
    Particles particles; /* in cells of the screen */
    uint32_t tick, sounded_at[EVENT_KINDS];
    int distance, players; /* as last seen */
    int newcomer;          /* the player who joined */
    int menace;            /* of the face in the sky, up to OPAQUE */
    int shake_ticks, flash_ticks;
    WizardStage stage; /* the furthest reached, which a rewind does not undo */
    int banner_ticks;
    Fixed
        camera_row; /* follows the wizard's feet smoothly, for a picture too small for the field */
    bool warned_of_tank;

} Effects;

extern const Colour wizard_power_colours[POWER_KINDS];
extern const Colour wizard_gem_colours[GEM_KINDS];

void wizard_effects_start(Effects *effects, const World *world);
/* Call this after each tick of the world. */
void wizard_effects_tick(Effects *effects, const World *world, Cues *cues);

/* Returns how near the wizard is to being pushed off the screen, up to OPAQUE. */
int wizard_edge_danger(const World *world);
