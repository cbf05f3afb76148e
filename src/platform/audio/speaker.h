/* Keeps the sound on the best output that works. Its calls can be slow, and are for one thread. */
#pragma once

#include "cabinet/facts.h"
#include "os/log.h"
#include "platform/audio/choice.h"
#include "platform/audio/stream.h"

/* Starts zeroed, but for the owner's part of `stream`. */
typedef struct {
    Stream stream;
    bool playing;
    SoundOutput output; /* that is playing, or last played */
    int buffer_ms;      /* asked of that output */
    int card_number;
    Micros mixer_watch_ends; /* 0 once its mixer is left to its owner */
    char setting[SETTING_TEXT_BYTES];
    SoundFacts facts;
    LogLimit log_limit;
} Speaker;

/*
 * Looks at the cards again, and moves to a better one or from a failed one. `relit` says that the
 * screen has changed, after which HDMI sound must be opened afresh. False if it should be called
 * again later: something better than what is playing does not work, or the card is still new.
 */
bool speaker_review(Speaker *speaker, const SoundWish *wish, bool relit);

void speaker_stop(Speaker *speaker);
