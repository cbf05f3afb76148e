#include "cabinet/sounds.h"

#define NOTE(shape, pitch, delay, length, loudness)                                                \
    {.wave = (shape),                                                                              \
     .note = (pitch),                                                                              \
     .delay_ms = (delay),                                                                          \
     .attack_ms = 3,                                                                               \
     .length_ms = (length),                                                                        \
     .level = (loudness),                                                                          \
     .cutoff_hz = 5000,                                                                            \
     .echo = 20}

const Effect sound_coin = {
    {NOTE(WAVE_TRIANGLE, 93, 0, 60, 70), NOTE(WAVE_TRIANGLE, 88, 45, 160, 70)}};

const Effect sound_credit = {{NOTE(WAVE_SQUARE, 74, 0, 90, 60), NOTE(WAVE_SQUARE, 81, 60, 90, 60),
                              NOTE(WAVE_SQUARE, 86, 120, 90, 60),
                              NOTE(WAVE_TRIANGLE, 90, 180, 420, 80)}};

const Effect sound_move = {{NOTE(WAVE_SQUARE, 81, 0, 75, 65)}};

const Effect sound_confirm = {
    {NOTE(WAVE_SQUARE, 74, 0, 80, 60), NOTE(WAVE_SQUARE, 81, 60, 180, 65)}};

const Effect sound_back = {{NOTE(WAVE_SQUARE, 74, 0, 70, 55), NOTE(WAVE_SQUARE, 69, 55, 130, 55)}};

const Effect sound_refuse = {{NOTE(WAVE_SAW, 50, 0, 110, 70), NOTE(WAVE_SAW, 49, 120, 200, 70)}};

const Effect sound_count = {{NOTE(WAVE_SQUARE, 69, 0, 160, 65)}};

const Effect sound_go = {{NOTE(WAVE_SQUARE, 81, 0, 450, 65), NOTE(WAVE_TRIANGLE, 74, 0, 450, 60)}};

const Effect sound_join = {{NOTE(WAVE_SAW, 62, 0, 110, 65), NOTE(WAVE_SAW, 69, 90, 110, 65),
                            NOTE(WAVE_SAW, 74, 180, 110, 65), NOTE(WAVE_SAW, 81, 270, 400, 70)}};

const Effect sound_game_over = {
    {NOTE(WAVE_SQUARE, 69, 0, 260, 60), NOTE(WAVE_SQUARE, 66, 240, 260, 60),
     NOTE(WAVE_SQUARE, 63, 480, 260, 60), NOTE(WAVE_SQUARE, 62, 720, 900, 65),
     NOTE(WAVE_TRIANGLE, 50, 720, 1000, 70)}};

const Effect sound_fanfare = {{NOTE(WAVE_SAW, 69, 0, 130, 70), NOTE(WAVE_SAW, 74, 130, 130, 70),
                               NOTE(WAVE_SAW, 78, 260, 130, 70), NOTE(WAVE_SAW, 81, 390, 300, 70),
                               NOTE(WAVE_SAW, 79, 680, 130, 70), NOTE(WAVE_SAW, 86, 810, 1100, 70),
                               NOTE(WAVE_SQUARE, 78, 810, 1100, 50),
                               NOTE(WAVE_TRIANGLE, 62, 810, 1200, 65)}};
