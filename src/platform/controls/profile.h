/* Classifies an event node by its capabilities: keyboard, stick, ball, touch screen or none. */
#pragma once

#include "platform/controls/buttons.h"
#include "platform/controls/quirks.h"
#include "platform/controls/spinner.h"

typedef enum {
    USE_LEFT_ALONE, /* neither read nor grabbed */
    USE_SILENCED,   /* grabbed, only so that the system does not act on it */
    USE_TOUCH,
    USE_CONTROLS, /* even with no part that we know, since the set-up wizard can map it */
} Use;

/* One node can be several of these. */
constexpr int PART_KEYS = 1 << 0;
constexpr int PART_STICK = 1 << 1;
constexpr int PART_BALL = 1 << 2; /* a trackball, a mouse or a spinner */

typedef struct {
    Identity identity;
    Capabilities capabilities;
    const Quirks *quirks;
    Use use;
    const char *reason; /* why it is left alone or silenced */
    unsigned parts;
    Buttons buttons;
    int position_axis;   /* a spinner's absolute axis, which is read as REL_X; or NO_AXIS */
    bool spinner;        /* its ball is a spinner */
    bool keyboard;       /* has the letters, and so both players' keys */
    bool has_directions; /* has a stick or D-pad, and not only a joystick's buttons */
    bool two_players;    /* a joystick node with a stick and buttons for each */
} Profile;

void profile_make(Profile *profile, const Identity *identity, const Capabilities *capabilities);

/* Returns the part of the device that an input belongs to. */
unsigned profile_part_of(const Profile *profile, Input input);
/* True for an axis that springs back to its middle, and so cannot be a trigger or a pedal. */
bool profile_axis_is_centred(const Profile *profile, int code);
