/* The synthesiser with every effect voice busy over each song at full intensity: the slowest. */
#include <math.h>

#include "base/maths.h"
#include "base/ticks.h"
#include "bench/timing.h"
#include "cabinet/music.h"
#include "games/sandtris/music.h"
#include "games/wizard/music.h"
#include "synth/synth.h"

constexpr int SECONDS = 20;
constexpr int ROUNDS = 7;
constexpr int TICK_FRAMES = SYNTH_RATE / TICKS_PER_SECOND;
constexpr int CUE_TICKS = 6;

/* Every wave, sliding, filtered and echoed: the most that a burst can cost. */
static Effect costly_effect()
{
    Effect effect = {};
    for (int wave = WAVE_SINE; wave <= WAVE_NOISE; wave++)
        effect.bursts[wave] = (Burst){.wave = (Wave)wave,
                                      .note = 60 + 4 * wave,
                                      .slide = 12,
                                      .length_ms = 600,
                                      .level = 70,
                                      .cutoff_hz = 2000,
                                      .echo = 30};
    return effect;
}

static double time_song(const Song *song)
{
    static Synth synth;
    Effect effect = costly_effect();
    Mix mix = {.song = song, .intensity = 100, .volume = 100, .music_volume = 100};
    int16_t stereo[2 * TICK_FRAMES];
    synth = (Synth){};
    double start = timing_seconds();
    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        Cues cues = {.items = {{.effect = &effect}}, .count = tick % CUE_TICKS == 0};
        synth_play(&synth, &cues, &mix);
        synth_render(&synth, stereo, TICK_FRAMES);
    }
    return timing_seconds() - start;
}

int main()
{
    const Song *songs[] = {&title_song, &scores_song, sandtris_classic_songs, &wizard_song};
    double slowest = 0;
    for (int i = 0; i < COUNT_OF(songs); i++) {
        double best = INFINITY;
        for (int round = 0; round < ROUNDS; round++)
            best = fmin(best, time_song(songs[i]));
        slowest = fmax(slowest, best);
    }
    timing_report("synth", slowest, SECONDS);
    return 0;
}
