/* The screens, one of which is showing at any time. */
#pragma once

typedef enum {
    SCREEN_ATTRACT,
    SCREEN_SELECT,
    SCREEN_PLAY,
    SCREEN_GAME_OVER,
    SCREEN_INITIALS,
    SCREEN_SCORES,
    SCREEN_PIN,
    SCREEN_OPERATOR,
    SCREEN_COUNT,
} ScreenId;

/* The other screens hold nothing of a player's, and leave by themselves soon enough. */
static inline bool screen_is_players_own(ScreenId screen)
{
    return screen == SCREEN_PLAY || screen == SCREEN_GAME_OVER || screen == SCREEN_INITIALS;
}
