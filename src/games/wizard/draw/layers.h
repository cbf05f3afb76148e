/* The layers of the picture, from back to front. Each is drawn by the file that it is named for. */
#pragma once

#include "games/wizard/draw/layout.h"
#include "games/wizard/draw/view.h"

/* Draws the sky's gradient, stars, clouds and birds, and the moon with its watching face. */
void wizard_sky_draw(const View *view, Point moon);
/* Draws what only one place has in its sky: twisters, an aurora, smoke, islands or fireworks. */
void wizard_sky_features_draw(const View *view);
/* Draws a place's dust, fireflies, rain, snow, embers or petals. */
void wizard_weather_draw(const View *view);

/* Draws what lies behind the rock: lava, and the far side of an arch. */
void wizard_obstacles_draw_behind(const View *view);
/* Draws what is set in the rock: pebbles, masonry, glints or lava, and the odd fossil. */
void wizard_ground_marks_draw(const View *view);
/* Draws the obstacles that sand can cover. */
void wizard_obstacles_draw_standing(const View *view);
/* Draws the obstacles that stay in front of sand. */
void wizard_obstacles_draw_in_front(const View *view);
/* These draw the power-up and the gems that wait on the course. */
void wizard_pickup_draw(const View *view);
void wizard_pickup_draw_gems(const View *view);

/* Darkens the picture, leaving the wizard in a spotlight. */
void wizard_death_draw_spotlight(const View *view);
/* Draws the help that a new player gets: hints, the turning hourglass and the ghost. */
void wizard_help_draw(const View *view);
/* Draws the living wizard, his shield, the brushes and the bolts that run to them. */
void wizard_hero_draw(const View *view);
/* Draws the wizard's death, which depends on what caused it. */
void wizard_death_draw(const View *view);

/* Draws the words over the field: a new stage, a second try, and how the wizard died. */
void wizard_messages_draw(const View *view);
/* Draws the tank, score, journey, power-ups and erase switch. */
void wizard_hud_draw(const View *view, const WizardLayout *layout, const GameLook *look);
/*
 * Draws the whole field in small, for a portrait picture that shows only half of it. The view's
 * canvas is the whole picture, and `box` is half as wide as the field.
 */
void wizard_map_draw(const View *view, Rect box);
