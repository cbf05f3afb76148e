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
