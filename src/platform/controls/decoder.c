#include "platform/controls/decoder.h"

constexpr int KEY_REPEAT = 2;

void decoder_start(Decoder *decoder, const Identity *identity, const Capabilities *capabilities)
{
    *decoder = (Decoder){.owners = {NO_PLAYER, NO_PLAYER}, .deadline = NO_DEADLINE};
    profile_make(&decoder->profile, identity, capabilities);
    for (int code = 0; code < ABS_CNT; code++)
        decoder->axes[code] = axis_start(&capabilities->ranges[code],
                                         profile_axis_is_centred(&decoder->profile, code));
    for (int code = 0; code < KEY_CNT; code++)
        if (capabilities->keys_down[code])
            decoder->contacts[code] = (Contact){{.closed = true, .down = true}, .stuck = true};
    decoder->finger = finger_start(capabilities);
}

static void report_raw(Decoder *decoder, Input input, int value, Tally *tally)
{
    if (value)
        decoder->used_parts |= profile_part_of(&decoder->profile, input);
    /* Otherwise the wizard could take a cabinet's off switch away. */
    if (input == KEY_POWER)
        return;
    RawChange change = {.source = capabilities_source_of(input, decoder->profile.identity.id),
                        .value = value};
    tally_raw(tally, &change, decoder->keymap.of[input]);
}

static bool either_down(const Decoder *decoder, int left_key, int right_key)
{
    return decoder->contacts[left_key].debounce.down || decoder->contacts[right_key].debounce.down;
}

static int function_key_number(Input input)
{
    if (input >= KEY_F1 && input <= KEY_F10)
        return input - KEY_F1 + 1;
    return input == KEY_F11 || input == KEY_F12 ? input - KEY_F11 + 11 : 0;
}

/* What the console or logind would have done, had the node not been grabbed. */
static void stand_in_for_system(const Decoder *decoder, Input input, ControlsReading *reading)
{
    if (function_key_number(input) && either_down(decoder, KEY_LEFTCTRL, KEY_RIGHTCTRL) &&
        either_down(decoder, KEY_LEFTALT, KEY_RIGHTALT))
        reading->console = function_key_number(input);
    reading->power_button |= input == KEY_POWER && !decoder->keymap.of[input] &&
                             identity_is_built_in(&decoder->profile.identity);
}

static void press(Decoder *decoder, Input input, Tally *tally)
{
    decoder->contacts[input].holding = decoder->keymap.of[input];
    tally_press(tally, decoder->keymap.of[input], decoder->time);
    report_raw(decoder, input, 1, tally);
    stand_in_for_system(decoder, input, &tally->reading);
}

static void release(Decoder *decoder, Input input, Tally *tally)
{
    Contact *contact = &decoder->contacts[input];
    if (contact->stuck)
        tally_stuck(tally, contact->holding, -1);
    else {
        tally_release(tally, contact->holding);
        report_raw(decoder, input, 0, tally);
        /* Not on the press, or it would repeat into the shell once we have left. */
        tally->reading.escape |= input == KEY_ESC && !decoder->keymap.of[input];
    }
    contact->holding = 0;
    contact->stuck = false;
}

static void settle_contact(Decoder *decoder, Input input, Tally *tally)
{
    Debounce *debounce = &decoder->contacts[input].debounce;
    if (debounce_settle(debounce, decoder->time))
        (debounce->down ? press : release)(decoder, input, tally);
    decoder->deadline = min_micros(decoder->deadline, debounce_deadline(debounce));
}

void decoder_settle(Decoder *decoder, Micros now, Tally *tally)
{
    if (now > decoder->time)
        decoder->time = now;
    if (decoder->time < decoder->deadline)
        return;
    decoder->deadline = NO_DEADLINE;
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++)
        settle_contact(decoder, input, tally);
}

static void set_contact(Decoder *decoder, Input input, bool closed, Tally *tally)
{
    /* A latching test switch that chatters must not toggle the menu, so it counts as a coin. */
    bool is_coin = decoder->keymap.of[input] & (CREDIT_ACTIONS | CONTROL_ACTION(CONTROL_TEST));
    debounce_contact(&decoder->contacts[input].debounce, closed, decoder->time, is_coin);
    settle_contact(decoder, input, tally);
}

static void move_axis(Decoder *decoder, int code, int value, Tally *tally)
{
    int before = decoder->axes[code].direction;
    int after = axis_move(&decoder->axes[code], value);
    if (before && before != after)
        set_contact(decoder, AXIS_INPUT(code, before), false, tally);
    if (after)
        set_contact(decoder, AXIS_INPUT(code, after), true, tally);
}

static int roll_sign(Actions actions, int player, RollWay back, RollWay forwards)
{
    return !!(actions & ROLL_ACTION(player, forwards)) - !!(actions & ROLL_ACTION(player, back));
}

static void roll(Decoder *decoder, int code, int value, Tally *tally)
{
    /* These two repeat the ordinary wheels in finer units. */
    if (!value || code == REL_WHEEL_HI_RES || code == REL_HWHEEL_HI_RES)
        return;
    Input input = ROLL_INPUT(code, value);
    Actions actions = decoder->keymap.of[input];
    int counts = abs_int(tally_add(0, value));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point *sum = &decoder->rolled[player];
        sum->x = tally_add(sum->x, counts * roll_sign(actions, player, ROLL_LEFT, ROLL_RIGHT));
        sum->y = tally_add(sum->y, counts * roll_sign(actions, player, ROLL_UP, ROLL_DOWN));
    }
    /* A control that is bound to a roll gets a tap. */
    tally_press(tally, actions, decoder->time);
    tally_release(tally, actions);
    report_raw(decoder, input, counts, tally);
}

static void decode_panel(Decoder *decoder, EvdevEvent event, Tally *tally)
{
    if (event.type == EV_KEY && event.value != KEY_REPEAT)
        set_contact(decoder, event.code, event.value, tally);
    else if (event.type == EV_ABS)
        move_axis(decoder, event.code, event.value, tally);
    else if (event.type == EV_REL)
        roll(decoder, event.code, event.value, tally);
}

static void end_report(Decoder *decoder, Tally *tally)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tally_roll(tally, player, decoder->rolled[player], decoder->time);
        decoder->rolled[player] = (Point){};
    }
    const Finger *finger = &decoder->finger;
    if (!finger->down && !decoder->finger_reported)
        return;
    Point at = {axis_scale(&decoder->axes[finger->x_code], finger->at.x, TOUCH_RANGE),
                axis_scale(&decoder->axes[finger->y_code], finger->at.y, TOUCH_RANGE)};
    tally_touch(tally, at, finger->down, decoder->time);
    decoder->finger_reported = finger->down;
}

static bool is_declared(const Capabilities *capabilities, EvdevEvent event)
{
    Source source = {.code = event.code};
    source.kind = event.type == EV_KEY   ? SOURCE_KEY
                  : event.type == EV_ABS ? SOURCE_AXIS
                  : event.type == EV_REL ? SOURCE_ROLL
                                         : SOURCE_NONE;
    return capabilities_include(capabilities, capabilities_input_of(&source));
}

void decoder_event(Decoder *decoder, EvdevEvent event, Tally *tally)
{
    const Capabilities *capabilities = &decoder->profile.capabilities;
    decoder_settle(decoder, event.time, tally);
    if (event.type == EV_SYN && event.code == SYN_REPORT)
        end_report(decoder, tally);
    if (!is_declared(capabilities, event))
        return;
    if (decoder->profile.use == USE_PANEL)
        decode_panel(decoder, event, tally);
    else if (decoder->profile.use == USE_TOUCH)
        finger_event(&decoder->finger, capabilities, event.type, event.code, event.value);
}

void decoder_remapped(Decoder *decoder, Tally *tally)
{
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++) {
        Contact *contact = &decoder->contacts[input];
        Actions actions = decoder->keymap.of[input];
        if (contact->stuck) {
            tally_stuck(tally, contact->holding, -1);
            tally_stuck(tally, actions, 1);
            contact->holding = actions;
        } else if (contact->holding) {
            tally_release(tally, contact->holding & ~actions);
            contact->holding &= actions;
        }
    }
}

void decoder_stop(Decoder *decoder, Tally *tally)
{
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++)
        if (decoder->contacts[input].debounce.down)
            release(decoder, input, tally);
    decoder->finger.down = false;
    end_report(decoder, tally);
}
