/* The synthesiser, played through whichever sound server the desktop has. */
#pragma once

#include <SDL.h>

#include "cabinet/facts.h"
#include "platform/audio/mailbox.h"

typedef struct {
    Mailbox mailbox;
    Synth synth;
    SDL_AudioDeviceID device; /* 0 when silent */
} DesktopSound;

/* With no sound to be had it says so, in `facts` too, and the game plays on. */
void desktop_sound_open(DesktopSound *sound, SoundFacts *facts);
void desktop_sound_close(DesktopSound *sound);
