#include "support/wizard_game.h"

void wizard_game_start(WizardGame *fixture)
{
    worlds_start_empty(&fixture->game.world);
    fixture->game.safe = (SafeStart){};
    wizard_effects_start(&fixture->game.effects, &fixture->game.world);
}

void wizard_game_approach(WizardGame *fixture, ObstacleKind kind)
{
    worlds_stage(&fixture->game.world, kind);
    fixture->game.safe = (SafeStart){};
    wizard_effects_start(&fixture->game.effects, &fixture->game.world);
    wizard_game_idle_until(fixture, IN_VIEW);
}

void wizard_game_tick(WizardGame *fixture, PlayerInput input)
{
    fixture->cues = (Cues){};
    sand_wizard.tick(&fixture->game, (PlayerInput[MAX_PLAYERS]){input}, &fixture->cues);
}

void wizard_game_idle_until(WizardGame *fixture, int distance)
{
    const World *world = &fixture->game.world;
    while (world->fate == FATE_ALIVE && world_distance(world) < distance)
        wizard_game_tick(fixture, (PlayerInput){});
}
