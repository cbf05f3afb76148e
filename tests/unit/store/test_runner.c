#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/save_thread.h"
#include "store/state_folder.h"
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

/* The rest drive the worker itself, to put a faulty disk under it. */

static Cabinet bare;
static StateFolder folder;
static SaveThread *worker;
static SaveJobs jobs;

static void start_worker()
{
    saved_init(&bare.saved);
    assert_true(state_folder_open(&folder, scratch_path("s"), &bare.saved, &problem));
    folder.folder.disk = &faulty_disk;
    faulty_disk_fail_after(INT_MAX, 0, false);
    worker = save_thread_start(&folder, &(RunnerOptions){}, &problem);
}

static void exchange()
{
    save_thread_exchange(worker, &bare, &jobs);
}

static void add_credit()
{
    bare.saved.credits.whole++;
    jobs.save = true;
    UNTIL(!jobs.save, exchange())
}

static bool finish_worker()
{
    bool saved = save_thread_finish(worker, &bare, jobs, &problem);
    state_folder_close(&folder);
    return saved;
}

static void a_stalled_disk_holds_up_no_tick_and_loses_no_coin(void **state)
{
    start_worker();
    faulty_disk_stalls = true;
    add_credit();
    UNTIL(scratch_read("s/draft"), exchange())
    for (int i = 1; i < 20; i++)
        add_credit();
    assert_int_equal(credits_on_disk(), 0);
    faulty_disk_stalls = false;
    UNTIL(credits_on_disk() == 20, exchange())
    assert_true(finish_worker());
}

static void a_full_disk_is_reported_until_saving_works_again(void **state)
{
    start_worker();
    faulty_disk_fail_after(0, ENOSPC, true);
    add_credit();
    UNTIL(strstr(bare.facts.store_problem.text, "No space left"), exchange())
    faulty_disk_fail_after(INT_MAX, 0, false);
    add_credit();
    UNTIL(!strstr(bare.facts.store_problem.text, "No space left"), exchange())
    assert_int_equal(credits_on_disk(), 2);

    faulty_disk_fail_after(0, EROFS, true);
    assert_false(finish_worker());
    assert_contains(problem.text, "Read-only file system");
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_coin_reaches_the_disk_while_the_cabinet_runs),
        SCRATCH_TEST(a_reload_takes_a_good_file_and_only_reports_a_bad_one),
        SCRATCH_TEST(a_menu_change_lasts_until_the_files_value_is_edited),
        SCRATCH_TEST(a_stalled_disk_holds_up_no_tick_and_loses_no_coin),
        SCRATCH_TEST(a_full_disk_is_reported_until_saving_works_again),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
