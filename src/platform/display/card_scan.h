/* Opens every card and probes every connector. That reads EDIDs, so it is never quick. */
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

/* Only a card's master can probe it, so `ours`, if not nullptr, is probed through its descriptor.
 */
void card_scan_run(CardScan *scan, const Card *ours);
void card_scan_free(CardScan *scan);

bool card_scan_has_ports(const CardScan *scan, const Card *card);
/* In words, for a card that has an error. */
const char *card_scan_error_text(const Card *card);

/* Says why no port will do. Always false. */
bool card_scan_explain(const CardScan *scan, Problem *problem);
