#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "parse/words.h"
#include "store/state_folder.h"
#include "support/faulty_disk.h"
#include "support/scratch.h"
#include "support/unit.h"

static StateFolder folder = {.folder.descriptor = -1};
static State live, found;
static Saved *const saved = &live.saved;
static Problem problem;
static FolderResult loaded_as;

/* Starts again, as after a power cut, and gives the credits that were loaded. */
static Count restart()
{
    faulty_disk_cut_power();
    state_folder_close(&folder);
    folder = state_folder_at(scratch_path("s"));
    folder.folder.disk = &faulty_disk;
    faulty_disk_fail_after(INT_MAX, 0, false);
    state_init(&live);
    loaded_as = state_folder_load(&folder, &live, &problem);
    live.identity += !live.identity;
    return saved->credits.whole;
}

static bool save(Count credits)
{
    saved->credits.whole = credits;
    return state_folder_save(&folder, &live, &found, &problem) == FOLDER_DONE;
}

static void save_twice()
{
    restart();
    assert_true(save(1) && save(2));
}

static void a_failure_at_any_step_leaves_the_old_state_or_the_new(void **state)
{
    for (int mode = 0; mode < 4; mode++) {
        bool power_is_cut = mode & 1, was_damaged = mode & 2;
        int step = 0;
        for (bool failed = true; failed; step++) {
            save_twice();
            if (was_damaged)
                scratch_write("s/state", "junk");
            Count old = restart();
            faulty_disk_fail_after(step, EIO, power_is_cut);
            bool done = save(3);
            failed = faulty_disk_has_failed();
            assert_int_equal(done, !failed);
            assert_true(failed || faulty_disk_names_are_safe());
            Count loaded = restart();
            assert_true(loaded == 3 || (failed && loaded == old));
        }
        assert_true(step > 8);
    }
}

static void a_second_try_succeeds_after_a_failure_at_any_step(void **state)
{
    save_twice();
    for (int step = 0; step < 70; step++) {
        snprintf(saved->lock.pin, sizeof saved->lock.pin, "%04d", step % 100);
        faulty_disk_fail_after(step, ENOSPC, false);
        if (!save(4))
            assert_contains(problem.text, ": No space left on device");
        faulty_disk_fail_after(INT_MAX, 0, false);
        assert_true(save(5));
        assert_int_equal(restart(), 5);
        assert_int_equal(strtol(saved->lock.pin, nullptr, 10), step);
        assert_null(scratch_read("s/draft"));
    }
}

static void damage(const char *name, int way)
{
    char *text = scratch_read(name);
    text[strlen("sandcade state ")] ^= 1; /* in the main file, the version becomes 3 */
    scratch_write_bytes(name, text, way == 0 ? strlen(text) : strlen(text) / 2);
    if (way == 2)
        assert_int_equal(remove(scratch_path(name)), 0);
}

static void no_one_file_matters_and_the_next_save_repairs_it(void **state)
{
    static const char *const names[] = {"s/state", "s/state.previous", "s/settings", "s/pin",
                                        "s/pin.previous"};
    save_twice();
    strcpy(saved->lock.pin, "7310");
    saved->preferences.effective.audio.volume = 45;
    assert_true(save(3));
    for (int i = 0; i < 3 * COUNT_OF(names); i++) {
        const char *whole = scratch_read(names[i / 3]);
        damage(names[i / 3], i % 3);
        assert_int_equal(restart(), 3);
        assert_string_equal(saved->lock.pin, "7310");
        assert_int_equal(saved->preferences.effective.audio.volume, 45);
        assert_true(save(3));
        assert_string_equal(scratch_read(names[i / 3]), whole);
    }
    assert_contains(scratch_read("s/state.damaged-1"), "sandcade state 3\n");
    assert_non_null(scratch_read("s/state.damaged-2"));
}

static void losing_both_copies_keeps_the_price_the_pin_and_the_coin_door(void **state)
{
    restart();
    strcpy(saved->lock.pin, "7310");
    saved->preferences.effective.coins.free_play = false;
    saved->coin_door.model_count = 1;
    saved->lock.test_switch_used = true;
    assert_true(save(3));
    damage("s/state", 1);
    damage("s/state.previous", 2);
    assert_int_equal(restart(), 0);
    assert_false(saved->preferences.effective.coins.free_play);
    assert_string_equal(saved->lock.pin, "7310");
    assert_true(saved->coin_door.model_count == 1 && saved->lock.test_switch_used);
}

static void no_power_cut_keeps_a_change_without_the_pin_that_came_with_it(void **state)
{
    restart();
    bool failed = true;
    for (int step = 0; failed; step++) {
        saved->lock.pin[0] = '\0';
        saved->preferences.effective.coins.free_play = true;
        assert_true(save(1));
        strcpy(saved->lock.pin, "7310");
        saved->preferences.effective.coins.free_play = false;
        faulty_disk_fail_after(step, EIO, true);
        failed = !save(1);
        restart();
        assert_true(saved->preferences.effective.coins.free_play || saved->lock.pin[0]);
    }
    assert_false(saved->preferences.effective.coins.free_play);
}

static void a_save_with_nothing_new_writes_nothing_unless_the_last_one_failed(void **state)
{
    save_twice();
    faulty_disk_fail_after(0, EIO, true);
    assert_true(save(2));
    assert_false(save(3));
    assert_false(save(2));
}

static void a_state_of_another_identity_is_handed_back_and_not_replaced(void **state)
{
    save_twice();
    live.identity++;
    saved->credits.whole = 9;
    assert_int_equal(state_folder_save(&folder, &live, &found, &problem), FOLDER_FOUND);
    assert_int_equal(found.saved.credits.whole, 2);
    assert_int_equal(restart(), 2);
}

static void fstab_says_whether_the_folder_has_a_disk_of_its_own(void **state)
{
    scratch_write("fstab", "# LABEL=A /old ext4\nLABEL=B /var/lib/sandcade/ ext4 nofail 0 2\n");
    assert_true(state_folder_is_in_fstab("/var/lib/sandcade", scratch_path("fstab")));
    assert_false(state_folder_is_in_fstab("/var/lib", scratch_path("fstab")));
    assert_false(state_folder_is_in_fstab("/old", scratch_path("fstab")));
    assert_false(state_folder_is_in_fstab("/old", scratch_path("none")));
}

static void what_lies_under_a_disk_that_has_gone_is_not_used(void **state)
{
    save_twice();
    state_folder_close(&folder);
    folder.is_mount = true;
    assert_false(save(3));
    assert_contains(problem.text, "is missing, or is not mounted");
    assert_true(folder.disk_missing);
}

static void with_both_copies_damaged_it_starts_afresh_and_keeps_them(void **state)
{
    save_twice();
    scratch_write("s/state", "one");
    assert_int_equal(remove(scratch_path("s/state.previous")), 0);
    assert_int_equal(mkfifo(scratch_path("s/state.previous"), 0600), 0);
    assert_int_equal(restart(), 0);
    assert_contains(folder.warning.text, "there is no usable copy");
    assert_true(save(3) && save(4));
    assert_string_equal(scratch_read("s/state.damaged-1"), "one");
    assert_int_equal(access(scratch_path("s/state.previous.damaged-1"), F_OK), 0);
}

static void a_newer_versions_folder_is_left_untouched(void **state)
{
    char newer[80] = "sandcade state 99\nanything at all\n";
    WORDS_APPEND(newer, "checksum %016" PRIx64 "\n", hash_bytes(HASH_START, newer, strlen(newer)));
    save_twice();
    const char *previous = scratch_read("s/state.previous");
    scratch_write("s/state", newer);
    assert_int_equal(restart(), 2);
    assert_false(save(3));
    assert_contains(problem.text, "nothing is being saved");
    assert_contains(problem.text, "s/state is from a newer version");
    assert_string_equal(scratch_read("s/state"), newer);
    assert_string_equal(scratch_read("s/state.previous"), previous);
}

static void two_instances_never_share_a_folder_but_a_reader_may(void **state)
{
    save_twice();
    StateFolder second = state_folder_at(scratch_path("s/../s"));
    assert_int_equal(state_folder_load(&second, &found, &problem), FOLDER_IN_USE);
    assert_contains(problem.text, "in use: another Sandcade is running");
    assert_true(state_folder_peek(scratch_path("s"), saved, &problem));
    assert_int_equal(saved->credits.whole, 2);
}

static mode_t mode_of(const char *name)
{
    struct stat status;
    assert_int_equal(stat(scratch_path(name), &status), 0);
    return status.st_mode & 0777;
}

static void the_state_is_open_to_all_and_the_pin_to_none(void **state)
{
    restart();
    snprintf(saved->lock.pin, sizeof saved->lock.pin, "7310");
    mode_t mask = umask(077);
    assert_true(save(1));
    umask(mask);
    assert_int_equal(mode_of("s/state"), 0644);
    assert_int_equal(mode_of("s/pin"), 0600);
    const char *text = scratch_read("s/state");
    assert_null(memmem(text, (size_t)(strstr(text, "checksum") - text), "7310", 4));
    restart();
    assert_string_equal(saved->lock.pin, "7310");

    saved->lock.pin[0] = '\0';
    assert_true(save(1));
    restart();
    assert_string_equal(saved->lock.pin, "");
}

static void a_damaged_pin_does_not_bring_back_an_old_one(void **state)
{
    static const char *const pins[] = {"1111", "2222", ""};
    restart();
    for (int i = 0; i < COUNT_OF(pins); i++) {
        snprintf(saved->lock.pin, sizeof saved->lock.pin, "%s", pins[i]);
        assert_true(save(1));
        scratch_write("s/pin", "junk");
        restart();
        assert_string_equal(saved->lock.pin, pins[i]);
    }
}

static void one_warning_does_not_hide_another(void **state)
{
    save_twice();
    scratch_write("s/pin", "junk");
    scratch_write("s/state", "junk");
    scratch_write("s/state.previous", "junk");
    restart();
    assert_contains(folder.warning.text, "s/pin is damaged");
    assert_contains(folder.warning.text, "s/state is damaged");
}

static void a_folder_that_cannot_be_made_is_reported_and_tried_again(void **state)
{
    scratch_write("s", "a file is in the way");
    restart();
    assert_int_equal(loaded_as, FOLDER_FAILED);
    assert_contains(problem.text, "cannot open the state folder");
    assert_false(save(1));
    assert_int_equal(remove(scratch_path("s")), 0);
    assert_true(save(1));
}

static void a_folder_that_will_not_outlive_a_reboot_is_reported(void **state)
{
    assert_contains(state_folder_warning_for("x", TMPFS_MAGIC).text, "will not outlive a reboot");
    assert_contains(state_folder_warning_for("x", RAMFS_MAGIC).text, "will not outlive a reboot");
    assert_contains(state_folder_warning_for("x", OVERLAYFS_SUPER_MAGIC).text, "on an overlay");
    assert_string_equal(state_folder_warning_for("x", EXT4_SUPER_MAGIC).text, "");
}

static void a_record_run_is_kept_until_it_is_dropped_or_damaged(void **state)
{
    static Recording record, loaded;
    int game = game_named("sand-wizard");
    record = (Recording){game, {.players = 1}, .players = 1, .score = 70, .length = 1};
    restart();
    state_folder_save_record(&folder, game, &record);
    state_folder_load_record(&folder, game, &loaded);
    assert_int_equal(loaded.score, 70);

    assert_int_equal(truncate(scratch_path("s/record-sand-wizard"), 50), 0);
    state_folder_load_record(&folder, game, &loaded);
    assert_int_equal(loaded.score, 0);

    state_folder_save_record(&folder, game, &loaded);
    assert_null(scratch_read("s/record-sand-wizard"));
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_failure_at_any_step_leaves_the_old_state_or_the_new),
        SCRATCH_TEST(a_second_try_succeeds_after_a_failure_at_any_step),
        SCRATCH_TEST(no_one_file_matters_and_the_next_save_repairs_it),
        SCRATCH_TEST(losing_both_copies_keeps_the_price_the_pin_and_the_coin_door),
        SCRATCH_TEST(no_power_cut_keeps_a_change_without_the_pin_that_came_with_it),
        SCRATCH_TEST(a_save_with_nothing_new_writes_nothing_unless_the_last_one_failed),
        SCRATCH_TEST(a_state_of_another_identity_is_handed_back_and_not_replaced),
        SCRATCH_TEST(fstab_says_whether_the_folder_has_a_disk_of_its_own),
        SCRATCH_TEST(what_lies_under_a_disk_that_has_gone_is_not_used),
        SCRATCH_TEST(with_both_copies_damaged_it_starts_afresh_and_keeps_them),
        SCRATCH_TEST(a_newer_versions_folder_is_left_untouched),
        SCRATCH_TEST(two_instances_never_share_a_folder_but_a_reader_may),
        SCRATCH_TEST(the_state_is_open_to_all_and_the_pin_to_none),
        SCRATCH_TEST(a_damaged_pin_does_not_bring_back_an_old_one),
        SCRATCH_TEST(one_warning_does_not_hide_another),
        SCRATCH_TEST(a_folder_that_cannot_be_made_is_reported_and_tried_again),
        cmocka_unit_test(a_folder_that_will_not_outlive_a_reboot_is_reported),
        SCRATCH_TEST(a_record_run_is_kept_until_it_is_dropped_or_damaged),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
