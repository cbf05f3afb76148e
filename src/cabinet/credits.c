#include "cabinet/credits.h"

static void grant(Credits *credits, Audits *audits, Audit source, Count amount)
{
    count_add(&credits->whole, amount);
    audits_add(audits, (int)source, amount);
}

/* Takes as many times `price` from the pot as it holds, and returns how many that was. */
static Count take_multiples(Count *pot, int price)
{
    Count multiples = *pot / (Count)price;
    *pot %= (Count)price;
    return multiples;
}

static Count take_waiting(Credits *credits, Audits *audits, const Settings *settings, int chute)
{
    Count value = count_times(credits->waiting[chute], settings->coins.pulse_value[chute]);
    credits->waiting[chute] = 0;
    audits_add(audits, AUDIT_CASH_1 + chute, count_times(value, settings->coins.unit_value));
    return value;
}

Count credits_exchange(Credits *credits, Audits *audits, const Settings *settings)
{
    Count paid = 0;
    for (int chute = 0; chute < COUNT_OF(credits->waiting); chute++)
        count_add(&paid, take_waiting(credits, audits, settings, chute));
    count_add(&credits->part, paid);
    Count bought = take_multiples(&credits->part, settings->coins.pulses_per_credit);
    grant(credits, audits, AUDIT_PAID_CREDITS, bought);
    if (settings->coins.bonus_every) {
        count_add(&credits->towards_bonus, bought);
        grant(credits, audits, AUDIT_BONUS_CREDITS,
              take_multiples(&credits->towards_bonus, settings->coins.bonus_every));
    }
    return paid;
}

void credits_insert_pulse(Credits *credits, Audits *audits, int chute)
{
    audits_add(audits, AUDIT_COINS_1 + chute, 1);
    count_add(&credits->waiting[chute], 1);
}

void credits_add_service(Credits *credits, Audits *audits)
{
    grant(credits, audits, AUDIT_SERVICE_CREDITS, 1);
}

bool credits_cover(const Credits *credits, const Settings *settings, int players)
{
    return settings->coins.free_play || credits->whole >= (Count)players;
}

void credits_spend(Credits *credits, Audits *audits, const Settings *settings, int players)
{
    Count price = (Count)players;
    if (settings->coins.free_play) {
        audits_add(audits, AUDIT_FREE_PLAYS, price);
        return;
    }
    credits->whole -= price;
    credits->towards_bonus = 0;
    count_add(&credits->in_play, price);
    audits_add(audits, AUDIT_SPENT_CREDITS, price);
}

void credits_settle(Credits *credits)
{
    credits->in_play = 0;
}

void credits_refund(Credits *credits, Audits *audits)
{
    grant(credits, audits, AUDIT_REFUNDED_CREDITS, credits->in_play);
    credits->in_play = 0;
}

void credits_clear(Credits *credits, Audits *audits)
{
    audits_add(audits, AUDIT_CLEARED_CREDITS, credits->whole);
    credits->whole = credits->part = credits->towards_bonus = 0;
}
