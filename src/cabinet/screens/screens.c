#include "cabinet/screens/screens.h"

#include "cabinet/screens/game_over.h"
#include "cabinet/screens/scores_screen.h"
#include "cabinet/screens/walk_away.h"

static const struct {
    const Screen *calls;
    size_t state_offset;
} table[] = {
    [SCREEN_ATTRACT] = {&attract_screen, offsetof(Screens, attract)},
    [SCREEN_SELECT] = {&select_screen, offsetof(Screens, select)},
    [SCREEN_PLAY] = {&play_screen, offsetof(Screens, play)},
    [SCREEN_GAME_OVER] = {&game_over_screen, offsetof(Screens, game_over)},
    [SCREEN_INITIALS] = {&initials_screen, offsetof(Screens, initials)},
    [SCREEN_SCORES] = {.calls = &scores_screen},
};

static void *state_in(Screens *screens, ScreenId screen)
{
    return (char *)screens + table[screen].state_offset;
}

static const void *state_of(const Screens *screens, ScreenId screen)
{
    return (const char *)screens + table[screen].state_offset;
}

const char *screens_name(ScreenId screen)
{
    return table[screen].calls->name;
}

void screens_enter(Screens *screens, ScreenId screen, ScreenContext *context)
{
    if (table[screen].calls->enter)
        table[screen].calls->enter(state_in(screens, screen), context);
}

void screens_tick(Screens *screens, ScreenId screen, ScreenContext *context)
{
    walk_away_count(context);
    table[screen].calls->tick(state_in(screens, screen), context);
    if (screen_is_players_own(screen) && walk_away_is_due(context->visit))
        context->next_screen = SCREEN_ATTRACT;
}

Size screens_canvas_size(const Screens *screens, ScreenId screen, const ScreenView *view)
{
    const Screen *calls = table[screen].calls;
    return calls->canvas_size ? calls->canvas_size(state_of(screens, screen), view)
                              : screen_menu_size(view);
}

void screens_draw(const Screens *screens, ScreenId screen, const ScreenView *view, Canvas canvas)
{
    table[screen].calls->draw(state_of(screens, screen), view, canvas);
    if (screen_is_players_own(screen))
        walk_away_draw(view, canvas);
}

Hash screens_hash(const Screens *screens, ScreenId screen, Hash hash)
{
    const Screen *calls = table[screen].calls;
    return calls->hash ? calls->hash(state_of(screens, screen), hash) : hash;
}
