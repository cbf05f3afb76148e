#include "platform/controls/decoder.h"

constexpr int KEY_REPEAT = 2;
/* No finger presses a button for less than this. */
constexpr Micros SHORTEST_PRESS = 10 * MILLISECOND;

void decoder_start(Decoder *decoder, const Identity *identity, const Capabilities *capabilities)
{
    *decoder = (Decoder){.players = {NO_PLAYER, NO_PLAYER}, .deadline = NO_DEADLINE};
    profile_make(&decoder->profile, identity, capabilities);
    for (int code = 0; code < ABS_CNT; code++)
        decoder->axes[code] = axis_start(&capabilities->ranges[code],
                                         profile_axis_is_centred(&decoder->profile, code));
    for (int code = 0; code < KEY_CNT; code++)
        if (capabilities->keys_down[code])
            decoder->contacts[code] = (Contact){{.closed = true, .down = true}, .stuck = true};
    if (decoder->profile.position_axis != NO_AXIS)
        decoder->spinner =
            spinner_position_start(&capabilities->ranges[decoder->profile.position_axis]);
    decoder->touch = touch_start(capabilities);
}

static void report_raw(Decoder *decoder, Input input, int value, InputState *state)
{
    if (value)
        decoder->used_parts |= profile_part_of(&decoder->profile, input);
    /* The set-up wizard never sees the power key, so that it cannot rebind the off switch. */
    if (input == KEY_POWER)
        return;
    RawChange change = {.source = capabilities_source_of(input, decoder->profile.identity.id),
                        .value = value,
                        .model = identity_model(&decoder->profile.identity),
                        .is_players = decoder->keymap.of[input] & ~REFUSED_OR_NOT(DOOR_ACTIONS)};
    input_state_raw(state, &change, decoder->keymap.of[input]);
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

/* Notes the keys that the console or logind would have obeyed, had the node not been grabbed. */
static void note_system_keys(const Decoder *decoder, Input input, ControlsReading *reading)
{
    if (function_key_number(input) && either_down(decoder, KEY_LEFTCTRL, KEY_RIGHTCTRL) &&
        either_down(decoder, KEY_LEFTALT, KEY_RIGHTALT))
        reading->console = function_key_number(input);
    reading->power_button |= input == KEY_POWER && !decoder->keymap.of[input] &&
                             identity_is_built_in(&decoder->profile.identity);
}

static void press(Decoder *decoder, Input input, InputState *state)
{
    decoder->contacts[input].holding = decoder->keymap.of[input];
    input_state_press(state, decoder->keymap.of[input], decoder->time);
    report_raw(decoder, input, 1, state);
    note_system_keys(decoder, input, &state->reading);
}

static void release(Decoder *decoder, Input input, InputState *state)
{
    Contact *contact = &decoder->contacts[input];
    if (contact->stuck)
        input_state_stuck(state, contact->holding, -1);
    else {
        input_state_release(state, contact->holding);
        report_raw(decoder, input, 0, state);
        /* Esc counts on release. On the press, it would repeat into the shell after we exit. */
        state->reading.escape |= input == KEY_ESC && !decoder->keymap.of[input];
    }
    contact->holding = 0;
    contact->stuck = false;
}

static void settle_contact(Decoder *decoder, Input input, InputState *state)
{
    Contact *contact = &decoder->contacts[input];
    Debounce *debounce = &contact->debounce;
    if (debounce_settle(debounce, decoder->time)) {
        if (coin_pulse_change(&contact->pulse, debounce, contact->stuck))
            input_state_coin(state, contact->holding);
        (debounce->down ? press : release)(decoder, input, state);
    }
    if (coin_pulse_settle(&contact->pulse, debounce, decoder->time))
        input_state_coin(state, contact->holding);
    decoder->deadline = min_micros(decoder->deadline, debounce_deadline(debounce));
    decoder->deadline =
        min_micros(decoder->deadline, coin_pulse_deadline(&contact->pulse, debounce));
}

void decoder_settle(Decoder *decoder, Micros now, InputState *state)
{
    if (now > decoder->time)
        decoder->time = now;
    if (decoder->time < decoder->deadline)
        return;
    decoder->deadline = NO_DEADLINE;
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++)
        settle_contact(decoder, input, state);
}

/* Card readers and bar code scanners type digits, and two digits are the Start keys. */
static bool is_filtered(Input input, Actions actions)
{
    return actions & REFUSED_OR_NOT(DOOR_ACTIONS) ||
           (actions & START_ACTIONS && input >= KEY_1 && input <= KEY_0);
}

static void set_contact(Decoder *decoder, Input input, bool closed, InputState *state)
{
    Debounce *debounce = &decoder->contacts[input].debounce;
    Actions actions = decoder->keymap.of[input];
    if (actions & REFUSED_OR_NOT(COIN_ACTIONS))
        debounce_filtered(debounce, closed, decoder->time, decoder->shortest_pulse);
    else if (is_filtered(input, actions))
        debounce_filtered(debounce, closed, decoder->time, SHORTEST_PRESS);
    else
        debounce_immediate(debounce, closed, decoder->time);
    settle_contact(decoder, input, state);
}

static void move_axis(Decoder *decoder, int code, int value, InputState *state)
{
    int before = decoder->axes[code].direction;
    int after = axis_move(&decoder->axes[code], value);
    if (before && before != after)
        set_contact(decoder, AXIS_INPUT(code, before), false, state);
    if (after)
        set_contact(decoder, AXIS_INPUT(code, after), true, state);
}

static int roll_sign(Actions actions, int player, RollWay back, RollWay forwards)
{
    return !!(actions & ROLL_ACTION(player, forwards)) - !!(actions & ROLL_ACTION(player, back));
}

static void roll(Decoder *decoder, int code, int value, InputState *state)
{
    /* These two repeat the ordinary wheels in finer units. */
    if (!value || code == REL_WHEEL_HI_RES || code == REL_HWHEEL_HI_RES)
        return;
    Input input = ROLL_INPUT(code, value);
    Actions actions = decoder->keymap.of[input];
    int counts = abs(input_state_add_counts(0, value));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point *sum = &decoder->rolled[player];
        sum->x = input_state_add_counts(sum->x,
                                        counts * roll_sign(actions, player, ROLL_LEFT, ROLL_RIGHT));
        sum->y =
            input_state_add_counts(sum->y, counts * roll_sign(actions, player, ROLL_UP, ROLL_DOWN));
    }
    /* A control that is bound to a roll gets a tap. */
    input_state_press(state, actions, decoder->time);
    input_state_release(state, actions);
    input_state_coin(state, actions);
    report_raw(decoder, input, counts, state);
}

/* An axis that the owner has bound to a control is a switch, even if it looks like a spinner. */
static bool is_spinner_position(const Decoder *decoder, int code)
{
    return code == decoder->profile.position_axis && !decoder->keymap.bound[AXIS_INPUT(code, -1)] &&
           !decoder->keymap.bound[AXIS_INPUT(code, 1)];
}

static void decode_controls(Decoder *decoder, EvdevEvent event, InputState *state)
{
    if (event.type == EV_KEY && event.value != KEY_REPEAT)
        set_contact(decoder, event.code, event.value, state);
    else if (event.type == EV_ABS && is_spinner_position(decoder, event.code))
        roll(decoder, REL_X, spinner_position_move(&decoder->spinner, event.value), state);
    else if (event.type == EV_ABS)
        move_axis(decoder, event.code, event.value, state);
    else if (event.type == EV_REL)
        roll(decoder, event.code, event.value, state);
}

static void end_report(Decoder *decoder, InputState *state)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        input_state_roll(state, player, decoder->rolled[player], decoder->time);
        decoder->rolled[player] = (Point){};
    }
    const Touch *touch = &decoder->touch;
    if (!touch->down && !decoder->touch_reported)
        return;
    input_state_touch(state, touch->at, touch->down, decoder->time);
    decoder->touch_reported = touch->down;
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

void decoder_event(Decoder *decoder, EvdevEvent event, InputState *state)
{
    const Capabilities *capabilities = &decoder->profile.capabilities;
    decoder_settle(decoder, event.time, state);
    bool declared = is_declared(capabilities, event);
    if (decoder->profile.use == USE_CONTROLS && declared)
        decode_controls(decoder, event, state);
    else if (decoder->profile.use == USE_TOUCH && (declared || event.type == EV_SYN))
        touch_event(&decoder->touch, capabilities, event.type, event.code, event.value);
    if (event.type == EV_SYN && event.code == SYN_REPORT)
        end_report(decoder, state);
}

/*
 * The contact starts out as the key was after the queued events, so this takes it back to before
 * the first of them. If that is a release, the last process left a pulse unfinished.
 */
static void rewind_key(Decoder *decoder, EvdevEvent first, InputState *state)
{
    Contact *contact = &decoder->contacts[first.code];
    if (contact->debounce.down)
        release(decoder, first.code, state);
    bool closed = first.value != 1;
    *contact = (Contact){.debounce = {.closed = closed, .down = closed, .changed_at = first.time},
                         .pulse = {.closed_at = first.time}};
    if (closed)
        press(decoder, first.code, state);
}

void decoder_catch_up(Decoder *decoder, const EvdevEvent *events, int count, InputState *state)
{
    bool rewound[KEY_CNT] = {};
    for (const EvdevEvent *event = events; event < events + count; event++) {
        if (!is_declared(&decoder->profile.capabilities, *event) ||
            !keymap_is_coin(&decoder->keymap, event->type, event->code))
            continue;
        if (event->type == EV_KEY && !rewound[event->code]) {
            rewind_key(decoder, *event, state);
            rewound[event->code] = true;
        }
        decoder_event(decoder, *event, state);
    }
}

void decoder_remapped(Decoder *decoder, InputState *state)
{
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++) {
        Contact *contact = &decoder->contacts[input];
        Actions actions = decoder->keymap.of[input];
        if (contact->stuck) {
            input_state_stuck(state, contact->holding, -1);
            input_state_stuck(state, actions, 1);
            contact->holding = actions;
        } else if (contact->holding) {
            input_state_release(state, contact->holding & ~actions);
            contact->holding &= actions;
        }
    }
}

void decoder_stop(Decoder *decoder, InputState *state)
{
    for (Input input = 0; input < FIRST_ROLL_INPUT; input++)
        if (decoder->contacts[input].debounce.down)
            release(decoder, input, state);
    decoder->touch.down = false;
    end_report(decoder, state);
}
