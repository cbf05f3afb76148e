/* Plays each script in tests/scripts, and compares its reports with the recorded ones. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "parse/words.h"
#include "support/command_line.h"
#include "support/scratch.h"
#include "support/unit.h"

/* Reads the script's companion file with that ending, or gives nullptr. */
static const char *read_beside(const char *script_path, const char *ending)
{
    char path[256];
    int stem = (int)(strrchr(script_path, '.') - script_path);
    snprintf(path, sizeof path, "%.*s.%s", stem, script_path, ending);
    return scratch_read(path);
}

/* Each report must hold the pairs in the comment after it, which recording anew leaves alone. */
static void check_commented_pairs(const char *path, char *script, char *reports)
{
    while (script) {
        char *rest = strsep(&script, "\n");
        if (strcmp(words_next(&rest), "report") != 0)
            continue;
        char report[256];
        snprintf(report, sizeof report, " %s ", strsep(&reports, "\n"));
        words_next(&rest); /* the # */
        while (*rest) {
            char pair[64];
            snprintf(pair, sizeof pair, " %s ", words_next(&rest));
            if (!strstr(report, pair))
                fail_msg("%s: expected%sin%s", path, pair, report);
        }
    }
    assert_string_equal(reports, "");
}

static void play_script(const char *path)
{
    const char *config = read_beside(path, "conf");
    scratch_write("c", config ? config : "");
    char *script = scratch_read(path);
    Outcome outcome = command_line_run("simulate - --config c", script);
    if (outcome.status != 0)
        fail_msg("%s gave %d: %s", path, outcome.status, outcome.err);
    const char *recorded = read_beside(path, "expected");
    if (!recorded || strcmp(outcome.out, recorded) != 0)
        fail_msg("%s plays differently. If that is meant, run `make recordings`.\n%s", path,
                 outcome.out);
    check_commented_pairs(path, script, (char *)outcome.out);
}

static void every_script_plays_as_it_was_recorded(void **state)
{
    glob_t scripts;
    assert_int_equal(glob("./tests/scripts/*.script", 0, nullptr, &scripts), 0);
    for (size_t i = 0; i < scripts.gl_pathc; i++)
        play_script(scripts.gl_pathv[i]);
    globfree(&scripts);
}

int main()
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(every_script_plays_as_it_was_recorded)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
