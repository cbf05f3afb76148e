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
} Survey;

/* Only a card's master can probe it, so `ours`, if not nullptr, is probed through its descriptor.
 */
void survey_take(Survey *survey, const Card *ours);
void survey_free(Survey *survey);

bool survey_card_has_ports(const Survey *survey, const Card *card);
/* In words, for a card that has an error. */
const char *survey_card_fault(const Card *card);

/* Says why no port will do. Always false. */
bool survey_explain(const Survey *survey, Problem *problem);
