/* In Versus a clear sends grey sand, which waits in a queue and then pours into the other well. */
#pragma once

#include "games/sandtris/well.h"

constexpr int ATTACK_PERCENT = 30; /* of a clear's points */
constexpr int ATTACK_GROWS_FROM_TICKS = 90 * TICKS_PER_SECOND;
constexpr int ATTACK_WARNING_TICKS = 4 * TICKS_PER_SECOND;
constexpr int ATTACK_SPOUT_WIDTH = 24;
constexpr int ATTACK_MOST_QUEUED = GRID_WIDTH * GRID_HEIGHT;

/* The grey sand that is waiting to pour into one well. */
typedef struct {
    int grains;
    int warning_ticks; /* until it pours */
    int spout;         /* the leftmost column that it pours into */
    Rng rng;
} AttackQueue;

/* Gives the number of grey grains that a clear sends, that far into a round. */
int sandtris_attack_size(uint32_t points, int round_ticks);

/* Cancels what it can of the sender's own queue, and queues the rest for the other side. */
void sandtris_attack_send(AttackQueue *own, AttackQueue *other, int grains);

/* Pours one tick's share of the queue, once its warning is over, and returns how many grains. */
int sandtris_attack_pour(AttackQueue *queue, Well *well);
