/*
 * The interface through which the cabinet drives a game. A game is a function of its setup and
 * its players' input, so that input is also its recording. Its state holds no pointers and may be
 * copied. It knows nothing of coins, menus or other games.
 */
#pragma once

#include "base/hash.h"
#include "base/setting.h"
#include "base/ticks.h"
#include "games/scoring.h"
#include "gfx/logo.h"
#include "synth/cue.h"

constexpr int MAX_PLAYERS = 2;
constexpr int MAX_GAME_OPTIONS = 4;

constexpr uint8_t BUTTON_UP = 1 << 0;
constexpr uint8_t BUTTON_DOWN = 1 << 1;
constexpr uint8_t BUTTON_LEFT = 1 << 2;
constexpr uint8_t BUTTON_RIGHT = 1 << 3;
constexpr uint8_t BUTTON_A = 1 << 4;
constexpr uint8_t BUTTON_B = 1 << 5;
constexpr uint8_t BUTTON_FINGER = 1 << 6; /* a finger is on the screen */
constexpr uint8_t BUTTON_SWITCH = 1 << 7; /* it is on the game's on-screen switch instead */

/* Gives the way that those buttons push a stick: -1, 0 or 1 along each axis. */
static inline Point buttons_direction(unsigned buttons)
{
    return (Point){!!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT),
                   !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP)};
}

/* Trackball movement comes in fractions of a cell, with the operator's speed applied. */
constexpr int ROLL_PER_CELL = 100;

typedef struct {
    uint8_t held;    /* includes everything in `pressed`, so a tap shorter than a tick counts */
    uint8_t pressed; /* went down since the last tick */
    bool aiming;     /* a finger or mouse pointer puts the aim at aim_x, aim_y */
    int16_t roll_x, roll_y;
    int16_t aim_x, aim_y; /* in the game's cells */
} PlayerInput;

typedef enum : uint8_t {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

/* The rules of one game. They are fixed when it starts, even if a setting changes later. */
typedef struct {
    uint32_t seed;
    int players;
    Difficulty difficulty;
    int safe_ticks; /* it cannot be lost in its first so many ticks, which the cabinet shows */
    int options[MAX_GAME_OPTIONS]; /* the values of GameKind.options */
} GameSetup;

/* A score that two players earned together. */
constexpr int BOTH_PLAYERS = MAX_PLAYERS;

typedef struct {
    uint32_t score;   /* what would go in the table; at most MAX_SCORE */
    bool unranked;    /* the score does not count, as in a race that was not finished */
    int scorer;       /* the player who earned it, or BOTH_PLAYERS */
    int players;      /* people, not bots */
    bool can_join;    /* a second player could join now */
    bool over;        /* it has ended, and its ending has been shown */
    const char *tip;  /* once over: one true sentence drawn from how it ended, or nullptr */
    const Song *song; /* nullptr for GameKind.song */
    int intensity;    /* 0 to 100, for the music */
} GameStatus;

/* The kinds of control that a player has. */
constexpr unsigned HAS_STICK = 1 << 0;
constexpr unsigned HAS_TRACKBALL = 1 << 1;
constexpr unsigned HAS_TOUCH = 1 << 2;

/* The nearest entry above the player's score, or a race's best time. */
typedef struct {
    uint32_t score; /* 0 once the player leads the table */
    char name[8];   /* initials, or a word for one of the machine's own targets */
} ScoreToBeat;

/* Everything here changes how a game is drawn, and never how it plays. */
typedef struct {
    bool shake, flash;
    bool patterns; /* a pattern for each colour, for colour-blind players */
    unsigned controls;
    uint32_t best_score;
    ScoreToBeat to_beat;
} GameLook;

typedef enum { SKILL_NOVICE, SKILL_AVERAGE, SKILL_GOOD, SKILL_BEST, SKILL_COUNT } Skill;

typedef struct {
    uint32_t seed;
    int player;
    Skill skill;    /* sets its reaction time and aiming error */
    bool trackball; /* rolls, and leaves the stick alone */
} BotSetup;

/* The words on the how-to card. */
typedef struct {
    const char *goal;   /* one or two short sentences */
    const char *move;   /* what the stick or trackball does, in a word or two */
    const char *a, *b;  /* likewise each button; b may be nullptr */
    const char *finger; /* one short sentence for a touch screen */
} HowTo;

/* A game asserts that its own structs fit in these, aligned to 16 bytes at most. */
constexpr int GAME_STATE_BYTES = 512 * 1024;
constexpr int BOT_STATE_BYTES = 48 * 1024;

typedef struct {
    const char *name; /* in the config, in scripts and in saved state */
    const char *title;
    bool featured; /* it leads game select and the attract loop */
    int max_players;
    bool winner_stays_on; /* after a match between two people, the winner plays on alone */
    const Scoring *scoring;
    /* The scores that the machine offers for beating, in an empty table's first and last places. */
    uint32_t first_target, last_target;
    /* Its own flags, numbers or choices, in the group "cabinet". Unused ones have no path. */
    Setting options[MAX_GAME_OPTIONS];
    HowTo how_to;
    const LogoStyle *logo;
    const Song *song;

    size_t state_bytes; /* how much of its room its state takes, for whoever copies a game */
    int mode;           /* is given to start(), so that several games can share their functions */
    void (*start)(void *state, int mode, const GameSetup *setup);
    /*
     * A newcomer becomes that player, and whoever was playing alone becomes the other. Only while
     * status().can_join, and after the cabinet has entered the score so far in the table for one;
     * nullptr in a game for one.
     */
    void (*join)(void *state, int newcomer);
    void (*tick)(void *state, const PlayerInput inputs[MAX_PLAYERS], Cues *cues);
    GameStatus (*status)(const void *state);
    /* Folds in the fields that decide play, and no others. */
    Hash (*hash)(const void *state, Hash hash);

    /* Gives the size of canvas that suits a display of this shape. */
    Size (*canvas_size)(Size shape);
    /* Paints every pixel. The cabinet may write over the bottom 10 rows. */
    void (*draw)(const void *state, Canvas canvas, const GameLook *look);
    /* Paints just the action, with no HUD, on a card from 70 to 160 pixels a side. */
    void (*draw_preview)(const void *state, Canvas canvas, const GameLook *look);
    /* Turns a finger or pointer on a canvas of that size into player 1's aim and buttons. */
    void (*point)(const void *state, Size canvas, Point at, PlayerInput *input);

    void (*bot_start)(void *bot, const BotSetup *setup);
    /* Gives one tick's input. It uses only what is on screen, and a bounded amount of work. */
    PlayerInput (*bot_think)(void *bot, const void *state);
} GameKind;
