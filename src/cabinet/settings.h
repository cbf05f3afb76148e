/*
 * Every setting, and the one table that describes them to the config loader, check-config, the
 * saved state, the operator menu and the manual.
 */
#pragma once

#include "cabinet/hours.h"
#include "cabinet/panel.h"
#include "cabinet/touch_calibration.h"
#include "games/games.h"
#include "gfx/viewport.h"

/* Room for 60 accented letters. */
constexpr int SETTING_TEXT_BYTES = 184;

constexpr int MAX_SAFE_SECONDS = 120;

typedef enum { ATTRACT_SOUND_OFF, ATTRACT_SOUND_OCCASIONAL, ATTRACT_SOUND_ALWAYS } AttractSound;
typedef enum { ASPECT_AUTO, ASPECT_4_3, ASPECT_16_9, ASPECT_SQUARE_PIXELS } Aspect;

/* Flags are bool. Numbers, choices (an index) and lists (a bit for each choice) are int. */
typedef struct {
    struct {
        GameSet games;  /* never empty */
        int difficulty; /* Difficulty */
        int safe_seconds;
        bool initials;
        char venue[SETTING_TEXT_BYTES];
        char blocked_initials[SETTING_TEXT_BYTES];
    } cabinet;
    struct {
        bool free_play;
        int pulse_value[2]; /* by chute */
        int pulses_per_credit;
        int bonus_every; /* one more credit for so many bought together; 0 for none */
        char price[SETTING_TEXT_BYTES];
        char currency[SETTING_TEXT_BYTES];
        int unit_value; /* what a chute value of 1 is worth, in hundredths; 0 if unknown */
        int shortest_pulse_ms;
    } coins;
    struct {
        int sound; /* AttractSound */
        int volume;
        int idle_minutes; /* until the screen turns off; 0 for never */
        char message[SETTING_TEXT_BYTES];
    } attract;
    struct {
        int rotation; /* degrees, on top of the screen's own orientation */
        int scaling;  /* Scaling */
        bool mirror;
        int overscan;
        bool scanlines;
        int aspect; /* Aspect */
        char connector[SETTING_TEXT_BYTES];
        char mode[SETTING_TEXT_BYTES];
        bool frame_delay;
        bool hardware_scaling;
        bool patterns, shake, flash;
    } display;
    struct {
        int volume;
        int music_volume;
        char card[SETTING_TEXT_BYTES];
    } audio;
    struct {
        int speed; /* hundredths of a cell a count */
        bool reverse_x, reverse_y;
    } trackball;
    struct {
        IgnoredDevices ignore;
    } controls;
    TouchCalibration touch;
    struct {
        char zone[SETTING_TEXT_BYTES];
    } clock;
    struct {
        int open[DAYS_PER_WEEK], quiet[DAYS_PER_WEEK]; /* spans as in hours.h, from Monday */
        int quiet_volume;
    } hours;
    struct {
        /* SOURCE_NONE leaves it to the built-in layouts. */
        Source controls[CONTROL_COUNT];
        Source roll_right[MAX_PLAYERS], roll_down[MAX_PLAYERS];
    } bindings;
    struct {
        char start[MAX_PLAYERS][SETTING_TEXT_BYTES];
        char coin_meter[SETTING_TEXT_BYTES];
    } leds;
    struct {
        bool hold_to_enter;
        bool clear_pin;
    } operator;
    int game_options[MAX_GAMES][MAX_GAME_OPTIONS];
} Settings;

constexpr int MAX_SETTINGS = 160;

/* The settings are numbered from 0: the cabinet's own, with every game's options among them. */
int setting_count();
const Setting *setting_at(int index);
int setting_index(const Setting *setting);
int setting_index_of_offset(size_t offset);
/* Gives the index of a setting by its field, as in SETTING_INDEX(audio.card). */
#define SETTING_INDEX(field) setting_index_of_offset(offsetof(Settings, field))

void settings_default(Settings *settings);

/* Gives the row with that path, in any letter case, or nullptr. */
const Setting *setting_named(const char *path);
/* Gives the part of its path before the dot, and the part after. */
ShortText setting_group(const Setting *setting);
const char *setting_name(const Setting *setting);
bool setting_is_in(const Setting *setting, const char *group);
/* Gives the highest value of a flag, number or choice, or the index of a list's last choice. */
int setting_max(const Setting *setting);
/* Gives the name as cabinet.difficulty spells it. */
const char *setting_difficulty_name(int difficulty);

/* These two are for a flag, number, choice or list. */
int setting_int(const Settings *settings, const Setting *setting);
void setting_set_int(Settings *settings, const Setting *setting, int value);
const char *setting_text(const Settings *settings, const Setting *setting);
void setting_set_text(Settings *settings, const Setting *setting, const char *text);
const Source *setting_source(const Settings *settings, const Setting *setting);
void setting_set_source(Settings *settings, const Setting *setting, const Source *source);

bool setting_equal(const Settings *a, const Settings *b, const Setting *setting);
void setting_copy(Settings *to, const Settings *from, const Setting *setting);

/* Covers the settings that decide play, and not those that change only its look or sound. */
Hash settings_hash(const Settings *settings, Hash hash);

/* Gives the setup that these settings ask for, in a game for one. */
GameSetup settings_game_setup(const Settings *settings, int game, uint32_t seed);

/* Gives the picture settings for an upright screen. ASPECT_AUTO gives square pixels. */
Viewport settings_viewport(const Settings *settings, Size pixels);
