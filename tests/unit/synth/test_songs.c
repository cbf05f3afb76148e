/* The notation, the sequencer, and the songs as written. tests/sound measures them as played. */
#include "support/unit.h"

#include "base/hash.h"
#include "base/maths.h"
#include "cabinet/music.h"
#include "games/games.h"
#include "games/sandtris/music.h"
#include "games/sandtris/pace.h"
#include "games/wizard/music.h"
#include "parse/words.h"
#include "support/take.h"

static const Song *const songs[] = {&title_song, &scores_song, sandtris_classic_songs,
                                    &wizard_song};
static const Step c_major = {.pitches = {48, 52, 55}, .count = 3};

static Step read_first(const char *text)
{
    return notation_read(text, &(int){}, &c_major);
}

static void notes_are_read_as_written(void **state)
{
    assert_int_equal(read_first("A4").pitches[0], 69);
    assert_int_equal(read_first("Bb3 C4").pitches[0], 58);
    assert_int_equal(read_first("F#2^").pitches[0], 54);
    assert_int_equal(read_first("1+3v").pitches[1], 43);
    assert_int_equal(read_first("x - | - . -").length, 3);
    assert_int_equal(read_first(". -").count, 0);
    assert_true(read_first("x!").strength > 1 && read_first("x?").strength < 1);
    const char *faults[] = {"H4", "C", "C9", "4", "C4C4", "1+", "1+1+1+1+1", "--"};
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_true(read_first(faults[i]).faulty);
}

static int count_steps(const char *text)
{
    int count = 0, offset = 0;
    do {
        notation_read(text, &offset, &c_major);
        count++;
    } while (offset);
    return count;
}

static int round_bars(const Song *song)
{
    return count_steps(song->chords);
}

/* Calls `check` on each step of the part, through one round of the chords. */
static void walk(const Song *song, const SongPart *part, void (*check)(const Step *step))
{
    int chord_offset = 0, offset = 0;
    for (int bar = 0; bar < round_bars(song); bar++) {
        Step chord = notation_read(song->chords, &chord_offset, &c_major);
        assert_false(chord.faulty);
        for (int i = 1; i <= part->steps_per_bar; i++) {
            Step step = notation_read(part->steps, &offset, &chord);
            if (step.faulty || step.ends_bar != (i == part->steps_per_bar))
                fail_msg("bar %d, step %d of \"%.40s\"", bar + 1, i, part->steps);
            if (check)
                check(&step);
        }
    }
    /* Only the wind drifts against the tune. */
    assert_true(offset == 0 || (part->patch->wave == WAVE_NOISE && part->patch->gust));
}

static void check_bars(const Song *song)
{
    for (int part = 0; part < MAX_PARTS && song->parts[part].patch; part++) {
        assert_int_equal(song->pulses_per_bar % song->parts[part].steps_per_bar, 0);
        walk(song, &song->parts[part], nullptr);
    }
}

static void every_bar_of_every_song_is_full_and_well_written(void **state)
{
    for (int i = 0; i < COUNT_OF(songs); i++)
        check_bars(songs[i]);
    for (int stage = 0; stage < STAGE_KINDS; stage++)
        check_bars(wizard_stage_songs[stage]);
    int modes = 0;
    for (int game = 0; game < game_count; game++) {
        if (!words_start(games[game]->name, "sandtris-"))
            continue;
        modes++;
        for (int i = 0; i < ARRANGEMENT_COUNT; i++)
            check_bars(&games[game]->song[i]);
    }
    assert_int_equal(modes, MODE_COUNT);
}

static int hurried_bar_ms(const Song *song)
{
    return song->bar_ms * 100 / (100 + song->hurry);
}

static void a_games_tune_lasts_a_minute_at_its_fastest(void **state)
{
    const Song *tunes[] = {sandtris_classic_songs, &wizard_song};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        const SongPart *melody = &tunes[i]->parts[0];
        int bars = count_steps(melody->steps) / melody->steps_per_bar;
        assert_true(bars * hurried_bar_ms(tunes[i]) >= 60000);
    }
}

static int rests;

static void check_hijaz_on_d(const Step *step)
{
    constexpr int SCALE = 1 << 2 | 1 << 3 | 1 << 6 | 1 << 7 | 1 << 9 | 1 << 10 | 1 << 0;
    for (int i = 0; i < step->count; i++)
        assert_true(SCALE >> step->pitches[i] % 12 & 1);
    rests += step->count == 0;
}

static void the_wizards_tune_is_slow_sparse_and_in_hijaz(void **state)
{
    const SongPart *melody = &wizard_song.parts[0];
    walk(&wizard_song, melody, check_hijaz_on_d);
    assert_in_range(100 * rests / count_steps(melody->steps), 45, 55);
    assert_in_range(wizard_song.bar_ms / melody->steps_per_bar, 550, 750);
    assert_in_range(hurried_bar_ms(&wizard_song) / melody->steps_per_bar, 550, 750);
    for (int stage = 0; stage < STAGE_KINDS; stage++) {
        const Song *song = wizard_stage_songs[stage];
        for (int part = 0; part < MAX_PARTS && song->parts[part].patch; part++)
            walk(song, &song->parts[part], check_hijaz_on_d);
    }
}

static const Patch blip = {.level = 50, .decay_ms = 100, .release_ms = 100};
static const Song two_moods = {
    .bar_ms = 400,
    .pulses_per_bar = 2,
    .hurry = 100,
    .chords = "A4 E5",
    .parts = {{&blip, 1, "1", .below = 50}, {&blip, 2, "1^ 1^", .from = 50}},
};

static bool sounds_at(Take take, int ms, int note)
{
    return take_tone(take_part(take, ms, ms + 50), note_hz(note)) > 0.1;
}

static void intensity_changes_parts_and_tempo_at_the_next_bar_and_ebbs(void **state)
{
    static Synth synth;
    synth = (Synth){};
    Take take = {};
    take_record(&take, &synth, (Cue){}, (Mix){&two_moods, 0, FULL_VOLUME}, 500);
    take_record(&take, &synth, (Cue){}, (Mix){&two_moods, 100, FULL_VOLUME}, 450);
    take_record(&take, &synth, (Cue){}, (Mix){&two_moods, 0, FULL_VOLUME}, 200);
    assert_true(sounds_at(take, 400, 76));
    assert_false(sounds_at(take, 600, 88));
    assert_true(sounds_at(take, 800, 81) && sounds_at(take, 900, 81));
    assert_false(sounds_at(take, 800, 69));
    assert_true(sounds_at(take, 1000, 88));
    take_free(take);
}

/* A change to the synthesiser or to an opening bar changes this. It must not vary by machine. */
static void every_processor_makes_the_same_samples(void **state)
{
    Hash hash = HASH_START;
    for (int i = 0; i < COUNT_OF(songs); i++) {
        Take take = take_of((Cue){}, (Mix){songs[i], 100, FULL_VOLUME}, 500);
        for (int at = 0; at < 2 * take.frames; at++)
            hash = hash_int(hash, take.stereo[at]);
        take_free(take);
    }
    assert_int_equal(hash, UINT64_C(0x6f8843e89fa72cf6));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_read_as_written),
        cmocka_unit_test(every_bar_of_every_song_is_full_and_well_written),
        cmocka_unit_test(a_games_tune_lasts_a_minute_at_its_fastest),
        cmocka_unit_test(the_wizards_tune_is_slow_sparse_and_in_hijaz),
        cmocka_unit_test(intensity_changes_parts_and_tempo_at_the_next_bar_and_ebbs),
        cmocka_unit_test(every_processor_makes_the_same_samples),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
