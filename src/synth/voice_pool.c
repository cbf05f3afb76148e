#include "synth/voice_pool.h"

#include <float.h>

static Voice *free_or_quietest(VoicePool *pool)
{
    Voice *quietest = pool->voices;
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (!voice->sounding)
            return voice;
        if (voice->loudness < quietest->loudness)
            quietest = voice;
    }
    return quietest;
}

void voice_pool_start(VoicePool *pool, const Note *note, Bus *bus)
{
    Voice *voice = free_or_quietest(pool);
    if (voice->sounding) {
        pool->notes_cut_short++;
        if (voice->gain > 0)
            voice_render(voice, 0, bus);
    }
    voice_start(voice, note, rng_next(&pool->noise));
    voice->loudness = FLT_MAX; /* so that the next note of its chord takes another voice */
}

void voice_pool_release(VoicePool *pool, int release_ms)
{
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (voice->sounding)
            voice_release(voice, release_ms);
    }
}

void voice_pool_render(VoicePool *pool, float volume, Bus *bus)
{
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (voice->sounding)
            voice_render(voice, volume, bus);
    }
}

float voice_pool_loudness(const VoicePool *pool)
{
    float loudest = 0;
    for (const Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++)
        loudest = max_float(loudest, voice->loudness);
    return loudest;
}
