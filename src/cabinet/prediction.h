/*
 * Guesses the next picture of a game by running a copy of the cabinet with the controls as they
 * are. The frame loop writes that guess to the screen early, so that little is left to write once
 * the real input has been read. The real cabinet is never changed.
 */
#pragma once

#include "cabinet/cabinet.h"

/* A Prediction starts zeroed. It is large, but the pages of its recordings stay untouched. */
typedef struct {
    Cabinet cabinet;
    Panel panel;
    int ticks;
} Prediction;

/* Runs the copy on by `ticks`. Returns false if no game is being played before and after them. */
[[nodiscard]] bool prediction_run(Prediction *prediction, const Cabinet *cabinet, int ticks);

/* Returns true if that many real ticks, starting with `panel`, give the guessed picture. */
bool prediction_came_true(const Prediction *prediction, const Panel *panel, int ticks);
