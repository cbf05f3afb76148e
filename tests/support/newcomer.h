/* Players who know nothing of any game. They are never shown one, so they cannot cheat. */
#pragma once

#include "base/rng.h"
#include "games/game.h"

typedef enum {
    NEWCOMER_IDLE,      /* touches nothing */
    NEWCOMER_HOLDER,    /* holds A */
    NEWCOMER_MASHER,    /* waggles the stick and hammers A */
    NEWCOMER_SCRIBBLER, /* rolls the ball about with A held */
    NEWCOMER_KINDS,
} NewcomerKind;

extern const char *const newcomer_names[NEWCOMER_KINDS];

typedef struct {
    NewcomerKind kind;
    Rng rng;
    PlayerInput input;
    int ticks_left; /* until the hand changes what it is doing */
} Newcomer;

Newcomer newcomer_start(NewcomerKind kind, uint32_t seed);
PlayerInput newcomer_think(Newcomer *newcomer);
