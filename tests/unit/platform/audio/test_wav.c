#include "support/unit.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/audio/wav.h"
#include "support/scratch.h"
#include "synth/signal.h"

static const int16_t two_frames[] = {1, -2, 0x1234, INT16_MIN};

static void a_file_is_laid_out_as_the_format_says(void **state)
{
    static const char expected[] = "RIFF\x2c\0\0\0WAVE"
                                   "fmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\xee\2\0\4\0\x10\0"
                                   "data\x08\0\0\0\1\0\xfe\xff\x34\x12\0\x80";
    Wav wav;
    Problem problem;
    assert_true(wav_open(&wav, scratch_path("wav"), &problem));
    assert_true(wav_write(&wav, two_frames, 2, &problem));
    assert_true(wav_close(&wav, &problem));
    char bytes[100];
    int file = open(scratch_path("wav"), O_RDONLY);
    assert_int_equal(read(file, bytes, sizeof bytes), sizeof expected - 1);
    assert_memory_equal(bytes, expected, sizeof expected - 1);
    close(file);
}

static void a_pipe_will_do(void **state)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char bytes[100], path[40];
    snprintf(path, sizeof path, "/proc/self/fd/%d", ends[1]);
    Wav wav;
    Problem problem;
    assert_true(wav_open(&wav, path, &problem));
    assert_true(wav_write(&wav, two_frames, 2, &problem));
    assert_true(wav_close(&wav, &problem));
    assert_int_equal(read(ends[0], bytes, sizeof bytes), 44 + sizeof two_frames);
    close(ends[0]);
    close(ends[1]);
}

static void failures_name_the_file_and_the_cause(void **state)
{
    Wav wav;
    Problem problem;
    assert_false(wav_open(&wav, "/no/such/folder.wav", &problem));
    assert_string_equal(problem.text,
                        "cannot write /no/such/folder.wav: No such file or directory");
    assert_false(wav_open(&wav, "/dev/full", &problem));
    assert_string_equal(problem.text, "cannot write /dev/full: No space left on device");

    assert_true(wav_open(&wav, "/dev/null", &problem));
    wav.frames = WAV_MAX_HOURS * 3600 * SYNTH_RATE - 2;
    assert_true(wav_write(&wav, two_frames, 2, &problem));
    assert_false(wav_write(&wav, two_frames, 1, &problem));
    assert_string_equal(problem.text, "cannot write /dev/null: a WAV file is limited to 3 hours");
    assert_true(wav_close(&wav, &problem));
}

int main()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_is_laid_out_as_the_format_says),
        cmocka_unit_test(a_pipe_will_do),
        cmocka_unit_test(failures_name_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
