#include "platform/controls/tally.h"

#include <string.h>

constexpr int MAX_COUNT = 1 << 20;

int tally_add(int total, int more)
{
    return clamp_int(total + clamp_int(more, -MAX_COUNT, MAX_COUNT), -MAX_COUNT, MAX_COUNT);
}

static void note_time(Tally *tally, Micros time)
{
    if (!tally->reading.first_event || time < tally->reading.first_event)
        tally->reading.first_event = time;
}

static void announce(const Tally *tally, Control control, bool down)
{
    if (tally->listener)
        tally->listener->control(control, down);
}

void tally_press(Tally *tally, Actions actions, Micros time)
{
    int *presses = tally->reading.panel.presses;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (!(actions & CONTROL_ACTION(control)))
            continue;
        /* A hat that moves with its stick is one push, but two coins at once are two coins. */
        if (tally->pressers[control]++ && !(COIN_ACTIONS & CONTROL_ACTION(control)))
            continue;
        presses[control] = tally_add(presses[control], 1);
        note_time(tally, time);
        announce(tally, control, true);
    }
}

void tally_release(Tally *tally, Actions actions)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (actions & CONTROL_ACTION(control) && !--tally->pressers[control])
            announce(tally, control, false);
}

void tally_stuck(Tally *tally, Actions actions, int change)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (actions & CONTROL_ACTION(control))
            tally->stuck[control] += change;
}

void tally_roll(Tally *tally, int player, Point counts, Micros time)
{
    if (!counts.x && !counts.y)
        return;
    Point *roll = &tally->reading.panel.roll[player];
    *roll = (Point){tally_add(roll->x, counts.x), tally_add(roll->y, counts.y)};
    note_time(tally, time);
    if (tally->listener)
        tally->listener->roll(player, counts);
}

void tally_touch(Tally *tally, Point at, bool down, Micros time)
{
    Pointer *pointer = &tally->reading.panel.pointer;
    if (down && (!pointer->down || at.x != pointer->at.x || at.y != pointer->at.y)) {
        pointer->at = at;
        pointer->moved = true;
        pointer->touched |= !pointer->down;
        note_time(tally, time);
    }
    pointer->down = down;
}

/* A ball reports many times a tick, and would crowd out everything else. */
static bool merge_roll(Tally *tally, const RawChange *change)
{
    const Source *source = &change->source;
    for (RawChange *queued = tally->raw; queued < tally->raw + tally->raw_count; queued++)
        if (queued->source.kind == SOURCE_ROLL && queued->source.code == source->code &&
            queued->source.sign == source->sign && !strcmp(queued->source.device, source->device)) {
            queued->value = tally_add(queued->value, change->value);
            return true;
        }
    return false;
}

void tally_raw(Tally *tally, const RawChange *change, bool mapped)
{
    bool rolls = change->source.kind == SOURCE_ROLL;
    if (tally->listener && !mapped && !rolls && change->value)
        tally->listener->unmapped(&change->source);
    if (!(rolls && merge_roll(tally, change)) && tally->raw_count < RAW_QUEUE_LENGTH)
        tally->raw[tally->raw_count++] = *change;
}

/* What does not fit waits for the next read, so that no release is lost. */
static void take_raw(Tally *tally, Panel *panel)
{
    panel->raw_count = min_int(tally->raw_count, MAX_RAW_CHANGES);
    tally->raw_count -= panel->raw_count;
    memcpy(panel->raw, tally->raw, (size_t)panel->raw_count * sizeof(RawChange));
    memmove(tally->raw, tally->raw + panel->raw_count,
            (size_t)tally->raw_count * sizeof(RawChange));
}

void tally_take(Tally *tally, ControlsReading *reading)
{
    *reading = tally->reading;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        reading->panel.held[control] = tally->pressers[control] || tally->stuck[control];
    take_raw(tally, &reading->panel);

    const Pointer *pointer = &reading->panel.pointer;
    tally->reading = (ControlsReading){.panel.pointer = {.at = pointer->at, .down = pointer->down}};
}
