#include "cabinet/autoplay.h"

#include "cabinet/player_input.h"

void autoplay_tick(const Cabinet *cabinet, Autoplayer *autoplayer, int player, Panel *panel)
{
    const Visit *visit = &cabinet->visit;
    PlayerInput input = {};
    if (cabinet_summary(cabinet).playing && visit->stage == STAGE_RUNNING) {
        int seat = min_int(player, game_status(&visit->game).players - 1);
        if (autoplayer->game_number != visit->number || autoplayer->seat != seat) {
            BotSetup setup = {.seed = visit->game.setup.seed + (uint32_t)seat,
                              .player = seat,
                              .skill = SKILL_BEST};
            bot_start(&autoplayer->bot, &visit->game, setup);
            autoplayer->game_number = visit->number;
            autoplayer->seat = seat;
        }
        input = bot_think(&autoplayer->bot, &visit->game);
    }
    player_input_to_panel(input, player, panel);
}
