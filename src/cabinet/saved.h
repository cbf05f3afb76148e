/* Everything that outlives a power cut. */
#pragma once

#include "cabinet/credits.h"
#include "cabinet/preferences.h"
#include "cabinet/scores.h"

constexpr int PIN_LENGTH = 4;
constexpr int MAX_WRONG_GUESSES = 99;

/* Who may open the operator menu without the test switch. */
typedef struct {
    char pin[PIN_LENGTH + 1]; /* digits; empty for none */
    int wrong_guesses;        /* in a row; saved so that the plug does not reset them */
    bool test_switch_used;
} Lock;

typedef struct {
    Credits credits;
    Audits audits;
    Scores scores;
    Preferences preferences;
    Lock lock;
    bool running; /* still set at start-up after a power cut or a crash */
} Saved;

/* A new cabinet's. */
void saved_init(Saved *saved);

/* Of the credits, audits and scores. Settings are left out: most change only how play looks. */
Hash saved_hash(const Saved *saved, Hash hash);
