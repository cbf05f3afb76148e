/* A folder stands in for the stick. The guest's cases mount a real one. */
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#include "store/stick_job.h"
#include "support/scratch.h"
#include "support/unit.h"

static StickWork work;

static int start(void **state)
{
    assert_int_equal(scratch_make(state), 0);
    work = (StickWork){.options = {.config = "/dev/null", .stick_dir = scratch_path("")}};
    saved_init(&work.saved);
    strcpy(work.saved.preferences.effective.cabinet.venue, "../The Bell!");
    return 0;
}

static bool run(StickJob kind)
{
    work.kind = kind;
    stick_job_run(&work);
    return !work.facts.failed;
}

static void the_books_are_named_for_the_venue_and_replace_nothing(void **state)
{
    audits_add(&work.saved.audits, AUDIT_COINS_1, 7);
    takings_add_day(&work.saved.takings, (TradingDay){20823, 1, 2, 150});
    assert_true(run(STICK_EXPORT_BOOKS) && run(STICK_EXPORT_BOOKS));
    assert_contains(work.facts.message.text, "The-Bell-audits-2.csv");
    assert_contains(scratch_read("The-Bell-audits-1.csv"), "\ncoins.chute1,7,7\n");
    assert_contains(scratch_read("The-Bell-days-1.csv"), "\n2027-01-05,1,2,1.50\n");
    assert_contains(scratch_read("The-Bell-collections-1.csv"), "\xef\xbb\xbf"
                                                                "collection,");
}

static void with_no_venue_a_file_is_named_for_the_machine(void **state)
{
    char host[HOST_NAME_MAX + 1];
    assert_int_equal(gethostname(host, sizeof host), 0);
    host[strcspn(host, ".-_")] = '\0';
    work.saved.preferences.effective.cabinet.venue[0] = '\0';
    assert_true(run(STICK_BACK_UP) && run(STICK_LIST_BACKUPS));
    assert_memory_equal(work.facts.backups[0].name, host, strnlen(host, 8));
}

static void the_list_has_the_newest_of_its_own_first_and_says_what_is_wrong(void **state)
{
    assert_false(run(STICK_LIST_BACKUPS));
    for (int i = 1; i <= 2; i++) {
        work.saved.credits.whole = i;
        score_table_insert(&work.saved.scores.tables[i][i][i - 1], &scoring_points, 500);
        assert_true(run(STICK_BACK_UP));
    }
    scratch_write("zoo", scratch_read("The-Bell-backup-1.sandcade"));
    scratch_write("photo.sandcade", "JFIF");
    scratch_write("notes.txt", "not offered");
    assert_true(run(STICK_LIST_BACKUPS));
    const BackupFact *backups = work.facts.backups;
    assert_int_equal(work.facts.backup_count, 4);
    assert_string_equal(backups[0].name, "The-Bell-backup-2.sandcade");
    assert_true(backups[0].credits == 2 && backups[2].credits == 1);
    assert_true(backups[0].scores == 2 && backups[2].scores == 1);
    assert_string_equal(backups[3].problem.text, "photo.sandcade is not a Sandcade backup");

    for (int i = 0; i < MAX_STICK_BACKUPS; i++)
        assert_true(run(STICK_BACK_UP));
    assert_true(run(STICK_LIST_BACKUPS));
    assert_int_equal(work.facts.backup_count, MAX_STICK_BACKUPS);
    assert_string_equal(backups[0].name, "The-Bell-backup-10.sandcade");
    assert_string_equal(backups[3].problem.text, "");
}

static void a_restore_first_keeps_what_it_will_replace(void **state)
{
    work.saved.credits.whole = 5;
    assert_true(run(STICK_BACK_UP));
    work.saved.credits.whole = 9;
    strcpy(work.backup_name, "gone.sandcade");
    assert_false(run(STICK_RESTORE));
    assert_int_equal(work.saved.credits.whole, 9);
    strcpy(work.backup_name, "The-Bell-backup-1.sandcade");
    assert_true(run(STICK_RESTORE));
    assert_int_equal(work.saved.credits.whole, 5);
    assert_contains(scratch_read("The-Bell-before-restore-1.sandcade"), "\ncredits.whole 9\n");
}

static void with_no_stick_it_says_so(void **state)
{
    work.options.stick_dir = scratch_path("none");
    assert_false(run(STICK_BACK_UP));
    assert_contains(work.facts.message.text, "cannot open the stick");
    work.options.stick_dir = nullptr;
    assert_false(run(STICK_BACK_UP));
    assert_contains(work.facts.message.text, "only the service");
}

#define STICK_TEST(test) cmocka_unit_test_setup_teardown(test, start, scratch_remove)

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        STICK_TEST(the_books_are_named_for_the_venue_and_replace_nothing),
        STICK_TEST(with_no_venue_a_file_is_named_for_the_machine),
        STICK_TEST(the_list_has_the_newest_of_its_own_first_and_says_what_is_wrong),
        STICK_TEST(a_restore_first_keeps_what_it_will_replace),
        STICK_TEST(with_no_stick_it_says_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
