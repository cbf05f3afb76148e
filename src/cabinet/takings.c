#include "cabinet/takings.h"

#include <stdio.h>
#include <string.h>

Trade takings_lifetime(const Audits *audits)
{
    const Count *figures = audits->lifetime;
    Trade trade = {.pulses = {figures[AUDIT_COINS_1], figures[AUDIT_COINS_2]},
                   .cash = {figures[AUDIT_CASH_1], figures[AUDIT_CASH_2]},
                   .abandoned = figures[AUDIT_ABANDONED_GAMES],
                   .free_plays = figures[AUDIT_FREE_PLAYS],
                   .service_credits = figures[AUDIT_SERVICE_CREDITS]};
    for (int game = 0; game < game_count; game++)
        count_add(&trade.plays, figures[AUDIT_PLAYS + game]);
    return trade;
}

static Trade trade_since(const Trade *then, const Audits *audits)
{
    Trade now = takings_lifetime(audits);
    return (Trade){
        .pulses = {count_rise(then->pulses[0], now.pulses[0]),
                   count_rise(then->pulses[1], now.pulses[1])},
        .cash = {count_rise(then->cash[0], now.cash[0]), count_rise(then->cash[1], now.cash[1])},
        .plays = count_rise(then->plays, now.plays),
        .abandoned = count_rise(then->abandoned, now.abandoned),
        .free_plays = count_rise(then->free_plays, now.free_plays),
        .service_credits = count_rise(then->service_credits, now.service_credits)};
}

Trade takings_open_period(const Takings *takings, const Audits *audits)
{
    return trade_since(&takings->collected, audits);
}

Count takings_cash(const Trade *trade)
{
    return trade->cash[0] + trade->cash[1];
}

Count takings_pulses(const Trade *trade)
{
    return trade->pulses[0] + trade->pulses[1];
}

Collection takings_last_collection(const Takings *takings)
{
    return takings->collection_count ? takings->collections[0] : (Collection){};
}

void takings_add_collection(Takings *takings, Collection collection)
{
    collection.number = takings_last_collection(takings).number;
    count_add(&collection.number, 1);
    memmove(&takings->collections[1], takings->collections,
            (MAX_COLLECTIONS - 1) * sizeof collection);
    takings->collections[0] = collection;
    takings->collection_count = min_int(takings->collection_count + 1, MAX_COLLECTIONS);
}

void takings_collect(Takings *takings, const Audits *audits, ClockFacts clock, const char *currency)
{
    Collection collection = {.from = takings_last_collection(takings).to,
                             .to = clock.known ? clock.local_seconds : 0,
                             .trade = takings_open_period(takings, audits)};
    snprintf(collection.currency, sizeof collection.currency, "%s", currency);
    takings_add_collection(takings, collection);
    takings->collected = takings_lifetime(audits);
}

void takings_note(Takings *takings, const Audits *audits, const Trade *before, ClockFacts clock)
{
    Trade trade = trade_since(before, audits);
    TradingDay day = {calendar_day(clock.local_seconds), trade.plays, takings_pulses(&trade),
                      takings_cash(&trade)};
    if (!clock.known)
        return;
    takings_add_day(takings, day);
    int hour = calendar_minute_of_day(clock.local_seconds) / MINUTES_PER_HOUR;
    count_add(&takings->plays_by_hour[hour], day.plays);
}

/* Counts the days that are kept from before this one, which gives its place among them. */
static int place_of(const Takings *takings, int day)
{
    int place = takings->day_count;
    while (place > 0 && takings->days[place - 1].day >= day)
        place--;
    return place;
}

static bool is_kept_at(const Takings *takings, int place, int day)
{
    return place < takings->day_count && takings->days[place].day == day;
}

void takings_add_day(Takings *takings, TradingDay figures)
{
    if (!figures.plays && !figures.pulses && !figures.cash)
        return;
    TradingDay *days = takings->days;
    int place = place_of(takings, figures.day);
    if (is_kept_at(takings, place, figures.day)) {
        count_add(&days[place].plays, figures.plays);
        count_add(&days[place].pulses, figures.pulses);
        count_add(&days[place].cash, figures.cash);
    } else if (takings->day_count < MAX_TRADING_DAYS) {
        memmove(&days[place + 1], &days[place],
                (size_t)(takings->day_count++ - place) * sizeof *days);
        days[place] = figures;
    } else if (place > 0) {
        memmove(days, &days[1], (size_t)(place - 1) * sizeof *days);
        days[place - 1] = figures;
    }
}

TradingDay takings_on_day(const Takings *takings, int day)
{
    int place = place_of(takings, day);
    return is_kept_at(takings, place, day) ? takings->days[place] : (TradingDay){.day = day};
}
