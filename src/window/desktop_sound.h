/* The synthesiser, played through whichever sound server the desktop has. */
#pragma once

#include <SDL.h>

#include "cabinet/facts.h"
#include "platform/audio/cue_queue.h"

typedef struct {
    CueQueue cues;
    Synth synth;
    SDL_AudioDeviceID device; /* 0 when silent */
} DesktopSound;

/* If there is no sound it reports that, in `facts` too, and the game plays on. */
void desktop_sound_open(DesktopSound *sound, SoundFacts *facts);
void desktop_sound_close(DesktopSound *sound);
