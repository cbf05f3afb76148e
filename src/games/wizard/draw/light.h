/* Works out the colours of the picture, which follow the distance travelled. */
#pragma once

#include "games/wizard/draw/places.h"

/* Night turns to day over the first stage. Each later place fades in round its boundary. */
Light wizard_light_at(int ramp, int distance);
void wizard_light_tint(Light *light, Colour colour, int amount);

/* Returns how fully a place's scenery stands: 0 at a boundary, and OPAQUE away from one. */
int wizard_light_presence(WizardStage stage, int distance);
