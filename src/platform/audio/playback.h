/* Keeps the sound on the best output that works. Its calls can be slow, and are for one thread. */
#pragma once

#include "cabinet/facts.h"
#include "os/log.h"
#include "platform/audio/card_choice.h"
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
} Playback;

/*
 * Looks at the cards again, and moves to a better one or from a failed one. `screen_changed` says
 * that the screen has changed, after which HDMI sound must be opened afresh. False if it should be
 * called again later: something better than what is playing does not work, or the card is still
 * new.
 */
bool playback_update(Playback *playback, const SoundConfig *config, bool screen_changed);

void playback_stop(Playback *playback);
