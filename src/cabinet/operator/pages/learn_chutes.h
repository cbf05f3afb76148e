/* Asks for a coin in each chute, so that from then on nothing else counts as one. */
#pragma once

#include "cabinet/operator/menu.h"

constexpr int LEARN_CHUTES_WAIT_TICKS = 30 * TICKS_PER_SECOND;

/* On a board whose buttons can send a coin, it first finds out which input they send. */
void learn_chutes_open(PageContext *context, int);
