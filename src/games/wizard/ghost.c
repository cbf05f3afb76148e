#include "games/wizard/ghost.h"

void wizard_ghost_start(Ghost *ghost, GhostMode mode, int goal)
{
    *ghost = (Ghost){.mode = mode,
                     .brush = wizard_brush_at((Point){WALKER_HOME + 90, GROUND_ROW - 50}),
                     .tank = fixed_from(TANK_CELLS)};
    wizard_bot_start(&ghost->bot, &(BotSetup){.skill = SKILL_BEST, .trackball = true});
    ghost->bot.goal = goal;
    ghost->bot.greed = GREED_CAUTIOUS;
}

void wizard_ghost_tick(Ghost *ghost, World *world)
{
    if (world->walker.x > ghost->bot.goal)
        ghost->mode = GHOST_ABSENT;
    if (ghost->mode == GHOST_ABSENT)
        return;
    PlayerInput input = wizard_bot_work(&ghost->bot, world, &ghost->brush, ghost->tank);
    if (ghost->mode == GHOST_POURING) {
        wizard_brush_tick(&ghost->brush, &input, &world->field, &ghost->tank);
    } else {
        wizard_brush_move(&ghost->brush, &input);
        ghost->brush.mode = wizard_brush_mode_for(&ghost->brush, input.held);
    }
}
