/* The state of the control panel over one tick, whichever devices it is made of. */
#pragma once

#include "cabinet/device_model.h"
#include "games/game.h"

typedef enum {
    CONTROL_COIN1,
    CONTROL_COIN2,
    CONTROL_SERVICE,
    CONTROL_TEST,
    CONTROL_P1_START,
    CONTROL_P1_UP,
    CONTROL_P1_DOWN,
    CONTROL_P1_LEFT,
    CONTROL_P1_RIGHT,
    CONTROL_P1_A,
    CONTROL_P1_B,
    CONTROL_P2_START,
    CONTROL_P2_UP,
    CONTROL_P2_DOWN,
    CONTROL_P2_LEFT,
    CONTROL_P2_RIGHT,
    CONTROL_P2_A,
    CONTROL_P2_B,
    CONTROL_COUNT,
} Control;

/* Coin 1, coin 2, service and test come first, and are the coin door's. */
constexpr int DOOR_CONTROL_COUNT = CONTROL_P1_START;

/* The names that scripts and `sandcade devices --watch` use, such as "p1-start". */
extern const char *const control_names[CONTROL_COUNT];

/* Returns player 0's or player 1's equivalent of a CONTROL_P1 control. */
static inline Control control_for(int player, Control player_1_control)
{
    return (Control)((int)player_1_control + player * (CONTROL_P2_START - CONTROL_P1_START));
}

typedef enum : uint8_t { SOURCE_NONE, SOURCE_KEY, SOURCE_AXIS, SOURCE_ROLL } SourceKind;

constexpr int DEVICE_ID_BYTES = 80;

/* One key, or one direction of an absolute or relative axis, on a device. */
typedef struct {
    SourceKind kind;
    int code;                     /* evdev's */
    int sign;                     /* -1 or 1 for an axis or roll; 0 for a key */
    char device[DEVICE_ID_BYTES]; /* where it is plugged in; empty for any device */
} Source;

bool source_equal(const Source *a, const Source *b);

/* A change as the device sent it, for the set-up wizard and for learning the coin chutes. */
typedef struct {
    Source source;
    int value; /* 1 for down or pushed and 0 for let go; for a roll, the counts, above 0 */
    DeviceModel model;
    bool is_players; /* the source works a player's stick, ball, button or Start */
} RawChange;

constexpr int MAX_RAW_CHANGES = 16;

/* A finger, or the preview's mouse pointer. */
typedef struct {
    Point at;           /* on the canvas */
    bool moved;         /* `at` is new this tick */
    bool down;          /* a finger is on the screen */
    bool touched;       /* it came down this tick, even if it has lifted again */
    Point uncalibrated; /* as the device reads it, for touch_calibration_solve() */
} Pointer;

typedef struct {
    bool held[CONTROL_COUNT];
    int presses[CONTROL_COUNT]; /* a count, since several coin pulses can fall in one tick */
    Point roll[MAX_PLAYERS];    /* trackball counts */
    /* These came from outside the coin door, so they are in neither `held` nor `presses`. */
    int refused[DOOR_CONTROL_COUNT];
    Pointer pointer;
    RawChange raw[MAX_RAW_CHANGES];
    int raw_count;
} Panel;

/* Counts a press if the control was up. */
void panel_set(Panel *panel, Control control, bool down);

/* Forgets what happened in the tick, and keeps what is still held. */
void panel_end_tick(Panel *panel);
