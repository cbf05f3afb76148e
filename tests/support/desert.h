/* Sand Wizard's world, set up for tests. */
#pragma once

#include "games/wizard/bot.h"

enum { NORMAL_RAMP = 20000, STAGED_COLUMN = 600 };

/* A game for one, on the real course. */
void desert_start(World *world, Difficulty difficulty);
/* The opening dunes, with no obstacle or power-up to come. */
void desert_start_empty(World *world);
/* The same, with the real course's first obstacle of that kind moved to STAGED_COLUMN. */
void desert_stage(World *world, ObstacleKind kind);
/* Puts a power-up where he stands. */
void desert_offer(World *world, Power power);

void desert_run(World *world, int ticks, PlayerInput input);
/* Until he dies or the screen has moved that far. With no bot, he is left alone. */
void desert_play(World *world, WizardBot *bot, int distance);
/* How often the last tick reported it. */
int desert_events(const World *world, EventKind kind);

void dunes_fill(Dunes *dunes, Rect rect, DunesCell cell);
/* A settled heap whose top is `peak`, down to the rock. */
void dunes_heap(Dunes *dunes, Point peak);
int dunes_count(const Dunes *dunes, Rect rect, DunesCell cell);
int dunes_count_sand(const Dunes *dunes);
