#include "synth/choir.h"

#include <float.h>

static Voice *least_missed(Choir *choir)
{
    Voice *quietest = choir->voices;
    for (Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++) {
        if (!voice->sounding)
            return voice;
        if (voice->loudness < quietest->loudness)
            quietest = voice;
    }
    return quietest;
}

void choir_start(Choir *choir, const Note *note, Bus *bus)
{
    Voice *voice = least_missed(choir);
    if (voice->sounding) {
        choir->notes_cut_short++;
        if (voice->gain > 0)
            voice_render(voice, 0, bus);
    }
    voice_start(voice, note, rng_next(&choir->noise));
    voice->loudness = FLT_MAX; /* so that the next note of its chord takes another voice */
}

void choir_release(Choir *choir, int release_ms)
{
    for (Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++) {
        if (voice->sounding)
            voice_release(voice, release_ms);
    }
}

void choir_render(Choir *choir, float volume, Bus *bus)
{
    for (Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++) {
        if (voice->sounding)
            voice_render(voice, volume, bus);
    }
}

float choir_loudness(const Choir *choir)
{
    float loudest = 0;
    for (const Voice *voice = choir->voices; voice < choir->voices + CHOIR_VOICES; voice++)
        loudest = max_float(loudest, voice->loudness);
    return loudest;
}
