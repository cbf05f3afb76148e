#include "games/sandtris/music.h"

const Song *sandtris_song_for(SandtrisMode mode, int places_passed)
{
    static const Song *const songs[MODE_COUNT] = {
        [MODE_CLASSIC] = sandtris_classic_songs, [MODE_SPEEDING] = sandtris_speeding_songs,
        [MODE_VERSUS] = sandtris_versus_songs,   [MODE_TIMED] = sandtris_timed_songs,
        [MODE_SPRINT] = sandtris_sprint_songs,
    };
    return &songs[mode][places_passed % ARRANGEMENT_COUNT];
}
