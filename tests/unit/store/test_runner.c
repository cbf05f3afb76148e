#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/problem_file.h"
#include "store/runner.h"
#include "store/save_job.h"
#include "store/saver.h"
#include "support/faulty_disk.h"
#include "support/scratch.h"
#include "support/unit.h"

/* Takes its turn until the other thread has done its part, however slow the machine. */
#define UNTIL(condition, turn)                                                                     \
    for (int turns = 0; !(condition); turns++) {                                                   \
        assert_true(turns < 30000);                                                                \
        usleep(2000);                                                                              \
        turn;                                                                                      \
    }

static Runner *runner;
static Cabinet *cabinet;
static Problem problem;

static void start(const char *config)
{
    scratch_write("conf", config);
    RunnerOptions options = {.config = scratch_path("conf"), .state_dir = scratch_path("s")};
    runner = runner_open(&options, &problem);
    assert_non_null(runner);
    cabinet = runner_cabinet(runner);
}

static void tick()
{
    runner_tick(runner, &(Panel){});
}

static Count credits_on_disk()
{
    Saved saved;
    Problem warning;
    state_folder_peek(scratch_path("s"), &saved, &warning);
    return saved.credits.whole;
}

static void a_coin_reaches_the_disk_while_the_cabinet_runs(void **state)
{
    start("coins = { free_play = false; };");
    runner_tick(runner, &(Panel){.presses[CONTROL_COIN1] = 2});
    UNTIL(credits_on_disk() == 2, tick())
    assert_contains(scratch_read("s/state"), "running 1");
    assert_true(runner_close(runner, &problem));
    assert_contains(scratch_read("s/state"), "running 0");
}

static void a_reload_takes_a_good_file_and_only_reports_a_bad_one(void **state)
{
    start("audio = { volume = 10; };");
    scratch_write("conf", "audio = { volume = 20; music_volume = 999; };");
    runner_reload(runner);
    UNTIL(problem_exists(&cabinet->facts.config_problem), tick())
    assert_contains(cabinet->facts.config_problem.text, "conf:1: audio.music_volume cannot be 999");
    assert_int_equal(cabinet_settings(cabinet)->audio.volume, 10);

    scratch_write("conf", "audio = { volume = 30; };");
    runner_reload(runner);
    UNTIL(!problem_exists(&cabinet->facts.config_problem), tick())
    assert_int_equal(cabinet_settings(cabinet)->audio.volume, 30);
    assert_true(runner_close(runner, &problem));
}

static void a_menu_change_lasts_until_the_files_value_is_edited(void **state)
{
    start("audio = { volume = 10; };");
    cabinet->saved.preferences.effective.audio.volume = 50;
    assert_true(runner_close(runner, &problem));

    start("audio = { volume = 10; music_volume = 5; };");
    assert_int_equal(cabinet_settings(cabinet)->audio.volume, 50);
    assert_true(runner_close(runner, &problem));

    start("audio = { volume = 11; };");
    assert_int_equal(cabinet_settings(cabinet)->audio.volume, 11);
    assert_true(runner_close(runner, &problem));
}

/* The rest drive a saver by itself, to put a faulty disk under it and to shorten its waits. */

static Cabinet bare;
static Saver saver;

static void open_saver(bool is_service)
{
    RunnerOptions options = {
        .state_dir = scratch_path("s"), .runtime_dir = scratch_path(""), .is_service = is_service};
    memset(&bare, 0, sizeof bare);
    saver = (Saver){};
    saved_init(&bare.saved);
    assert_true(saver_open(&saver, &options, &bare, &problem));
    SaveJob *job = saver.job.data;
    job->has_root_helper = false;
    job->folder.folder.disk = is_service ? &disk_real : &faulty_disk;
    faulty_disk_fail_after(INT_MAX, 0, false);
    saver.check_gap = 20 * MILLISECOND;
}

static void exchange()
{
    saver_tick(&saver, &bare);
    bare.requests = (Requests){};
}

static void add_credit()
{
    bare.saved.credits.whole++;
    bare.requests.save = true;
    exchange();
}

static void set_record(int game, uint32_t score)
{
    bare.records[game] = (Recording){game, {.players = 1}, .players = 1, .score = score};
    bare.requests.save_records |= game_set_of(game);
}

static bool close_saver()
{
    bool saved = saver_finish(&saver, &bare, &problem);
    saver_close(&saver);
    return saved;
}

static void a_stalled_disk_is_reported_and_holds_up_no_tick_and_loses_no_coin(void **state)
{
    open_saver(false);
    faulty_disk_stalls = true;
    add_credit();
    UNTIL(scratch_read("s/draft"), exchange())
    saver.started = clock_now() + SECOND;
    exchange();
    assert_false(bare.facts.cannot_save);
    saver.started -= 60 * SECOND;
    for (int i = 1; i < 20; i++)
        add_credit();
    assert_true(bare.facts.cannot_save);
    assert_contains(bare.facts.store_problem.text, "stalled");
    assert_int_equal(credits_on_disk(), 0);
    faulty_disk_stalls = false;
    UNTIL(credits_on_disk() == 20 && !bare.facts.cannot_save, exchange())
    assert_true(close_saver());
}

static void a_failed_save_is_reported_and_tried_again_with_no_further_change(void **state)
{
    open_saver(false);
    faulty_disk_fail_after(0, ENOSPC, true);
    set_record(game_named("sand-wizard"), 70);
    add_credit();
    UNTIL(strstr(bare.facts.store_problem.text, "No space left"), exchange())
    assert_true(bare.facts.cannot_save);
    faulty_disk_fail_after(INT_MAX, 0, false);
    UNTIL(!bare.facts.cannot_save, exchange())
    assert_int_equal(credits_on_disk(), 1);
    assert_non_null(scratch_read("s/record-sand-wizard"));

    faulty_disk_fail_after(0, EROFS, true);
    bare.saved.credits.whole++;
    assert_false(close_saver());
    assert_contains(problem.text, "Read-only file system");
}

static void a_copy_that_is_lost_while_the_cabinet_idles_is_written_again(void **state)
{
    open_saver(false);
    add_credit();
    UNTIL(scratch_read("s/state.previous"), exchange())
    assert_int_equal(remove(scratch_path("s/state")), 0);
    UNTIL(scratch_read("s/state"), exchange())
    assert_true(close_saver());
}

static void take_disk_away()
{
    assert_int_equal(rename(scratch_path("s"), scratch_path("away")), 0);
    scratch_write("s", "a file is in the way");
}

static void put_disk_back()
{
    assert_int_equal(remove(scratch_path("s")), 0);
    assert_int_equal(rename(scratch_path("away"), scratch_path("s")), 0);
}

static void a_disk_that_comes_late_gets_what_was_taken_meanwhile_once(void **state)
{
    open_saver(false);
    bare.saved.credits.whole = 5;
    assert_true(close_saver());
    assert_int_equal(remove(scratch_path("latest-state")), 0);
    take_disk_away();
    open_saver(false);
    assert_true(bare.facts.cannot_save);
    add_credit();
    add_credit();
    UNTIL(!saver.job.running && !saver.changed, exchange())
    faulty_disk_fail_after(0, EROFS, true);
    put_disk_back();
    UNTIL(strstr(bare.facts.store_problem.text, "Read-only"), exchange())
    assert_int_equal(bare.saved.credits.whole, 7);
    faulty_disk_fail_after(INT_MAX, 0, false);
    UNTIL(!bare.facts.cannot_save, exchange())
    assert_int_equal(credits_on_disk(), 7);
    assert_true(close_saver());
}

static void the_service_loses_nothing_to_a_crash_while_its_disk_is_away(void **state)
{
    open_saver(true);
    add_credit();
    assert_true(close_saver());
    take_disk_away();
    open_saver(true);
    add_credit();
    UNTIL(!saver.job.running, exchange())
    saver_close(&saver);

    put_disk_back();
    open_saver(true);
    assert_int_equal(bare.saved.credits.whole, 2);
    assert_true(close_saver());
    assert_int_equal(credits_on_disk(), 2);

    /* With nothing left unsaved, the disk has the last word. */
    assert_int_equal(rename(scratch_path("s"), scratch_path("old")), 0);
    open_saver(true);
    assert_int_equal(bare.saved.credits.whole, 0);
    assert_true(close_saver());
}

static void press(Control control, int times)
{
    for (int i = 0; i < times; i++) {
        Panel panel = {};
        panel.held[control] = true;
        panel.presses[control] = 1;
        runner_tick(runner, &panel);
        for (int rest = 0; rest < 5; rest++)
            tick();
    }
}

static void the_menu_backs_up_to_a_stick_and_restores_from_it(void **state)
{
    RunnerOptions options = {
        .config = "/dev/null", .is_simulated = true, .stick_dir = scratch_path("")};
    cabinet = runner_cabinet(runner = runner_open(&options, &problem));
    press(CONTROL_SERVICE, 3);
    press(CONTROL_TEST, 1);
    press(CONTROL_P1_DOWN, 2);
    press(CONTROL_P1_A, 1);
    press(CONTROL_P1_UP, 2);
    press(CONTROL_P1_A, 1);
    assert_string_equal(cabinet_page_name(cabinet).text, "usb-stick");
    press(CONTROL_P1_DOWN, 1);
    press(CONTROL_P1_A, 1);
    assert_contains(cabinet->facts.stick.message.text, "backup-1.sandcade");

    cabinet->saved.credits.whole = 8;
    press(CONTROL_P1_B, 1);
    press(CONTROL_P1_DOWN, 1);
    press(CONTROL_P1_A, 2);
    assert_int_equal(cabinet->saved.credits.whole, 8);
    press(CONTROL_P1_DOWN, 1);
    press(CONTROL_P1_A, 1);
    assert_int_equal(cabinet->saved.credits.whole, 3);
    assert_true(runner_close(runner, &problem));
}

static void present_problems_are_published_until_the_cabinet_stops(void **state)
{
    RunnerOptions options = {
        .config = "/dev/null", .is_simulated = true, .runtime_dir = scratch_path("")};
    cabinet = runner_cabinet(runner = runner_open(&options, &problem));
    unsigned problems = 99;
    tick();
    assert_true(problem_file_read(options.runtime_dir, &problems) && problems == 0);
    problem_set(&cabinet->facts.sound.problem, "no card");
    tick();
    assert_true(problem_file_read(options.runtime_dir, &problems) && problems == 1 << 3);
    assert_string_equal(problem_file_kind(3), "sound");
    assert_true(runner_close(runner, &problem));
    assert_false(problem_file_read(options.runtime_dir, &problems));
}

static void a_late_disks_record_runs_return_only_where_none_was_set_meanwhile(void **state)
{
    open_saver(false);
    set_record(0, 70);
    set_record(1, 80);
    exchange();
    assert_true(close_saver());
    assert_int_equal(remove(scratch_path("latest-state")), 0);
    take_disk_away();
    open_saver(false);
    set_record(1, 90);
    exchange();
    put_disk_back();
    UNTIL(!bare.facts.cannot_save, exchange())
    assert_int_equal(bare.records[0].score, 70);
    assert_int_equal(bare.records[1].score, 90);
    assert_true(close_saver());
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_coin_reaches_the_disk_while_the_cabinet_runs),
        SCRATCH_TEST(a_reload_takes_a_good_file_and_only_reports_a_bad_one),
        SCRATCH_TEST(a_menu_change_lasts_until_the_files_value_is_edited),
        SCRATCH_TEST(a_stalled_disk_is_reported_and_holds_up_no_tick_and_loses_no_coin),
        SCRATCH_TEST(a_failed_save_is_reported_and_tried_again_with_no_further_change),
        SCRATCH_TEST(a_copy_that_is_lost_while_the_cabinet_idles_is_written_again),
        SCRATCH_TEST(a_disk_that_comes_late_gets_what_was_taken_meanwhile_once),
        SCRATCH_TEST(the_service_loses_nothing_to_a_crash_while_its_disk_is_away),
        SCRATCH_TEST(the_menu_backs_up_to_a_stick_and_restores_from_it),
        SCRATCH_TEST(present_problems_are_published_until_the_cabinet_stops),
        SCRATCH_TEST(a_late_disks_record_runs_return_only_where_none_was_set_meanwhile),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
