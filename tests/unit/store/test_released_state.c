/* A folder of each version of the format. Every release must open them, so never edit one. */
#include <errno.h>
#include <limits.h>
#include <linux/input-event-codes.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "store/state_folder.h"
#include "support/faulty_disk.h"
#include "support/scratch.h"
#include "support/unit.h"

static StateFolder folder;
static State live, found;
static Saved saved;
static Problem problem;

static int version;

static char *read_fixture(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "./tests/fixtures/state-v%d/%s", version, name);
    return scratch_read(path);
}

static int open_fixture(void **state)
{
    assert_int_equal(scratch_make(state), 0);
    assert_int_equal(mkdir(scratch_path("s"), 0755), 0);
    scratch_write("s/state", read_fixture("state"));
    scratch_write("s/pin", read_fixture("pin"));
    folder = state_folder_at(scratch_path("s"));
    assert_int_equal(state_folder_load(&folder, &live, &problem), FOLDER_FOUND);
    /* Without one, a save from a run that never saw this state would replace it. */
    assert_int_not_equal(live.identity, 0);
    saved = live.saved;
    return 0;
}

static int open_first_version(void **state)
{
    version = 1;
    return open_fixture(state);
}

static int close_fixture(void **state)
{
    state_folder_close(&folder);
    return scratch_remove(state);
}

static void its_money_and_lock_are_read(void **state)
{
    const Credits credits = {.whole = 3, .part = 1, .towards_bonus = 2, .in_play = 4};
    assert_memory_equal(&saved.credits, &credits, sizeof credits);
    assert_int_equal(saved.audits.recent[AUDIT_COINS_1], 9);
    assert_int_equal(saved.audits.lifetime[AUDIT_COINS_1], 4021);
    assert_int_equal(saved.audits.lifetime[AUDIT_POWERED_SECONDS], 5000000000);
    assert_int_equal(saved.audits.lifetime[AUDIT_PLAYS + game_named("sand-wizard")], 900);
    assert_string_equal(saved.lock.pin, "0731");
    assert_int_equal(saved.lock.wrong_guesses, 5);
    assert_true(saved.running && saved.lock.test_switch_used);
}

static void its_scores_and_settings_are_read(void **state)
{
    const ScoreTable *table = &saved.scores.tables[game_named("sand-wizard")][DIFFICULTY_HARD][1];
    assert_int_equal(table->count, 1);
    assert_int_equal(table->entries[0].score, 2150);
    assert_string_equal(table->entries[0].initials, "A B");

    const Settings *effective = &saved.preferences.effective;
    assert_true(saved.preferences.has_file && !effective->coins.free_play);
    assert_string_equal(effective->attract.message, "Café du Sable");
    assert_int_equal(saved.preferences.file.audio.volume, 80);
    assert_int_equal(effective->audio.volume, 45);
    assert_true(source_equal(&effective->bindings.controls[CONTROL_P1_UP],
                             &(Source){SOURCE_AXIS, ABS_Y, -1, "usb-1.2"}));
}

/* This fails if a setting, an audit or a game is renamed, which would drop what owners saved. */
static void assert_saving_loses_no_line()
{
    assert_int_equal(state_folder_save(&folder, &live, &found, &problem), FOLDER_DONE);
    const char *again = scratch_read("s/state");
    char *rest = strchr(read_fixture("state"), '\n') + 1;
    while (strncmp(rest, "checksum", strlen("checksum")) != 0) {
        char line[256];
        snprintf(line, sizeof line, "\n%s\n", strsep(&rest, "\n"));
        assert_contains(again, line);
    }
}

static void open_version(void **state, int wanted)
{
    close_fixture(state);
    version = wanted;
    open_fixture(state);
}

static void every_version_has_a_fixture_that_is_saved_again_whole(void **state)
{
    for (int next = 1; next <= STATE_VERSION; next++) {
        open_version(state, next);
        assert_saving_loses_no_line();
    }
}

static void the_second_versions_coin_door_takings_and_contests_are_read(void **state)
{
    open_version(state, 2);
    assert_string_equal(saved.lock.pin, "1111");
    assert_int_equal(saved.coin_door.chutes[0].source.code, KEY_6);
    assert_int_equal(saved.coin_door.models[0].vendor, 0xd209);
    assert_string_equal(saved.takings.collections[0].currency, "£");
    assert_int_equal(saved.takings.collections[0].trade.cash[1], 100);
    assert_int_equal(saved.takings.days[0].cash, 150);
    assert_int_equal(saved.contests.current.table.entries[0].score, 8200);
    assert_string_equal(saved.contests.past[0].name, "NEW YEAR");
    const ScoreTable *pairs = &saved.scores.tables[game_named("sand-wizard")][DIFFICULTY_NORMAL][1];
    assert_string_equal(pairs->entries[0].partner, "AL");
}

static void assert_loads_whole()
{
    state_folder_close(&folder);
    assert_int_equal(state_folder_load(&folder, &found, &problem), FOLDER_FOUND);
    /* The scratch folder may be in memory, which is the only thing to warn of. */
    struct statfs system;
    assert_int_equal(statfs(folder.folder.path, &system), 0);
    Problem expected = state_folder_warning_for(folder.folder.path, (uint32_t)system.f_type);
    assert_string_equal(folder.warning.text, expected.text);
    assert_int_equal(found.identity, live.identity);
    assert_int_equal(saved_hash(&found.saved, HASH_START), saved_hash(&saved, HASH_START));
    assert_string_equal(found.saved.lock.pin, "0731");
    assert_int_equal(found.saved.preferences.effective.audio.volume, 45);
}

static void a_power_cut_at_any_step_of_the_upgrade_loses_nothing(void **state)
{
    int step = 0;
    for (bool failed = true; failed; step++) {
        open_version(state, 1);
        folder.folder.disk = &faulty_disk;
        faulty_disk_fail_after(step, EIO, true);
        failed = state_folder_save(&folder, &live, &found, &problem) != FOLDER_DONE;
        faulty_disk_cut_power();
        assert_loads_whole();
        faulty_disk_fail_after(INT_MAX, 0, false);
        assert_int_equal(state_folder_save(&folder, &live, &found, &problem), FOLDER_DONE);
        assert_loads_whole();
        assert_contains(scratch_read("s/state.previous"), "sandcade state 2\n");
    }
    assert_true(step > 30);
}

static void a_game_that_was_off_stays_off_and_a_full_list_gets_the_new_ones(void **state)
{
    Settings config;
    settings_default(&config);
    Preferences restricted = saved.preferences;
    restricted.effective.cabinet.games = game_set_of(game_named("sand-wizard"));
    preferences_take_file(&restricted, &config);
    assert_int_equal(restricted.effective.cabinet.games, game_set_of(game_named("sand-wizard")));

    Preferences full = saved.preferences;
    full.effective.cabinet.games = full.file.cabinet.games;
    preferences_take_file(&full, &config);
    assert_int_equal(game_set_count(full.effective.cabinet.games), game_count);
}

static void cut_at_any_length_one_copy_loses_nothing(void **state)
{
    assert_int_equal(state_folder_save(&folder, &live, &found, &problem), FOLDER_DONE);
    for (off_t length = (off_t)strlen(scratch_read("s/state")) - 1; length >= 0; length -= 13) {
        assert_int_equal(truncate(scratch_path("s/state"), length), 0);
        assert_loads_whole();
    }
}

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, open_first_version, close_fixture)

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(its_money_and_lock_are_read),
        FIXTURE_TEST(its_scores_and_settings_are_read),
        FIXTURE_TEST(every_version_has_a_fixture_that_is_saved_again_whole),
        FIXTURE_TEST(the_second_versions_coin_door_takings_and_contests_are_read),
        FIXTURE_TEST(a_power_cut_at_any_step_of_the_upgrade_loses_nothing),
        FIXTURE_TEST(a_game_that_was_off_stays_off_and_a_full_list_gets_the_new_ones),
        FIXTURE_TEST(cut_at_any_length_one_copy_loses_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
