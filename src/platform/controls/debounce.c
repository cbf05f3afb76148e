#include "platform/controls/debounce.h"

void debounce_contact(Debounce *debounce, bool closed, Micros time, bool is_coin)
{
    if (closed == debounce->closed)
        return;
    debounce->closed = closed;
    if (is_coin)
        debounce->due = closed ? time : time + BOUNCE_TIME;
    else if (debounce->due < time)
        debounce->due = time;
}

bool debounce_settle(Debounce *debounce, Micros now)
{
    if (now < debounce_deadline(debounce))
        return false;
    debounce->down = debounce->closed;
    debounce->due += BOUNCE_TIME;
    return true;
}

Micros debounce_deadline(const Debounce *debounce)
{
    return debounce->closed == debounce->down ? NO_DEADLINE : debounce->due;
}
