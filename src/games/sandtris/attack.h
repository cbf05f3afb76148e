/* Grey sand in Versus: sent by a clear, shown in a queue, then poured in. */
#pragma once

#include "games/sandtris/well.h"

constexpr int ATTACK_PERCENT = 30; /* of a clear's points */
constexpr int ATTACK_GROWS_FROM_TICKS = 90 * TICKS_PER_SECOND;
constexpr int ATTACK_WARNING_TICKS = 4 * TICKS_PER_SECOND;
constexpr int ATTACK_SPOUT_WIDTH = 24;
constexpr int ATTACK_MOST_QUEUED = HEAP_WIDTH * HEAP_HEIGHT;

/* What is coming to one well. */
typedef struct {
    int grains;
    int warning_ticks; /* until it pours */
    int spout;         /* the leftmost column that it pours into */
    Rng rng;
} AttackQueue;

/* The grey grains that a clear is worth, that far into a round. */
int attack_size(uint32_t points, int round_ticks);

/* Cancels what it can of the sender's own queue, and queues the rest for the other side. */
void attack_send(AttackQueue *own, AttackQueue *other, int grains);

/* Returns how many grains it poured. */
int attack_pour(AttackQueue *queue, Well *well);
