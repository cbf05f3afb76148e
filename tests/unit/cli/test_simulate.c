#include <fcntl.h>
#include <png.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/command_line.h"
#include "support/scratch.h"
#include "support/unit.h"

#define SIMULATE "simulate - --config c"
#define COIN_CABINET "coins = { free_play = false; }; cabinet = { games = \"sandtris-classic\"; };"

static char *output_of(const char *arguments, const char *input)
{
    Outcome outcome = command_line_run(arguments, input);
    if (outcome.status != 0)
        fail_msg("%s gave %d: %s", arguments, outcome.status, outcome.err);
    return (char *)outcome.out;
}

static void a_visit_is_still_there_after_a_restart(void **state)
{
    scratch_write("c", scratch_read("./tests/scripts/coin-visit.conf"));
    output_of(SIMULATE " --state-dir s", scratch_read("./tests/scripts/coin-visit.script"));
    assert_contains(output_of(SIMULATE " --state-dir s", "wait 5\nreport"), " credits=1 ");
    assert_contains(output_of("scores --csv --state-dir s", ""),
                    "sandtris-speeding,normal,1,1,ABC,");
    const char *audits = output_of("audits --csv --state-dir s", "");
    assert_contains(audits, "\ncoins.chute1,3,3\ncoins.chute2,1,1\ncredits.paid,2,2\n");
    assert_contains(audits, "\nunclean-shutdowns,0,0\n");
    assert_contains(audits, "\nplays.sandtris-speeding,1,1\n");
    assert_contains(scratch_read("s/record-sandtris-speeding"), "sandcade record 2\n");
}

static void wait_for_state(const char *line)
{
    for (int i = 0; i < 10000; i++, usleep(5000)) {
        const char *text = scratch_read("s/state");
        if (text && strstr(text, line))
            return;
    }
}

static void a_killed_cabinet_has_locked_its_folder_and_owes_its_game(void **state)
{
    scratch_write("c", COIN_CABINET);
    /* It stops in the middle of the game, to wait for a reader of its picture that never comes. */
    assert_int_equal(mkfifo(scratch_path("stall"), 0600), 0);
    pid_t child = command_line_start(SIMULATE " --state-dir s",
                                     "press coin1\npress p1-start\nwait 600\nshot stall");
    wait_for_state("credits.in-play 1");
    Outcome second = command_line_run(SIMULATE " --state-dir s", "report");
    Outcome audits = command_line_run("audits --csv --state-dir s", "");
    kill(child, SIGKILL);
    assert_int_equal(command_line_finish(child).status, -SIGKILL);
    assert_int_equal(second.status, 1);
    assert_contains(second.err, "another Sandcade is running");
    assert_contains(audits.out, "\ncredits.spent,1,1\n");

    assert_contains(output_of(SIMULATE " --state-dir s", "report"), " credits=1 ");
    const char *after = output_of("audits --csv --state-dir s", "");
    assert_contains(after, "\ncredits.refunded,1,1\n");
    assert_contains(after, "\nunclean-shutdowns,1,1\n");
}

static void a_broken_config_runs_on_the_last_good_settings(void **state)
{
    scratch_write("c", COIN_CABINET);
    output_of(SIMULATE " --state-dir s", "");
    scratch_write("c", "coins = {\n free_play = no; };");
    Outcome outcome = command_line_run(
        SIMULATE " --state-dir s", "press p1-start\nreport\npress coin1\npress p1-start\nreport");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "c:2: syntax error in 'free_play = no; };'");
    assert_contains(outcome.out, "tick=6 screen=attract ");
    assert_contains(outcome.out, "tick=18 screen=play game=sandtris-classic ");

    assert_contains(output_of(SIMULATE " --state-dir new", "press p1-start\nreport"),
                    "screen=attract");
    outcome = command_line_run(SIMULATE, "report");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
}

static void a_faulty_script_does_nothing_at_all(void **state)
{
    Outcome outcome = command_line_run(SIMULATE " --state-dir s", "report\njump\nwait x");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "stdin:2: unknown step 'jump'");
    assert_contains(outcome.err, "\nstdin:3: wait cannot take 'x'");
    assert_int_not_equal(access(scratch_path("s"), F_OK), 0);
    assert_contains(command_line_run("simulate .", "").err, ".: cannot be read: it is a folder");
}

static void the_hash_follows_the_seed_and_not_the_screen_or_the_sound(void **state)
{
    static const char script[] = "press coin1\npress p1-start\nautoplay 30\nreport";
    scratch_write("c", COIN_CABINET);
    const char *plain = output_of(SIMULATE, script);
    assert_string_equal(output_of(SIMULATE " --seed 1 --screen 120x160 --wav w", script), plain);
    assert_string_not_equal(output_of(SIMULATE " --seed 2", script), plain);
}

static void pictures_and_sound_have_the_size_asked_for(void **state)
{
    scratch_write("c", "");
    output_of(SIMULATE " --screen 200x150 --wav w", "wait 6\nshot a b.png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch_path("a b.png")));
    png_image_free(&image);
    assert_true(image.width == 200 && image.height == 150);
    struct stat wav;
    assert_int_equal(stat(scratch_path("w"), &wav), 0);
    assert_int_equal(wav.st_size, 44 + 48000 / 10 * 4);

    Outcome outcome = command_line_run(SIMULATE, "report\nshot none/a.png\nreport");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "stdin:2: cannot write none/a.png: No such file");
}

static void a_picture_that_cannot_be_written_removes_nothing(void **state)
{
    scratch_write("c", "");
    assert_int_equal(symlink("/dev/full", scratch_path("full")), 0);
    Outcome outcome = command_line_run(SIMULATE, "shot full");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "stdin:1: cannot write full: No space left on device");
    assert_int_equal(access(scratch_path("full"), F_OK), 0);
}

/* The script waits at its picture until the reader of its reports has gone. */
static void a_reader_that_stops_early_does_not_stop_the_last_save(void **state)
{
    scratch_write("c", "");
    assert_int_equal(mkfifo(scratch_path("stdout"), 0600), 0);
    assert_int_equal(mkfifo(scratch_path("stall"), 0600), 0);
    pid_t child = command_line_start(SIMULATE " --state-dir s", "shot stall\nreport\npress coin1");
    close(open(scratch_path("stdout"), O_RDONLY));
    assert_int_equal(unlink(scratch_path("stdout")), 0);
    int picture = open(scratch_path("stall"), O_RDONLY);
    while (read(picture, (char[4096]){}, 4096) > 0)
        continue;
    close(picture);
    Outcome outcome = command_line_finish(child);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot write to standard output: Broken pipe");
    assert_contains(scratch_read("s/state"), "\nrunning 0\ncredits.whole 1\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_visit_is_still_there_after_a_restart),
        SCRATCH_TEST(a_killed_cabinet_has_locked_its_folder_and_owes_its_game),
        SCRATCH_TEST(a_broken_config_runs_on_the_last_good_settings),
        SCRATCH_TEST(a_faulty_script_does_nothing_at_all),
        SCRATCH_TEST(the_hash_follows_the_seed_and_not_the_screen_or_the_sound),
        SCRATCH_TEST(pictures_and_sound_have_the_size_asked_for),
        SCRATCH_TEST(a_picture_that_cannot_be_written_removes_nothing),
        SCRATCH_TEST(a_reader_that_stops_early_does_not_stop_the_last_save),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
