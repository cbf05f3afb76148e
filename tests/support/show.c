#include "support/show.h"

void show_start(Show *show)
{
    worlds_start_empty(&show->game.world);
    effects_start(&show->game.effects, &show->game.world);
}

void show_approach(Show *show, ObstacleKind kind)
{
    worlds_stage(&show->game.world, kind);
    effects_start(&show->game.effects, &show->game.world);
    show_idle_until(show, IN_VIEW);
}

void show_tick(Show *show, PlayerInput input)
{
    show->cues = (Cues){0};
    sand_wizard.tick(&show->game, (PlayerInput[MAX_PLAYERS]){input}, &show->cues);
}

void show_idle_until(Show *show, int distance)
{
    const World *world = &show->game.world;
    while (world->fate == FATE_ALIVE && world_distance(world) < distance)
        show_tick(show, (PlayerInput){0});
}
