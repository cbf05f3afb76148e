#include "cabinet/operator/holds.h"

constexpr int CORNER_PIXELS = 44;

static void forget_key(Holds *holds, int index)
{
    holds->keys[index] = holds->keys[--holds->key_count];
}

static void note_key(Holds *holds, const RawChange *change)
{
    for (int i = holds->key_count - 1; i >= 0; i--) {
        if (source_equal(&holds->keys[i].source, &change->source))
            forget_key(holds, i);
    }
    if (change->value && holds->key_count < MAX_HELD_KEYS)
        holds->keys[holds->key_count++] = (HeldKey){.source = change->source};
}

static void track_keys(Holds *holds, const Panel *panel)
{
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].source.kind == SOURCE_KEY)
            note_key(holds, &panel->raw[i]);
    }
    for (int i = holds->key_count - 1; i >= 0; i--) {
        if (++holds->keys[i].ticks >= STUCK_TICKS)
            forget_key(holds, i);
    }
}

static bool near_an_end(int position, int length)
{
    return position < CORNER_PIXELS || position >= length - CORNER_PIXELS;
}

/* A still finger is not judged again, since the canvas under it may have changed size. */
static void track_corner(Holds *holds, const Pointer *pointer, Size canvas)
{
    if (!pointer->down)
        holds->corner = false;
    else if (pointer->touched || (pointer->moved && holds->corner))
        holds->corner =
            near_an_end(pointer->at.x, canvas.width) && near_an_end(pointer->at.y, canvas.height);
}

void holds_tick(Holds *holds, const Panel *panel, Size canvas)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        int before = panel->presses[control] ? 0 : holds->ticks[control];
        holds->ticks[control] = panel->held[control] ? min_int(before + 1, STUCK_TICKS) : 0;
    }
    track_keys(holds, panel);
    track_corner(holds, &panel->pointer, canvas);
}

bool holds_stuck(const Holds *holds, Control control)
{
    return control != CONTROL_TEST && holds->ticks[control] == STUCK_TICKS;
}

bool holds_by_hand(const Holds *holds, Control control)
{
    return holds->ticks[control] > 0 && holds->ticks[control] < STUCK_TICKS;
}

int holds_keys(const Holds *holds)
{
    return max_int(0, holds->key_count - holds_by_hand(holds, CONTROL_TEST));
}

int holds_buttons(const Holds *holds)
{
    int mapped = holds->corner ? 2 : 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        mapped += holds_by_hand(holds, control_for(player, CONTROL_P1_START)) +
                  holds_by_hand(holds, control_for(player, CONTROL_P1_A)) +
                  holds_by_hand(holds, control_for(player, CONTROL_P1_B));
    return max_int(mapped, holds_keys(holds));
}

bool holds_key_changed(const Panel *panel, bool down)
{
    for (int i = 0; i < panel->raw_count; i++) {
        if (panel->raw[i].source.kind == SOURCE_KEY && (panel->raw[i].value != 0) == down)
            return true;
    }
    return false;
}
