/* Opens every graphics card and probes every connector. That reads EDIDs, so it is slow. */
#pragma once

#include "base/problem.h"
#include "platform/display/port.h"

constexpr int MAX_CARDS = 16;
constexpr int MAX_PORTS = 64;

typedef struct {
    Card cards[MAX_CARDS];
    Port ports[MAX_PORTS];
    int card_count, port_count;
} CardScan;

/* Only a card's master can probe it, so the open card `ours`, if any, lends its descriptor. */
void card_scan_run(CardScan *scan, const Card *ours);
void card_scan_free(CardScan *scan);

bool card_scan_has_ports(const CardScan *scan, const Card *card);
/* Puts a card's `error` into words. */
const char *card_scan_error_text(const Card *card);

/* Sets the problem to the reason why no port can be used, and returns false. */
bool card_scan_explain(const CardScan *scan, Problem *problem);
