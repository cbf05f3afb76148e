#include "cabinet/screens/screen.h"

#include "cabinet/menu_canvas.h"

Size screen_menu_size(const ScreenView *view)
{
    return menu_canvas_size(view->facts->display.shape);
}

Size screen_game_size(const ScreenView *view, const Game *game)
{
    return games[game->kind]->canvas_size(view->facts->display.shape);
}

bool screen_can_afford(const ScreenView *view, int players)
{
    return credits_cover(view->credits, view->settings, players);
}

void screen_sound(ScreenContext *context, const Effect *effect)
{
    cues_add(&context->requests->cues, (Cue){.effect = effect});
}

void screen_song(ScreenContext *context, const Song *song, int intensity)
{
    context->requests->mix.song = song;
    context->requests->mix.intensity = intensity;
}

void screen_game_song(ScreenContext *context, const Game *game)
{
    GameStatus status = game_status(game);
    screen_song(context, status.song ? status.song : games[game->kind]->song, status.intensity);
}
