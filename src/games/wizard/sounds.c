#include "games/wizard/sounds.h"

/* Pitched effects keep to the music's scale, Hijaz on D. */
constexpr int D2 = 38;
constexpr int A2 = 45;
constexpr int D3 = 50;
constexpr int A3 = 57;
constexpr int D4 = 62;
constexpr int A4 = 69;
constexpr int D5 = 74;
constexpr int F_SHARP5 = 78;
constexpr int A5 = 81;
constexpr int D6 = 86;

#define BURST(shape, pitch, semitones, attack, length, loudness, cutoff, send)                     \
    {                                                                                              \
        {                                                                                          \
            {                                                                                      \
                .wave = (shape), .note = (pitch), .slide = (semitones), .attack_ms = (attack),     \
                .length_ms = (length), .level = (loudness), .cutoff_hz = (cutoff), .echo = (send)  \
            }                                                                                      \
        }                                                                                          \
    }

const Effect wizard_sounds[SOUND_COUNT] = {
    [SOUND_CONJURE] = BURST(WAVE_NOISE, D5, -3, 20, 170, 16, 4200, 0),
    [SOUND_ERASE] = BURST(WAVE_NOISE, D4, 14, 30, 140, 24, 900, 0),
    [SOUND_DRY] = BURST(WAVE_SQUARE, D3, -2, 2, 90, 61, 1200, 0),
    [SOUND_SWITCH] = BURST(WAVE_TRIANGLE, A5, 5, 2, 80, 65, 0, 0),
    [SOUND_BUMP] = BURST(WAVE_SQUARE, A3, -9, 2, 110, 56, 900, 0),
    [SOUND_LAND] = BURST(WAVE_NOISE, D3, -10, 2, 150, 61, 700, 0),
    [SOUND_BURY] = BURST(WAVE_TRIANGLE, D5, 7, 3, 180, 37, 0, 25),
    [SOUND_STIR] = BURST(WAVE_NOISE, A3, 6, 10, 140, 54, 1600, 0),
    [SOUND_CRASH] = BURST(WAVE_NOISE, D2, -20, 2, 600, 54, 1100, 20),
    [SOUND_CATCH] = BURST(WAVE_SQUARE, A3, 17, 2, 240, 37, 2000, 45),
    [SOUND_CHIME] = BURST(WAVE_SINE, D6 + 7, 0, 2, 650, 18, 0, 50),
    [SOUND_GEM] = BURST(WAVE_TRIANGLE, D6, 0, 2, 260, 29, 0, 45),
    [SOUND_MULTIPLIER] = BURST(WAVE_SQUARE, D5, 12, 5, 300, 32, 3600, 45),
    [SOUND_STREAK_LOST] = BURST(WAVE_TRIANGLE, A4, -19, 3, 420, 29, 0, 20),
    [SOUND_FINALE] = BURST(WAVE_SAW, D4, 24, 200, 1800, 37, 2600, 60),
    [SOUND_FIREWORK] = BURST(WAVE_NOISE, A3, -14, 2, 420, 36, 2200, 45),
    [SOUND_SHATTER] = BURST(WAVE_SAW, D6, -26, 2, 420, 85, 7000, 35),
    [SOUND_RESUME] = BURST(WAVE_TRIANGLE, D3, 24, 200, 400, 27, 0, 20),
    [SOUND_DEATH] = BURST(WAVE_SAW, A4, -31, 3, 1300, 95, 2600, 45),
    [SOUND_REWIND] = BURST(WAVE_SAW, D3, 31, 700, 950, 70, 1400, 35),
    [SOUND_CRUMBLE] = BURST(WAVE_NOISE, D5, -18, 120, 1100, 60, 5000, 20),
    [SOUND_SIZZLE] = BURST(WAVE_NOISE, D6, -6, 20, 1200, 55, 9000, 10),
    [SOUND_DAZED] = BURST(WAVE_SINE, D6, 7, 5, 160, 70, 0, 70),
    [SOUND_WHIRL] = BURST(WAVE_TRIANGLE, D4, 36, 150, 1700, 70, 0, 35),
    [SOUND_LOW_TANK] = BURST(WAVE_SQUARE, D5, -12, 5, 420, 72, 2200, 45),
    [SOUND_ALARM] = BURST(WAVE_SQUARE, A4, 1, 3, 110, 78, 2800, 0),
    [SOUND_STAGE] = BURST(WAVE_SAW, D3, 0, 60, 1600, 37, 1100, 55),
    [SOUND_JOIN] = BURST(WAVE_SQUARE, D4, 19, 5, 380, 70, 3500, 35),
};

const Effect wizard_obstacle_sounds[OBSTACLE_KINDS] = {
    [OBSTACLE_SCORPION] = BURST(WAVE_SQUARE, D6, -12, 2, 90, 51, 5000, 55),
    [OBSTACLE_SNAKE] = BURST(WAVE_NOISE, D6, 4, 120, 520, 26, 9000, 0),
    [OBSTACLE_CACTUS] = BURST(WAVE_SAW, A3, 1, 2, 220, 42, 1800, 30),
    [OBSTACLE_FALLING_ROCK] = BURST(WAVE_SINE, D6, -19, 250, 1900, 20, 0, 15),
    [OBSTACLE_PIT] = BURST(WAVE_SQUARE, A2, 12, 10, 200, 43, 700, 55),
    [OBSTACLE_BOULDER] = BURST(WAVE_SAW, D2, 7, 500, 1700, 39, 520, 10),
    [OBSTACLE_ARCH] = BURST(WAVE_TRIANGLE, A3, 0, 200, 900, 26, 0, 60),
    [OBSTACLE_GATE] = BURST(WAVE_SAW, A2, -7, 60, 700, 32, 1300, 25),
    [OBSTACLE_DEVIL] = BURST(WAVE_NOISE, A3, 17, 600, 1500, 34, 800, 20),
};

const Effect wizard_power_sounds[POWER_KINDS] = {
    [POWER_REFILL] = BURST(WAVE_TRIANGLE, D5, 12, 4, 320, 33, 0, 40),
    [POWER_SHIELD] = BURST(WAVE_SQUARE, A4, 12, 20, 480, 32, 3000, 45),
    [POWER_BURST] = BURST(WAVE_SAW, D4, 24, 3, 300, 39, 2400, 35),
    [POWER_SLOW] = BURST(WAVE_TRIANGLE, F_SHARP5, -28, 10, 900, 27, 0, 45),
    [POWER_FULL] = BURST(WAVE_SQUARE, D4, 31, 10, 620, 30, 4000, 50),
};
