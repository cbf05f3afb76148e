#include "platform/controls/purpose.h"

#include <stdio.h>
#include <string.h>

static void append(Purpose *purpose, bool wanted, const char *prefix, const char *words)
{
    size_t length = strlen(purpose->text);
    if (wanted)
        snprintf(purpose->text + length, sizeof purpose->text - length, "%s%s%s",
                 length ? ", " : "", prefix, words);
}

static bool works_any(Actions actions, int player, Control first, Control last)
{
    return actions & (CONTROL_ACTION(control_for(player, last) + 1) -
                      CONTROL_ACTION(control_for(player, first)));
}

static void append_actions(Purpose *purpose, Actions actions)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *whose = player ? "P2 " : "P1 ";
        Actions rolls = ROLL_ACTION(player, ROLL_LEFT) | ROLL_ACTION(player, ROLL_UP);
        append(purpose, works_any(actions, player, CONTROL_P1_UP, CONTROL_P1_RIGHT), whose,
               "stick");
        append(purpose, actions & rolls, whose, "trackball");
        append(purpose, works_any(actions, player, CONTROL_P1_A, CONTROL_P1_B), whose, "buttons");
        append(purpose, works_any(actions, player, CONTROL_P1_START, CONTROL_P1_START), whose,
               "start");
    }
    for (Control control = 0; control < CONTROL_P1_START; control++)
        append(purpose, actions & CONTROL_ACTION(control), "", control_names[control]);
}

static bool is_extra(const Decoder *device)
{
    return (device->profile.parts & PART_STICK && device->owners.stick == NO_PLAYER) ||
           (device->profile.parts & PART_BALL && device->owners.ball == NO_PLAYER);
}

Purpose purpose_of(const Decoder *device)
{
    const Profile *profile = &device->profile;
    Actions actions = 0;
    for (Input input = 0; input < INPUT_COUNT; input++)
        actions |= device->keymap.of[input];

    Purpose purpose = {""};
    append_actions(&purpose, actions);
    append(&purpose, profile->use == USE_TOUCH, "", "touch screen");
    append(&purpose, profile->reason, "not used: ", profile->reason);
    append(&purpose, !purpose.text[0], "not used until it is set up: ",
           is_extra(device) ? "both players have one already" : "its layout is not known");
    return purpose;
}
