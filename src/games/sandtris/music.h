/* Each mode's song, in several arrangements that take turns as the scenery changes. */
#pragma once

#include "synth/song.h"

constexpr int ARRANGEMENT_COUNT = 3;

extern const Song sandtris_classic_songs[ARRANGEMENT_COUNT];
extern const Song sandtris_speeding_songs[ARRANGEMENT_COUNT];
extern const Song sandtris_versus_songs[ARRANGEMENT_COUNT];
extern const Song sandtris_timed_songs[ARRANGEMENT_COUNT];
extern const Song sandtris_sprint_songs[ARRANGEMENT_COUNT];
