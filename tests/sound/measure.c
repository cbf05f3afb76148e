/* Whole songs and every effect, measured as they sound. It prints its figures. */
#include "support/unit.h"

#include <math.h>
#include <string.h>

#include "cabinet/music.h"
#include "cabinet/settings.h"
#include "cabinet/sounds.h"
#include "games/sandtris/music.h"
#include "games/sandtris/sounds.h"
#include "games/wizard/music.h"
#include "games/wizard/sounds.h"
#include "support/take.h"

constexpr double MUSIC_LUFS = -18.5;

typedef struct {
    const char *name;
    const Song *song;
    int intensity, seconds;
} Rendition;

static const Rendition listed[] = {
    {"title", &title_song, 0, 30},
    {"scores", &scores_song, 0, 25},
    {"sandtris", sandtris_classic_songs, 0, 81},
    {"sandtris", sandtris_classic_songs, 50, 73},
    {"sandtris", sandtris_classic_songs, 100, 67},
    {"wizard", &wizard_song, 0, 97},
    {"wizard", &wizard_song, 50, 82},
    {"wizard", &wizard_song, 100, 72},
    {"speeding", sandtris_speeding_songs + 1, 50, 30},
    {"versus", sandtris_versus_songs + 2, 50, 30},
    {"timed", sandtris_timed_songs + 1, 0, 30},
    {"sprint", sandtris_sprint_songs + 2, 0, 30},
};

/* These are the ones listed, and then each of Sand Wizard's stages. */
static Rendition renditions[COUNT_OF(listed) + STAGE_KINDS];

static Take play(const Song *song, int intensity, int seconds)
{
    return take_of((Cue){}, (Mix){song, intensity, FULL_VOLUME}, seconds * 1000);
}

static double peak_of(Take take)
{
    return fmax(take_peak(take, TAKE_LEFT), take_peak(take, TAKE_RIGHT));
}

static void songs_are_evenly_loud_with_no_offset_and_never_reach_the_limiter(void **state)
{
    for (int i = 0; i < COUNT_OF(renditions); i++) {
        Take take = play(renditions[i].song, renditions[i].intensity, renditions[i].seconds);
        print_message("%-8s at %3d: %.1f LUFS, peak %.2f, offset %.4f\n", renditions[i].name,
                      renditions[i].intensity, take_loudness(take), peak_of(take),
                      take_offset(take));
        assert_float_equal(take_loudness(take), MUSIC_LUFS, 1.5);
        assert_true(peak_of(take) < 0.8);
        assert_true(take_offset(take) < 0.002);
        take_free(take);
    }
}

/* The strength of the notes from A3 to A6, each moved by so many cents. */
static double strength_of_scale(Take take, int cents)
{
    double sum = 0;
    for (int note = 57; note <= 93; note++) {
        for (int ms = 0; ms < take.frames / (SYNTH_RATE / 1000); ms += 500)
            sum += pow(take_tone(take_part(take, ms, ms + 500), note_hz(note + cents / 100.0)), 2);
    }
    return sum;
}

static void songs_are_in_tune_with_a_at_440(void **state)
{
    for (int i = 0; i < COUNT_OF(renditions); i++) {
        Take take = play(renditions[i].song, renditions[i].intensity, 8);
        double in_tune = strength_of_scale(take, 0);
        assert_true(in_tune > strength_of_scale(take, -6));
        assert_true(in_tune > strength_of_scale(take, 6));
        assert_true(in_tune > 5 * strength_of_scale(take, 50));
        take_free(take);
    }
}

static void dull(Patch *patch)
{
    *patch = (Patch){.level = patch->level,
                     .attack_ms = patch->attack_ms,
                     .decay_ms = patch->decay_ms,
                     .sustain = patch->sustain,
                     .release_ms = patch->release_ms,
                     .cents = -4800,
                     .echo = patch->echo};
}

/* Bright waves would hide a click, so every part keeps its envelope and plays a very low sine. */
static void no_note_of_any_song_starts_or_ends_with_a_click(void **state)
{
    for (int i = 0; i < COUNT_OF(renditions); i++) {
        Song song = *renditions[i].song;
        Patch patches[MAX_PARTS];
        for (int part = 0; part < MAX_PARTS && song.parts[part].patch; part++) {
            patches[part] = *song.parts[part].patch;
            dull(&patches[part]);
            song.parts[part].patch = &patches[part];
        }
        Take take = play(&song, renditions[i].intensity, renditions[i].seconds);
        assert_true(take_sharpest(take) < 0.01 * peak_of(take));
        take_free(take);
    }
}

/* By how much its loudest moment stands above the music, with the default settings. */
static double decibels_above_music(const Effect *effect)
{
    Settings settings;
    settings_default(&settings);
    Take take = take_of((Cue){.effect = effect}, (Mix){FULL_VOLUME}, 3000);
    double loudness = take_loudest_moment(take);
    assert_true(take_offset(take) < 0.002);
    take_free(take);
    return loudness - (MUSIC_LUFS + 40 * log10(settings.audio.music_volume / 100.0));
}

/* These go on for as long as a control is held, and may lie under the music. */
static bool is_texture(const Effect *effect)
{
    return effect == &sandtris_sounds[SANDTRIS_MOVE] || effect == &wizard_sounds[SOUND_CONJURE] ||
           effect == &wizard_sounds[SOUND_ERASE];
}

/* Prints each margin, and returns how many are too soft or too loud. */
static int count_misfits(const char *name, const Effect *effects, int count)
{
    int misfits = 0;
    print_message("%s, in dB:", name);
    for (int i = 0; i < count; i++) {
        double margin = decibels_above_music(&effects[i]);
        bool fits = is_texture(&effects[i]) ? fabs(margin) < 7 : margin > 3 && margin < 19;
        print_message(" %.0f%s", margin, fits ? "" : " (no)");
        misfits += !fits;
    }
    print_message("\n");
    return misfits;
}

static void effects_are_clear_above_the_music(void **state)
{
    const Effect cabinet[] = {sound_coin, sound_credit,  sound_move,     sound_confirm,
                              sound_back, sound_refuse,  sound_count,    sound_go,
                              sound_join, sound_fanfare, sound_game_over};
    int misfits = count_misfits("cabinet", cabinet, COUNT_OF(cabinet));
    misfits += count_misfits("sandtris", sandtris_sounds, COUNT_OF(sandtris_sounds));
    misfits += count_misfits("wizard", wizard_sounds, COUNT_OF(wizard_sounds));
    misfits += count_misfits("obstacles", wizard_obstacle_sounds, COUNT_OF(wizard_obstacle_sounds));
    misfits += count_misfits("power-ups", wizard_power_sounds, COUNT_OF(wizard_power_sounds));
    assert_int_equal(misfits, 0);
}

int main()
{
    memcpy(renditions, listed, sizeof listed);
    for (int stage = 0; stage < STAGE_KINDS; stage++)
        renditions[COUNT_OF(listed) + stage] =
            (Rendition){"stage", wizard_stage_songs[stage], 70, 20};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(songs_are_evenly_loud_with_no_offset_and_never_reach_the_limiter),
        cmocka_unit_test(songs_are_in_tune_with_a_at_440),
        cmocka_unit_test(no_note_of_any_song_starts_or_ends_with_a_click),
        cmocka_unit_test(effects_are_clear_above_the_music),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
