#include "support/wizard_show.h"

void wizard_show_start(WizardShow *show)
{
    worlds_start_empty(&show->game.world);
    effects_start(&show->game.effects, &show->game.world);
}

void wizard_show_approach(WizardShow *show, ObstacleKind kind)
{
    worlds_stage(&show->game.world, kind);
    effects_start(&show->game.effects, &show->game.world);
    wizard_show_idle_until(show, IN_VIEW);
}

void wizard_show_tick(WizardShow *show, PlayerInput input)
{
    show->cues = (Cues){};
    sand_wizard.tick(&show->game, (PlayerInput[MAX_PLAYERS]){input}, &show->cues);
}

void wizard_show_idle_until(WizardShow *show, int distance)
{
    const World *world = &show->game.world;
    while (world->fate == FATE_ALIVE && world_distance(world) < distance)
        wizard_show_tick(show, (PlayerInput){});
}
