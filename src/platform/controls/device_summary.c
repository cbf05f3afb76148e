#include "platform/controls/device_summary.h"

#include "parse/words.h"

static void append(DeviceSummary *summary, bool wanted, const char *prefix, const char *words)
{
    if (wanted)
        WORDS_APPEND(summary->text, "%s%s%s", summary->text[0] ? ", " : "", prefix, words);
}

static bool works_any(Actions actions, int player, Control first, Control last)
{
    return actions & (CONTROL_ACTION(control_for(player, last) + 1) -
                      CONTROL_ACTION(control_for(player, first)));
}

static void append_actions(DeviceSummary *summary, Actions actions, bool spinner)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *whose = player ? "P2 " : "P1 ";
        Actions rolls = ROLL_ACTION(player, ROLL_LEFT) | ROLL_ACTION(player, ROLL_UP);
        append(summary, works_any(actions, player, CONTROL_P1_UP, CONTROL_P1_RIGHT), whose,
               "stick");
        append(summary, actions & rolls, whose, spinner ? "spinner" : "trackball");
        append(summary, works_any(actions, player, CONTROL_P1_A, CONTROL_P1_B), whose, "buttons");
        append(summary, works_any(actions, player, CONTROL_P1_START, CONTROL_P1_START), whose,
               "start");
    }
    for (Control control = 0; control < CONTROL_P1_START; control++)
        append(summary, actions & CONTROL_ACTION(control), "", control_names[control]);
}

static bool is_extra(const Decoder *device)
{
    return (device->profile.parts & PART_STICK && device->players.stick == NO_PLAYER) ||
           (device->profile.parts & PART_BALL && device->players.ball == NO_PLAYER);
}

DeviceSummary device_summary_of(const Decoder *device)
{
    const Profile *profile = &device->profile;
    Actions actions = keymap_all_actions(&device->keymap);
    DeviceSummary summary = {""};
    append_actions(&summary, actions, profile->spinner);
    append(&summary, actions & REFUSED(DOOR_ACTIONS), "", "not the coin door");
    append(&summary, profile->use == USE_TOUCH, "", "touch screen");
    append(&summary, profile->reason, "not used: ", profile->reason);
    append(&summary, !summary.text[0], "not used until it is set up: ",
           is_extra(device) ? "both players have one already" : "its layout is not known");
    return summary;
}
