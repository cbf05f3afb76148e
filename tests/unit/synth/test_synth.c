#include "support/unit.h"

#include <math.h>

#include "base/maths.h"
#include "support/take.h"

static const Mix no_song = {FULL_VOLUME};

/* So long that its first moments are nearly steady. */
static Effect steady(Wave wave, int note, int cutoff_hz)
{
    return (Effect){
        {{.wave = wave, .note = note, .length_ms = 60000, .level = 70, .cutoff_hz = cutoff_hz}}};
}

static double decibels(double ratio)
{
    return 20 * log10(ratio);
}

/* A peak is within a cent if it stands above the two frequencies two cents away. */
static void every_wave_is_within_a_cent_of_its_note(void **state)
{
    for (Wave wave = WAVE_SINE; wave <= WAVE_SAW; wave++) {
        for (int note = 57 + (int)wave; note <= 105; note += 23) {
            Effect effect = steady(wave, note - 5, 0);
            Take take = take_of((Cue){.effect = &effect, .transpose = 5}, no_song, 200);
            double peak = take_tone(take, note_hz(note));
            assert_true(peak > 0.25);
            assert_true(peak > take_tone(take, note_hz(note + 0.02)));
            assert_true(peak > take_tone(take, note_hz(note - 0.02)));
            take_free(take);
        }
    }
}

/* With sharp corners, a saw's 22nd harmonic would fold back at -27 dB. */
static void high_notes_fold_back_nothing_harsh(void **state)
{
    double hz = note_hz(96);
    for (Wave wave = WAVE_SINE; wave <= WAVE_SAW; wave++) {
        Effect effect = steady(wave, 96, 0);
        Take take = take_of((Cue){.effect = &effect}, no_song, 200);
        double fundamental = take_tone(take, hz);
        for (int harmonic = 21; harmonic <= 22; harmonic++)
            assert_true(decibels(take_tone(take, SYNTH_RATE - harmonic * hz) / fundamental) < -60);
        take_free(take);
    }
}

static void the_filter_falls_twelve_decibels_an_octave(void **state)
{
    Effect plain = steady(WAVE_SAW, 45, 0), dull = steady(WAVE_SAW, 45, 440);
    Take before = take_of((Cue){.effect = &plain}, no_song, 200),
         after = take_of((Cue){.effect = &dull}, no_song, 200);
    const double expected[][2] = {{110, 0}, {440, -3}, {1760, -24}, {3520, -36}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        double hz = expected[i][0];
        assert_float_equal(decibels(take_tone(after, hz) / take_tone(before, hz)), expected[i][1],
                           0.7);
    }
    take_free(before);
    take_free(after);
}

static void a_level_means_much_the_same_for_every_wave(void **state)
{
    for (Wave wave = WAVE_SINE; wave <= WAVE_NOISE; wave++) {
        Effect effect = steady(wave, 69, 3000);
        Take take = take_of((Cue){.effect = &effect}, no_song, 200);
        assert_float_equal(take_loudness(take), -8.5, 2);
        assert_true(take_offset(take) < (wave == WAVE_NOISE ? 0.02 : 0.001));
        take_free(take);
    }
}

static void a_burst_waits_slides_and_ends(void **state)
{
    Effect effect = {{{.note = 69, .slide = 12, .delay_ms = 100, .length_ms = 400, .level = 70}}};
    Take take = take_of((Cue){.effect = &effect}, no_song, 600);
    assert_true(take_peak(take_part(take, 0, 100), TAKE_LEFT) == 0);
    Take middle = take_part(take, 280, 320);
    assert_true(take_tone(middle, note_hz(75)) > 20 * take_tone(middle, note_hz(69)));
    assert_true(take_peak(take_part(take, 510, 600), TAKE_LEFT) == 0);
    take_free(take);
}

static void a_cue_can_be_for_one_speaker_alone(void **state)
{
    Effect effect = steady(WAVE_SINE, 69, 0);
    Take left = take_of((Cue){.effect = &effect, .pan = PAN_LEFT}, no_song, 50);
    Take right = take_of((Cue){.effect = &effect, .pan = PAN_RIGHT}, no_song, 50);
    assert_true(take_peak(left, TAKE_LEFT) > 0.5 && take_peak(left, TAKE_RIGHT) == 0);
    assert_true(take_peak(right, TAKE_RIGHT) > 0.5 && take_peak(right, TAKE_LEFT) == 0);
    take_free(left);
    take_free(right);
}

static void the_echo_bounces_from_side_to_side_and_dies(void **state)
{
    Effect effect = {{{.note = 69, .length_ms = 50, .level = 70, .echo = 50}}};
    Take take = take_of((Cue){.effect = &effect}, no_song, 5000);
    Take first = take_part(take, 180, 250), second = take_part(take, 430, 500);
    assert_true(take_peak(first, TAKE_LEFT) > 0.1 && take_peak(first, TAKE_RIGHT) == 0);
    assert_true(take_peak(second, TAKE_RIGHT) > 0.05 && take_peak(second, TAKE_LEFT) == 0);
    assert_true(take_peak(take_part(take, 4500, 5000), TAKE_LEFT) == 0);
    take_free(take);
}

/* Low sines bend so gently that any step stands out: a note cut dead would measure 0.3. */
static void a_flood_of_loud_cues_neither_clips_nor_clicks(void **state)
{
    static Synth synth;
    synth = (Synth){};
    Effect effect = {{{.note = 36, .length_ms = 900, .level = 100},
                      {.note = 43, .length_ms = 900, .level = 100}}};
    Take take = {};
    for (int i = 0; i < 100; i++)
        take_record(&take, &synth, (Cue){.effect = &effect, .transpose = i % 7}, no_song, 7);
    assert_true(synth.effects_voices.notes_cut_short > 100);
    assert_in_range(lround(take_peak(take, TAKE_LEFT) * 32768), 28000, LIMITER_CEILING);
    assert_true(take_sharpest(take) < 0.025);
    take_free(take);
}

static const Patch organ = {.level = 50, .attack_ms = 40, .sustain = 100, .release_ms = 5000};
static const Song low_song = {1000, 1, .chords = "C3", .parts = {{&organ, 1, "A2 -"}}};
static const Song high_song = {1000, 1, .chords = "C3", .parts = {{&organ, 1, "E3 -"}}};

static void changes_of_song_and_volume_do_not_click(void **state)
{
    static Synth synth;
    synth = (Synth){};
    const Song *songs[] = {&low_song, &low_song, &low_song, &high_song, nullptr};
    Rng rng = {1};
    Take take = {};
    for (int i = 0; i < 40; i++) {
        Mix mix = {.song = songs[i / 2 % COUNT_OF(songs)]};
        mix.volume = rng_chance(&rng, 70) ? 100 : 0;
        mix.music_volume = rng_chance(&rng, 70) ? 100 : 0;
        take_record(&take, &synth, (Cue){}, mix, rng_between(&rng, 1, 200));
    }
    assert_true(take_peak(take, TAKE_LEFT) > 0.3);
    assert_true(take_sharpest(take) < 0.001);
    take_free(take);
}

static void an_old_song_is_gone_before_the_new_one_starts(void **state)
{
    static Synth synth;
    synth = (Synth){};
    Take take = {};
    take_record(&take, &synth, (Cue){}, (Mix){&low_song, FULL_VOLUME}, 200);
    take_record(&take, &synth, (Cue){}, (Mix){&high_song, FULL_VOLUME}, 600);
    assert_true(take_tone(take_part(take, 200, 490), note_hz(52)) < 0.001);
    assert_true(take_tone(take_part(take, 510, 800), note_hz(52)) > 0.3);
    assert_true(take_tone(take_part(take, 510, 800), note_hz(45)) < 0.001);
    take_free(take);
}

static double song_amplitude(Cue cue, int volume, int music_volume)
{
    Take take = take_of(cue, (Mix){&low_song, 0, volume, music_volume}, 300);
    double amplitude = take_tone(take_part(take, 100, 300), note_hz(45));
    take_free(take);
    return amplitude;
}

static void the_music_obeys_both_volumes_and_makes_way_for_effects(void **state)
{
    Effect effect = steady(WAVE_SINE, 81, 0);
    double full = song_amplitude((Cue){}, 100, 100);
    assert_float_equal(decibels(song_amplitude((Cue){}, 50, 100) / full), -12, 0.2);
    assert_float_equal(decibels(song_amplitude((Cue){}, 100, 50) / full), -12, 0.2);
    assert_true(song_amplitude((Cue){.effect = &effect}, 0, 100) == 0);
    assert_float_equal(decibels(song_amplitude((Cue){.effect = &effect}, 100, 100) / full), -4.4,
                       0.5);
}

static void the_size_of_each_request_changes_nothing(void **state)
{
    static Synth whole, pieces;
    static int16_t at_once[2 * 5050], bit_by_bit[2 * 5050];
    Effect effect = steady(WAVE_NOISE, 69, 900);
    Cues cues = {.items = {{.effect = &effect}, {.effect = &effect}}, .count = 1};
    whole = (Synth){};
    synth_play(&whole, &cues, &(Mix){&low_song, FULL_VOLUME});
    synth_render(&whole, at_once, 5050);

    cues.count = 2; /* and neither does asking twice for the same cue */
    pieces = (Synth){};
    synth_play(&pieces, &cues, &(Mix){&low_song, FULL_VOLUME});
    for (int frames = 1, done = 0; frames <= 100; done += frames++)
        synth_render(&pieces, &bit_by_bit[2 * done], frames);
    assert_true(take_peak((Take){at_once, 5050}, TAKE_LEFT) > 0.1);
    assert_memory_equal(at_once, bit_by_bit, sizeof at_once);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_is_within_a_cent_of_its_note),
        cmocka_unit_test(high_notes_fold_back_nothing_harsh),
        cmocka_unit_test(the_filter_falls_twelve_decibels_an_octave),
        cmocka_unit_test(a_level_means_much_the_same_for_every_wave),
        cmocka_unit_test(a_burst_waits_slides_and_ends),
        cmocka_unit_test(a_cue_can_be_for_one_speaker_alone),
        cmocka_unit_test(the_echo_bounces_from_side_to_side_and_dies),
        cmocka_unit_test(a_flood_of_loud_cues_neither_clips_nor_clicks),
        cmocka_unit_test(changes_of_song_and_volume_do_not_click),
        cmocka_unit_test(an_old_song_is_gone_before_the_new_one_starts),
        cmocka_unit_test(the_music_obeys_both_volumes_and_makes_way_for_effects),
        cmocka_unit_test(the_size_of_each_request_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
