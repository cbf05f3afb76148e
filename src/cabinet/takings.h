/* The cash box: what each collection should have found in it, and how trade went day by day. */
#pragma once

#include "cabinet/calendar.h"
#include "cabinet/facts.h"

constexpr int MAX_COLLECTIONS = 52;
constexpr int MAX_TRADING_DAYS = 400;
constexpr int CURRENCY_LETTERS = 4;

/* Cash is in hundredths of the currency. */
typedef struct {
    Count pulses[2], cash[2]; /* by chute */
    Count plays, abandoned, free_plays, service_credits;
} Trade;

typedef struct {
    Count number;     /* the cabinet's first is 1 */
    int64_t from, to; /* as ClockFacts.local_seconds; 0 if the time was unknown */
    char currency[3 * CURRENCY_LETTERS + 1]; /* coins.currency as it was then */
    Trade trade;
} Collection;

typedef struct {
    int day; /* since 1970 */
    Count plays, pulses, cash;
} TradingDay;

/* A new cabinet's is all zero. */
typedef struct {
    Trade collected;                         /* the lifetime audits at the last collection */
    Collection collections[MAX_COLLECTIONS]; /* newest first */
    int collection_count;
    TradingDay days[MAX_TRADING_DAYS]; /* oldest first; a day with no trade is left out */
    int day_count;
    Count plays_by_hour[HOURS_PER_DAY];
} Takings;

/* Gives the cabinet's trade over its whole life. */
Trade takings_lifetime(const Audits *audits);
/* Gives the trade since the last collection. */
Trade takings_open_period(const Takings *takings, const Audits *audits);
Count takings_cash(const Trade *trade);
Count takings_pulses(const Trade *trade);

/* Gives all zeros before the first. */
Collection takings_last_collection(const Takings *takings);
/* Numbers the collection, and keeps it as the newest. The oldest makes room if it must. */
void takings_add_collection(Takings *takings, Collection collection);
/* Closes the open period as the newest collection. */
void takings_collect(Takings *takings, const Audits *audits, ClockFacts clock,
                     const char *currency);

/* Enters the trade since `before`, from takings_lifetime(), under the present day and hour. */
void takings_note(Takings *takings, const Audits *audits, const Trade *before, ClockFacts clock);
/* Adds to that day's figures. The oldest day makes room if it must. */
void takings_add_day(Takings *takings, TradingDay figures);
/* Gives all zeros for a day with no trade. */
TradingDay takings_on_day(const Takings *takings, int day);
