/* The cash box: what each collection should have found in it, and how trade went day by day. */
#pragma once

#include "cabinet/audits.h"

constexpr int MAX_COLLECTIONS = 52;
constexpr int MAX_TRADING_DAYS = 400;
constexpr int HOURS_PER_DAY = 24;
constexpr int CURRENCY_LETTERS = 4;

/* Cash is in the currency's smallest unit, such as pence. */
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
