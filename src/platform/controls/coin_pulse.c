#include "platform/controls/coin_pulse.h"

bool coin_pulse_change(CoinPulse *pulse, const Debounce *contact, bool closed_since_start)
{
    if (contact->down) {
        pulse->closed_at = contact->changed_at;
        return false;
    }
    bool rested = closed_since_start || contact->changed_at - pulse->closed_at > LONGEST_COIN_PRESS;
    pulse->in_doubt |= rested;
    return !rested;
}

bool coin_pulse_settle(CoinPulse *pulse, const Debounce *contact, Micros now)
{
    if (now < coin_pulse_deadline(pulse, contact))
        return false;
    pulse->in_doubt = false;
    return contact->down;
}

Micros coin_pulse_deadline(const CoinPulse *pulse, const Debounce *contact)
{
    return pulse->in_doubt ? contact->changed_at + LONGEST_PULSE : NO_DEADLINE;
}
