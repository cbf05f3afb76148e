/* Sand Wizard's world, set up for tests. */
#pragma once

#include "games/wizard/bot.h"
#include "games/wizard/rules.h"

constexpr int NORMAL_RAMP = 20000;
constexpr int STAGED_COLUMN = 600;

/* A game for one, on the real course. */
void worlds_start(World *world, Difficulty difficulty);
/* The opening dunes, with no obstacle or power-up to come. */
void worlds_start_empty(World *world);
/* The same, with the real course's first obstacle of that kind moved to STAGED_COLUMN. */
void worlds_stage(World *world, ObstacleKind kind);
/* Puts a power-up where he stands. */
void worlds_offer(World *world, Power power);

void worlds_run(World *world, int ticks, PlayerInput input);
/* Until he dies or the screen has moved that far. With no bot, he is left alone. */
void worlds_play(World *world, WizardBot *bot, int distance);
/* How often the last tick reported it. */
int worlds_events(const World *world, EventKind kind);
