/* Every character-map sprite in Sand Wizard. */
#pragma once

#include "games/wizard/course.h"
#include "gfx/sprite.h"

constexpr int WALKING_POSES = 4;
typedef enum { POSE_PUSHING = WALKING_POSES, POSE_FALLING, POSE_COUNT } Pose;
constexpr int BODY_HEIGHT = 11;
constexpr int BOULDER_FRAMES = 4;
constexpr int FACE_MOODS = 4;
constexpr int RELIC_KINDS = 3;

/* sprites_hero.c */
extern const Sprite wizard_bodies[POSE_COUNT], wizard_hats[2], wizard_pancake, wizard_emblem;
extern const Sprite wizard_powers[POWER_KINDS];
extern const Sprite wizard_warning, wizard_pointer, wizard_chevrons, wizard_heap_outline,
    wizard_star, wizard_ghost;

/* sprites_hazards.c */
extern const Sprite wizard_scorpions[2], wizard_snakes[2], wizard_blooms[2];
extern const Sprite wizard_boulders[BOULDER_FRAMES];
extern const Sprite wizard_teeth[2]; /* pointing up, and down */
extern const Sprite wizard_idol, wizard_rune, wizard_skull_post;

/* sprites_scenery.c */
extern const Sprite wizard_face_eyes[FACE_MOODS], wizard_face_mouths[FACE_MOODS];
extern const Sprite wizard_birds[2], wizard_vultures[2], wizard_camels[2], wizard_palms[2];
extern const Sprite wizard_ribs[2], wizard_ruins[2], wizard_dead_trees[2], wizard_crystals[2];
extern const Sprite wizard_relics[RELIC_KINDS];
