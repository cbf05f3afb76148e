#include "cabinet/operator/held_inputs.h"

#include "cabinet/touch_calibration.h"

constexpr int CORNER_PIXELS = 44;
constexpr int STILL_DISTANCE = TOUCH_RANGE / 24;

static void forget_key(HeldInputs *held, int index)
{
    held->keys[index] = held->keys[--held->key_count];
}

static void note_key(HeldInputs *held, const RawChange *change)
{
    for (int i = held->key_count - 1; i >= 0; i--) {
        if (source_equal(&held->keys[i].source, &change->source))
            forget_key(held, i);
    }
    if (change->value && held->key_count < MAX_HELD_KEYS)
        held->keys[held->key_count++] = (HeldKey){.source = change->source};
}

static void track_keys(HeldInputs *held, const Panel *panel)
{
    for (int i = 0; i < panel->raw_count; i++) {
        held->last_model = panel->raw[i].model;
        if (panel->raw[i].source.kind == SOURCE_KEY)
            note_key(held, &panel->raw[i]);
    }
    for (int i = held->key_count - 1; i >= 0; i--) {
        if (++held->keys[i].ticks >= STUCK_TICKS)
            forget_key(held, i);
    }
}

static bool near_an_end(int position, int length)
{
    return position < CORNER_PIXELS || position >= length - CORNER_PIXELS;
}

/* A still finger is not judged again, since the canvas under it may have changed size. */
static void track_corner(HeldInputs *held, const Pointer *pointer, Size canvas)
{
    if (!pointer->down)
        held->corner = false;
    else if (pointer->touched || (pointer->moved && held->corner))
        held->corner =
            near_an_end(pointer->at.x, canvas.width) && near_an_end(pointer->at.y, canvas.height);
}

static void track_stillness(HeldInputs *held, const Pointer *pointer)
{
    if (pointer->touched)
        held->came_down = pointer->uncalibrated;
    int distance = max_int(abs(pointer->uncalibrated.x - held->came_down.x),
                           abs(pointer->uncalibrated.y - held->came_down.y));
    held->still = pointer->down && (pointer->touched || held->still) && distance <= STILL_DISTANCE;
}

void held_inputs_tick(HeldInputs *held, const Panel *panel, Size canvas)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        int before = panel->presses[control] ? 0 : held->ticks[control];
        held->ticks[control] = panel->held[control] ? min_int(before + 1, STUCK_TICKS) : 0;
    }
    track_keys(held, panel);
    track_stillness(held, &panel->pointer);
    track_corner(held, &panel->pointer, canvas);
}

bool held_inputs_stuck(const HeldInputs *held, Control control)
{
    return control != CONTROL_TEST && held->ticks[control] == STUCK_TICKS;
}

bool held_inputs_by_hand(const HeldInputs *held, Control control)
{
    return held->ticks[control] > 0 && held->ticks[control] < STUCK_TICKS;
}

int held_inputs_keys(const HeldInputs *held)
{
    return max_int(0, held->key_count - held_inputs_by_hand(held, CONTROL_TEST));
}

int held_inputs_buttons(const HeldInputs *held)
{
    int mapped = held->corner || held->still ? 2 : 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        mapped += held_inputs_by_hand(held, control_for(player, CONTROL_P1_START)) +
                  held_inputs_by_hand(held, control_for(player, CONTROL_P1_A)) +
                  held_inputs_by_hand(held, control_for(player, CONTROL_P1_B));
    return max_int(mapped, held_inputs_keys(held));
}

bool held_inputs_key_changed(const Panel *panel, bool down)
{
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].source.kind == SOURCE_KEY && (panel->raw[i].value != 0) == down)
            return true;
    }
    return false;
}
