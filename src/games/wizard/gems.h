/* Gems lie off the safe path. Like the rest of the course, they never depend on the player. */
#pragma once

#include "games/wizard/terrain.h"

typedef enum : uint8_t {
    GEM_NONE,   /* an unused slot, or a gem that has been taken */
    GEM_ROW,    /* one of a row, along a ledge or through a finale */
    GEM_HIGH,   /* it hangs above the reach of a wizard on the ground */
    GEM_BURIED, /* it lies under a mound of sand, which he walks over unless it is erased */
    GEM_KINDS
} GemKind;

typedef struct {
    GemKind kind;
    Rect box;
} Gem;

constexpr int GEM_SIDE = 8;
constexpr int GEM_ROW_SPACING = 26;
constexpr int MAX_GEMS = 24;

typedef struct {
    Gem slots[MAX_GEMS]; /* a ring, in which the oldest gives way */
    int count;           /* ever planned */
    Rng rng;
} Gems;

/* May put a gem in the columns between two obstacles. */
void wizard_gems_plan_between(Gems *gems, int ramp, Rect gap);
/* Puts a gem in column x, if a row of them has one there. */
void wizard_gems_plan_column(Gems *gems, int ramp, int x);

/* Returns the top row of any mound of sand in column x, and otherwise FIELD_HEIGHT. */
int wizard_gems_mound_top(const Gems *gems, int x);

Hash wizard_gems_hash(const Gems *gems, Hash hash);
