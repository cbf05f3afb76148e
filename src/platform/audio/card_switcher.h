/* Keeps the sound on the best output that works. Its calls can be slow, and are for one thread. */
#pragma once

#include "cabinet/facts.h"
#include "os/log.h"
#include "platform/audio/card_choice.h"
#include "platform/audio/stream.h"

/* A CardSwitcher starts zeroed, apart from the two fields of `stream` that its owner sets. */
typedef struct {
    Stream stream;
    bool playing;
    SoundOutput output; /* that is playing, or last played */
    int card_number;
    Micros mixer_watch_ends; /* 0 once its mixer is left to its owner */
    char setting[SETTING_TEXT_BYTES];
    SoundFacts facts;
    LogLimit log_limit;
} CardSwitcher;

/*
 * Scans the cards, and moves to a better one or away from a failed one. After `screen_changed`,
 * HDMI sound is opened afresh. Returns false if it should be called again later, because a better
 * card does not work yet or a new card's mixer is still being watched.
 */
bool card_switcher_update(CardSwitcher *switcher, const SoundConfig *config, bool screen_changed);

void card_switcher_stop(CardSwitcher *switcher);
