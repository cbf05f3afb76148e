/* A folder that version 1 of the format wrote. Every release must open it, so never edit it. */
#include <fcntl.h>
#include <linux/input-event-codes.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/state_folder.h"
#include "support/scratch.h"
#include "support/unit.h"

#define FIXTURE "./tests/fixtures/state-v1/"

static StateFolder folder;
static Saved saved;
static Problem problem;

static int open_fixture(void **state)
{
    assert_int_equal(scratch_make(state), 0);
    assert_int_equal(mkdir(scratch_path("s"), 0755), 0);
    scratch_write("s/state", scratch_read(FIXTURE "state"));
    scratch_write("s/pin", scratch_read(FIXTURE "pin"));
    saved_init(&saved);
    assert_true(state_folder_open(&folder, scratch_path("s"), &saved, &problem));
    return 0;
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
static void saving_it_again_loses_no_line(void **state)
{
    assert_true(state_folder_save(&folder, &saved, &problem));
    const char *again = scratch_read("s/state");
    char *rest = strchr(scratch_read(FIXTURE "state"), '\n') + 1;
    while (strncmp(rest, "checksum", strlen("checksum")) != 0) {
        char line[256];
        snprintf(line, sizeof line, "\n%s\n", strsep(&rest, "\n"));
        assert_contains(again, line);
    }
}

/* Leaves the fixture as the previous copy, under a state that has one more credit. */
static int open_later_state()
{
    saved.credits.whole++;
    assert_true(state_folder_save(&folder, &saved, &problem));
    saved.credits.whole--;
    return open(scratch_path("s/state"), O_RDWR);
}

static void assert_falls_back()
{
    Saved loaded;
    assert_true(state_folder_peek(folder.folder.path, &loaded, &problem));
    assert_int_equal(saved_hash(&loaded, HASH_START), saved_hash(&saved, HASH_START));
    assert_contains(problem.text, "using the previous copy");
}

static void cut_at_any_length_it_gives_the_save_before(void **state)
{
    int file = open_later_state();
    for (off_t length = (off_t)strlen(scratch_read("s/state")) - 1; length >= 0; length--) {
        assert_int_equal(ftruncate(file, length), 0);
        assert_falls_back();
    }
    close(file);
}

static void with_any_byte_flipped_it_gives_the_save_before(void **state)
{
    int file = open_later_state();
    const char *text = scratch_read("s/state");
    for (off_t at = 0; text[at]; at++) {
        assert_int_equal(pwrite(file, &(char){(char)(text[at] ^ 1 << at % 8)}, 1, at), 1);
        assert_falls_back();
        assert_int_equal(pwrite(file, &text[at], 1, at), 1);
    }
    close(file);
}

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, open_fixture, close_fixture)

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(its_money_and_lock_are_read),
        FIXTURE_TEST(its_scores_and_settings_are_read),
        FIXTURE_TEST(saving_it_again_loses_no_line),
        FIXTURE_TEST(cut_at_any_length_it_gives_the_save_before),
        FIXTURE_TEST(with_any_byte_flipped_it_gives_the_save_before),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
