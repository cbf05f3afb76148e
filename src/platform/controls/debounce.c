#include "platform/controls/debounce.h"

void debounce_immediate(Debounce *debounce, bool closed, Micros time)
{
    if (closed == debounce->closed)
        return;
    debounce->closed = closed;
    debounce->edge_at = time;
    debounce->due = max_micros(debounce->due, time);
}

/*
 * Time spent closed counts towards a press, and time spent open counts against it. Most of the time
 * must also be unbroken, or a card reader that types the same digit again and again would add up.
 */
static Micros time_to_press(Debounce *debounce, Micros open_for, Micros shortest_closure)
{
    debounce->closed_time =
        open_for < BOUNCE_TIME ? max_micros(debounce->closed_time - open_for, 0) : 0;
    return max_micros(shortest_closure - debounce->closed_time, shortest_closure * 2 / 3);
}

/* A contact that rests closed signals by opening, so then its openings are filtered as well. */
static Micros time_to_release(const Debounce *debounce, Micros time, Micros shortest_closure)
{
    bool resting = time - debounce->changed_at >= LONGEST_PULSE;
    return resting ? max_micros(shortest_closure, BOUNCE_TIME) : BOUNCE_TIME;
}

void debounce_filtered(Debounce *debounce, bool closed, Micros time, Micros shortest_closure)
{
    if (closed == debounce->closed)
        return;
    Micros lasted = time - debounce->edge_at;
    debounce->closed = closed;
    debounce->edge_at = time;
    if (debounce->down)
        debounce->due = time + time_to_release(debounce, time, shortest_closure);
    else if (closed)
        debounce->due = time + time_to_press(debounce, lasted, shortest_closure);
    else
        debounce->closed_time += lasted;
}

bool debounce_settle(Debounce *debounce, Micros now)
{
    if (now < debounce_deadline(debounce))
        return false;
    debounce->down = debounce->closed;
    debounce->changed_at = debounce->edge_at;
    debounce->closed_time = 0;
    debounce->due += BOUNCE_TIME;
    return true;
}

Micros debounce_deadline(const Debounce *debounce)
{
    return debounce->closed == debounce->down ? NO_DEADLINE : debounce->due;
}
