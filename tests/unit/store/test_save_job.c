/* This file stands in for the root helper, which mends a disk by taking a file out of the way. */
#include <stdio.h>
#include <string.h>

#include "os/root_helper.h"
#include "parse/words.h"
#include "store/save_job.h"
#include "support/scratch.h"
#include "support/unit.h"

static SaveJob job;
static ShortText asked;

bool root_helper_ask(const char *request, Problem *)
{
    WORDS_APPEND(asked.text, "%s;", request);
    return remove(scratch_path("s")) == 0;
}

static FolderResult run_with_no_disk(bool has_root_helper, bool only_load, bool format_disk)
{
    asked = (ShortText){};
    scratch_write("s", "a file is in the way");
    memset(&job, 0, sizeof job);
    job.folder = state_folder_at(scratch_path("s"));
    job.has_root_helper = has_root_helper;
    job.only_load = only_load;
    job.format_disk = format_disk;
    state_init(&job.state);
    save_job_run(&job);
    state_folder_close(&job.folder);
    return job.result;
}

static void a_failed_save_has_the_disk_mended_and_is_tried_again_at_once(void **state)
{
    assert_int_equal(run_with_no_disk(true, false, false), FOLDER_DONE);
    assert_string_equal(asked.text, "mend-state-disk;");
    assert_non_null(scratch_read("s/state"));
}

static void only_the_operators_word_has_the_disk_made_anew(void **state)
{
    assert_int_equal(run_with_no_disk(true, false, true), FOLDER_DONE);
    assert_string_equal(asked.text, "format-state-disk;");
}

static void neither_a_load_nor_a_cabinet_run_by_hand_asks_anything_of_root(void **state)
{
    assert_int_equal(run_with_no_disk(true, true, false), FOLDER_FAILED);
    assert_string_equal(asked.text, "");
    assert_int_equal(run_with_no_disk(false, false, true), FOLDER_FAILED);
    assert_string_equal(asked.text, "");
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_failed_save_has_the_disk_mended_and_is_tried_again_at_once),
        SCRATCH_TEST(only_the_operators_word_has_the_disk_made_anew),
        SCRATCH_TEST(neither_a_load_nor_a_cabinet_run_by_hand_asks_anything_of_root),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
