#include "platform/audio/queue_length.h"

#include "base/maths.h"

constexpr Micros SHORTEST_HOLD = 5 * SECOND;
constexpr Micros LONGEST_HOLD = 1200 * SECOND;

QueueLength queue_length_start(int least, int most)
{
    return (QueueLength){.frames = least, .least = least, .most = most, .hold = SHORTEST_HOLD};
}

void queue_length_grow(QueueLength *length, Micros now)
{
    /* A machine that really needs the longer queue must not click each time that it is tested. */
    if (now - length->last_change > LONGEST_HOLD && length->frames == length->least)
        length->hold = SHORTEST_HOLD;
    else if (length->has_shrunk)
        length->hold = min_micros(4 * length->hold, LONGEST_HOLD);
    length->frames = min_int(2 * length->frames, length->most);
    length->last_change = now;
    length->has_shrunk = false;
}

void queue_length_relax(QueueLength *length, Micros now)
{
    if (length->frames == length->least || now - length->last_change < length->hold)
        return;
    length->frames = max_int(length->frames * 3 / 4, length->least);
    length->last_change = now;
    length->has_shrunk = true;
}
