#include "platform/controls/input_state.h"

#include <string.h>

constexpr int MAX_COUNT = 1 << 20;

int input_state_add_counts(int total, int more)
{
    return clamp_int(total + clamp_int(more, -MAX_COUNT, MAX_COUNT), -MAX_COUNT, MAX_COUNT);
}

static void note_time(InputState *state, Micros time)
{
    if (!state->reading.first_event || time < state->reading.first_event)
        state->reading.first_event = time;
}

static void announce(const InputState *state, Control control, bool down)
{
    if (state->listener)
        state->listener->control(control, down);
}

/* Returns the panel's count for a control or a refusal, or nullptr for a roll. */
static int *count_of(Panel *panel, int action)
{
    if (action >= FIRST_REFUSAL)
        return &panel->refused[action - FIRST_REFUSAL];
    return action < CONTROL_COUNT ? &panel->presses[action] : nullptr;
}

static void count_presses(InputState *state, Actions actions)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        int *count = count_of(&state->reading.panel, action);
        if (count && actions & CONTROL_ACTION(action))
            *count = input_state_add_counts(*count, 1);
    }
}

/* A pad's Select is its player's coin button, even while the coin is refused. */
static bool holds_select_and_start(const InputState *state, int player)
{
    int coin = CONTROL_COIN1 + player;
    return (state->pressers[coin] || state->pressers[FIRST_REFUSAL + coin]) &&
           state->pressers[control_for(player, CONTROL_P1_START)];
}

void input_state_press(InputState *state, Actions actions, Micros time)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        Actions bit = actions & CONTROL_ACTION(action);
        /* A hat that moves with its stick is one push, but two coins at once are two coins. */
        if (!bit || (state->pressers[action]++ && !(bit & COIN_ACTIONS)))
            continue;
        count_presses(state, bit & ~REFUSED_OR_NOT(COIN_ACTIONS));
        if (action < CONTROL_COUNT)
            announce(state, (Control)action, true);
        if (action >= CONTROL_P1_START && action < CONTROL_COUNT)
            note_time(state, time);
    }
    for (int player = 0; player < MAX_PLAYERS; player++)
        state->reading.select_and_start |= holds_select_and_start(state, player);
}

void input_state_release(InputState *state, Actions actions)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        if (actions & CONTROL_ACTION(action) && !--state->pressers[action] &&
            action < CONTROL_COUNT)
            announce(state, (Control)action, false);
}

void input_state_coin(InputState *state, Actions actions)
{
    count_presses(state, actions & REFUSED_OR_NOT(COIN_ACTIONS));
    state->coin_seen |= (actions & COIN_ACTIONS) != 0;
}

void input_state_stuck(InputState *state, Actions actions, int change)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (actions & CONTROL_ACTION(control))
            state->stuck[control] += change;
}

void input_state_roll(InputState *state, int player, Point counts, Micros time)
{
    if (!counts.x && !counts.y)
        return;
    Point *roll = &state->reading.panel.roll[player];
    *roll = (Point){input_state_add_counts(roll->x, counts.x),
                    input_state_add_counts(roll->y, counts.y)};
    note_time(state, time);
    if (state->listener)
        state->listener->roll(player, counts);
}

void input_state_touch(InputState *state, Point uncalibrated, bool down, Micros time)
{
    Pointer *pointer = &state->reading.panel.pointer;
    Point last = pointer->uncalibrated;
    bool moves = down && (!pointer->down || uncalibrated.x != last.x || uncalibrated.y != last.y);
    if (moves) {
        pointer->uncalibrated = uncalibrated;
        pointer->at = touch_calibration_apply(&state->calibration, uncalibrated);
        pointer->moved = true;
        pointer->touched |= !pointer->down;
        note_time(state, time);
    }
    if (state->listener && (moves || down != pointer->down))
        state->listener->touch(pointer->at, down);
    pointer->down = down;
}

/* Rolls are merged, since a ball reports many times a tick and would fill the queue. */
static bool merge_roll(InputState *state, const RawChange *change)
{
    const Source *source = &change->source;
    for (RawChange *queued = state->raw; queued < state->raw + state->raw_count; queued++)
        if (queued->source.kind == SOURCE_ROLL && queued->source.code == source->code &&
            queued->source.sign == source->sign && !strcmp(queued->source.device, source->device)) {
            queued->value = input_state_add_counts(queued->value, change->value);
            return true;
        }
    return false;
}

void input_state_raw(InputState *state, const RawChange *change, bool mapped)
{
    bool rolls = change->source.kind == SOURCE_ROLL;
    if (state->listener && !mapped && !rolls && change->value)
        state->listener->unmapped(&change->source);
    if (!(rolls && merge_roll(state, change)) && state->raw_count < RAW_QUEUE_LENGTH)
        state->raw[state->raw_count++] = *change;
}

/* What does not fit waits for the next read, so that no release is lost. */
static void take_raw(InputState *state, Panel *panel)
{
    panel->raw_count = min_int(state->raw_count, MAX_RAW_CHANGES);
    state->raw_count -= panel->raw_count;
    memcpy(panel->raw, state->raw, (size_t)panel->raw_count * sizeof(RawChange));
    memmove(state->raw, state->raw + panel->raw_count,
            (size_t)state->raw_count * sizeof(RawChange));
}

void input_state_take(InputState *state, ControlsReading *reading)
{
    *reading = state->reading;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        reading->panel.held[control] = state->pressers[control] || state->stuck[control];
    take_raw(state, &reading->panel);

    state->reading = (ControlsReading){.panel.pointer = reading->panel.pointer};
    state->reading.panel.pointer.moved = state->reading.panel.pointer.touched = false;
}
