/* Usage, defaults, check-config, scores and audits. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/version.h"
#include "cli/options.h"
#include "support/command_line.h"
#include "support/scratch.h"
#include "support/unit.h"

static const char *output_of(const char *arguments)
{
    Outcome outcome = command_line_run(arguments, "");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static void assert_refused(const char *arguments, int status, const char *message)
{
    Outcome outcome = command_line_run(arguments, "");
    assert_contains(outcome.err, message);
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, status);
}

static void copy_fixture()
{
    assert_int_equal(mkdir(scratch_path("s"), 0755), 0);
    scratch_write("s/state", scratch_read("./tests/fixtures/state-v1/state"));
}

static void help_and_version_go_to_standard_output(void **state)
{
    assert_contains(output_of("--help"), "Usage: sandcade");
    assert_contains(output_of("simulate -h"), "autoplay N [p2]");
    assert_string_equal(output_of("--version"), "sandcade " SANDCADE_VERSION "\n");
}

static void bad_usage_exits_with_2_and_names_the_cause(void **state)
{
    assert_refused("simulat x", 2, "unknown command 'simulat'; did you mean simulate?");
    assert_refused("scores --colour", 2, "unknown option '--colour'\nTry 'sandcade --help'.");
    assert_refused("scores -xy", 2, "unknown option '-xy'");
    assert_refused("scores --state-dir", 2, "--state-dir needs a value");
    assert_refused("scores --state-dir=", 2, "--state-dir needs a value");
    assert_refused("scores extra", 2, "scores does not take 'extra'");
    assert_refused("audits --seed 1", 2, "audits does not take --seed");
    assert_refused("simulate", 2, "simulate needs a script");
    assert_refused("simulate a b", 2, "simulate does not take 'b'");
    assert_refused("simulate - --seed 4294967296", 2, "use a whole number from 0 to 4294967295");
    assert_refused("simulate - --screen 640", 2, "--screen cannot be '640'; use WxH");
    assert_refused("simulate - --screen 9000x480", 2, "each from 64 to 8192");
    assert_refused("check-config a --config b", 2, "name the config once");
}

static Options options;

static const char *state_dir_for(char *command)
{
    Problem problem;
    assert_true(
        options_parse(&options, command ? 3 : 1, (char *[]){"", command, "-", nullptr}, &problem));
    return options.runner.state_dir;
}

static void the_state_folder_follows_who_is_running_it(void **state)
{
    setenv("INVOCATION_ID", "1", true);
    setenv("STATE_DIRECTORY", "/var/lib/terminal", true);
    setenv("HOME", "/home/a", true);
    setenv("XDG_STATE_HOME", "relative", true);
    assert_string_equal(state_dir_for(nullptr), "/home/a/.local/state/sandcade");
    setenv("XDG_STATE_HOME", "/x", true);
    assert_string_equal(state_dir_for(nullptr), "/x/sandcade");
    assert_false(options.under_service);

    setenv("STATE_DIRECTORY", "/var/lib/sandcade", true);
    assert_string_equal(state_dir_for(nullptr), "/var/lib/sandcade");
    assert_true(options.under_service && options.runner.config_may_be_absent);
    assert_null(state_dir_for("simulate"));

    setenv("SANDCADE_SERVICE", "1", true);
    setenv("STATE_DIRECTORY", "/srv/arcade", true);
    assert_string_equal(state_dir_for(nullptr), "/srv/arcade");
    assert_true(options_parse(&options, 2, (char *[]){"", "--launcher", nullptr}, &(Problem){}));
    assert_true(options.under_service && !options.launcher);
    unsetenv("SANDCADE_SERVICE");
    assert_true(options_parse(&options, 2, (char *[]){"", "--launcher", nullptr}, &(Problem){}));
    assert_true(!options.under_service && options.launcher);
    unsetenv("STATE_DIRECTORY");
}

static void check_config_prints_each_value_and_where_it_came_from(void **state)
{
    copy_fixture();
    scratch_write("c", "\nattract = { message = \"Café \\\"A\\\\B\\\"\"; };");
    const char *out = output_of("check-config c --state-dir s");
    assert_contains(out, "\nattract.message = \"Café \\\"A\\\\B\\\"\";     # c:2\n");
    assert_contains(out, "\ncoins.free_play = true;                 # default\n");
    assert_contains(out,
                    "\naudio.volume = 45;                      # operator menu, in place of 80");
    assert_contains(out, "\nbindings.p1_up = \"ABS_Y-@usb-1.2\";");
    assert_string_equal(output_of("--state-dir=s --config c check-config"), out);

    scratch_write("c", "audio = { volume = 60; };");
    assert_contains(output_of("check-config c --state-dir s"), "\naudio.volume = 60;  ");
}

static void check_config_refuses_a_fault_or_a_missing_file(void **state)
{
    scratch_write("c", "audio = { volume = 101; };\nvolume = 5;");
    assert_refused("check-config c", 2, "c:1: audio.volume cannot be 101");
    assert_refused("check-config c", 2, "\nc:2: unknown setting volume");
    assert_refused("check-config none", 2, "none: cannot be read: No such file or directory");
}

static void initials_stay_text_in_a_spreadsheet(void **state)
{
    copy_fixture();
    assert_string_equal(output_of("scores --csv --state-dir s"),
                        "game,difficulty,players,place,initials,score,partner\n"
                        "sandtris-classic,normal,1,1,ZOE,9000,\n"
                        "sandtris-classic,normal,1,2,'-A1,7500,\n"
                        "sandtris-classic,normal,1,3,'007,6000,\n"
                        "sandtris-classic,normal,1,4,'1E5,4500,\n"
                        "sandtris-classic,normal,1,5,'---,3000,\n"
                        "sand-wizard,hard,2,1,A B,2150,\n");
    assert_contains(output_of("scores --state-dir s"), " 007            6000\n");
}

static void audits_print_both_figures(void **state)
{
    copy_fixture();
    const char *csv = output_of("audits --csv --state-dir s");
    assert_contains(csv, "audit,since_reset,lifetime\ncoins.chute1,9,4021\n");
    assert_contains(csv, "\naverage-seconds.sandtris-classic,95,95\n");
    assert_contains(csv, "\nbalance.credits,3,\n");
    assert_contains(output_of("audits --state-dir s"), "  9         4021\n");
    assert_contains(output_of("audits --state-dir s"), "\nCredits waiting   ");
}

static void printing_changes_nothing_and_never_passes_damage_off_as_zeros(void **state)
{
    assert_refused("audits --state-dir s", 2, "there is no state folder s");
    Outcome outcome = command_line_run("scores --state-dir .", "");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "nothing has been saved in . yet");

    copy_fixture();
    assert_int_equal(truncate(scratch_path("s/state"), 100), 0);
    assert_refused("audits --state-dir s", 1, "s/state is damaged");
    assert_int_equal(strlen(scratch_read("s/state")), 100);
}

static void output_that_cannot_be_written_is_a_failure(void **state)
{
    assert_int_equal(symlink("/dev/full", scratch_path("stdout")), 0);
    Outcome outcome = command_line_run("--version", "");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot write to standard output: No space left on device");
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_and_version_go_to_standard_output),
        SCRATCH_TEST(bad_usage_exits_with_2_and_names_the_cause),
        cmocka_unit_test(the_state_folder_follows_who_is_running_it),
        SCRATCH_TEST(check_config_prints_each_value_and_where_it_came_from),
        SCRATCH_TEST(check_config_refuses_a_fault_or_a_missing_file),
        SCRATCH_TEST(initials_stay_text_in_a_spreadsheet),
        SCRATCH_TEST(audits_print_both_figures),
        SCRATCH_TEST(printing_changes_nothing_and_never_passes_damage_off_as_zeros),
        SCRATCH_TEST(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
