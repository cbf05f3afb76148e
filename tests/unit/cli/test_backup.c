/* backup and restore, and the commands that print the books for other programs. */
#include <inttypes.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "parse/words.h"
#include "store/state_folder.h"
#include "support/command_line.h"
#include "support/scratch.h"
#include "support/unit.h"

#define CONFIG "# Mine\ncoins = { free_play = false; currency = \"£\"; unit_value = 50; };\n"
#define A " --config a.conf --state-dir a"
#define B " --config b.conf --state-dir b"

static State kept, found;

static const char *output_of(const char *arguments, const char *input)
{
    Outcome outcome = command_line_run(arguments, input);
    if (outcome.status != 0)
        fail_msg("%s: %s", arguments, outcome.err);
    return outcome.out;
}

static void assert_refused(const char *arguments, int status, const char *message)
{
    Outcome outcome = command_line_run(arguments, "");
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, status);
}

static const Saved *load(const char *name)
{
    StateFolder folder = state_folder_at(scratch_path(name));
    assert_int_equal(state_folder_load(&folder, &kept, &(Problem){}), FOLDER_FOUND);
    state_folder_close(&folder);
    return &kept.saved;
}

static void save(const char *name)
{
    StateFolder folder = state_folder_at(scratch_path(name));
    assert_int_equal(state_folder_save(&folder, &kept, &found, &(Problem){}), FOLDER_DONE);
    state_folder_close(&folder);
}

/* Cabinet A is on coins, with a PIN, a menu change and 3 credits. B is on free play, with 1. */
static int make_cabinets(void **state)
{
    assert_int_equal(scratch_make(state), 0);
    scratch_write("a.conf", CONFIG);
    scratch_write("b.conf", "# B\n");
    output_of("simulate -" A, "press coin1\npress coin1\npress coin2");
    output_of("simulate -" B, "press service");
    load("a");
    strcpy(kept.saved.lock.pin, "7310");
    strcpy(kept.saved.preferences.effective.cabinet.venue, "The \"Bell\"");
    save("a");
    output_of("backup one" A, "");
    return 0;
}

static void a_restore_brings_config_and_state_and_keeps_what_it_replaced(void **state)
{
    const char *out = output_of("restore one" B, "");
    assert_contains(out, "This cabinet: free play, credits 1, coin pulses 0, scores 0, no PIN\n");
    assert_contains(out, "on coins, credits 3, coin pulses 3, scores 0, a PIN, at The \"Bell\"\n");
    assert_string_equal(scratch_read("b.conf"), CONFIG);
    assert_string_equal(output_of("audits --csv" B, ""), output_of("audits --csv" A, ""));
    assert_contains(output_of("check-config" B, ""), "Bell\\\"\";");
    assert_string_equal(load("b")->lock.pin, "7310");

    output_of("restore b/before-restore-1.sandcade" B, "");
    assert_string_equal(scratch_read("b.conf"), "# B\n");
    assert_true(load("b")->credits.whole == 1 && !kept.saved.lock.pin[0]);
    assert_true(kept.saved.preferences.effective.coins.free_play);
}

static void a_new_card_needs_nothing_but_the_backup(void **state)
{
    output_of("restore one --config c.conf --state-dir new/c", "");
    assert_contains(output_of("simulate - --config c.conf --state-dir new/c", "report"),
                    "credits=3");
    struct stat status;
    assert_int_equal(stat(scratch_path("one"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_config_that_cannot_be_written_still_gives_a_coin_cabinet(void **state)
{
    output_of("restore one --config /dev/null --state-dir b", "");
    assert_contains(output_of("check-config /dev/null --state-dir b", ""), "free_play = false;");
}

static void settings_only_brings_no_money_and_no_pin(void **state)
{
    const char *audits = output_of("audits --csv" B, "");
    output_of("restore one --settings-only" B, "");
    assert_string_equal(output_of("audits --csv" B, ""), audits);
    assert_false(load("b")->preferences.effective.coins.free_play);
    assert_string_equal(kept.saved.preferences.effective.cabinet.venue, "The \"Bell\"");
    assert_string_equal(kept.saved.lock.pin, "");
}

static void a_bad_file_is_refused_by_name_with_nothing_changed(void **state)
{
    const char *before = scratch_read("b/state");
    scratch_write_bytes("cut", scratch_read("one"), 500);
    char newer[80] = "sandcade backup 99\n";
    WORDS_APPEND(newer, "checksum %016" PRIx64 "\n", hash_bytes(HASH_START, newer, strlen(newer)));
    scratch_write("newer", newer);
    char overrun[80] = "sandcade backup 2\n\n5\nfour\n";
    WORDS_APPEND(overrun, "checksum %016" PRIx64 "\n",
                 hash_bytes(HASH_START, overrun, strlen(overrun)));
    scratch_write("overrun", overrun);
    assert_refused("restore overrun" B, 2, "overrun is damaged");
    assert_refused("restore cut" B, 2, "cut is damaged");
    assert_refused("restore newer" B, 2, "newer is from a newer version");
    assert_refused("restore a/state" B, 2, "a/state is not a Sandcade backup");
    assert_refused("restore none" B, 2, "none cannot be read: No such file");
    assert_refused("restore" B, 2, "restore needs the backup file's name");
    assert_string_equal(scratch_read("b/state"), before);
    assert_string_equal(scratch_read("b.conf"), "# B\n");
}

static void neither_command_tramples_on_anything(void **state)
{
    scratch_write("draft", "a letter");
    output_of("backup one" A, "");
    assert_string_equal(scratch_read("draft"), "a letter");
    assert_refused("backup a.conf" A, 2, "a.conf is there already, and is not a backup");
    assert_refused("backup none/one" A, 1, "cannot write none/one: No such file");

    StateFolder running = state_folder_at(scratch_path("b"));
    assert_int_equal(state_folder_load(&running, &found, &(Problem){}), FOLDER_FOUND);
    assert_refused("restore one" B, 1, "systemctl stop sandcade");
    state_folder_close(&running);
}

static void check_config_can_print_a_file_that_loads(void **state)
{
    const char *printed = output_of("check-config --as-file" A, "");
    assert_contains(printed, "\n    free_play = false;\n");
    assert_contains(printed, "Bell");
    scratch_write("c.conf", printed);
    assert_string_equal(output_of("check-config c.conf --as-file --state-dir c", ""), printed);
}

static void collections_are_printed_newest_first(void **state)
{
    assert_string_equal(output_of("collections" A, ""), "No collection has been made yet.\n");
    load("a");
    takings_collect(&kept.saved.takings, &kept.saved.audits, (ClockFacts){}, "£");
    takings_collect(&kept.saved.takings, &kept.saved.audits, (ClockFacts){true, 1'799'181'240},
                    "=,");
    save("a");
    assert_contains(output_of("collections --csv" A, ""),
                    "service_credits\n2,,2027-01-05 20:34,\"'=,\",0.00,0.00,0.00,0,0,0,0,0,0\n"
                    "1,,,£,1.50,1.00,0.50,2,1,0,0,0,0\n");
    assert_contains(output_of("collections" A, ""), "Collection 1: £1.50\n  Chute 1  £1.00");
}

static void metrics_have_the_books_or_else_the_problem(void **state)
{
    const char *out = output_of("audits --prometheus" A, "");
    assert_contains(out, "counter\nsandcade_coin_pulses_total{chute=\"1\"} 2\n");
    assert_contains(out, "\nsandcade_cash_total{chute=\"2\",currency=\"£\"} 0.50\n");
    assert_contains(out, ",venue=\"The \\\"Bell\\\"\"} 1\n");
    assert_contains(out, "{kind=\"config\"} 0\nsandcade_problem{kind=\"state\"} 0\n");

    scratch_write("a.conf", "junk");
    scratch_write("a/state", "junk");
    scratch_write("a/state.previous", "junk");
    out = output_of("audits --prometheus" A, "");
    assert_contains(out, "{kind=\"config\"} 1\nsandcade_problem{kind=\"state\"} 1\n");
    assert_null(strstr(out, "_total"));
    assert_refused("audits --prometheus --csv" A, 2, "choose either");
}

#define CABINETS_TEST(test) cmocka_unit_test_setup_teardown(test, make_cabinets, scratch_remove)

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        CABINETS_TEST(a_restore_brings_config_and_state_and_keeps_what_it_replaced),
        CABINETS_TEST(a_new_card_needs_nothing_but_the_backup),
        CABINETS_TEST(a_config_that_cannot_be_written_still_gives_a_coin_cabinet),
        CABINETS_TEST(settings_only_brings_no_money_and_no_pin),
        CABINETS_TEST(a_bad_file_is_refused_by_name_with_nothing_changed),
        CABINETS_TEST(neither_command_tramples_on_anything),
        CABINETS_TEST(check_config_can_print_a_file_that_loads),
        CABINETS_TEST(collections_are_printed_newest_first),
        CABINETS_TEST(metrics_have_the_books_or_else_the_problem),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
