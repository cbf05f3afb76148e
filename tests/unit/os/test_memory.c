#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/memory.h"
#include "os/thread.h"
#include "support/scratch.h"
#include "support/unit.h"

static void a_stream_keeps_every_byte_and_ends_with_a_zero(void **)
{
    Bytes bytes;
    FILE *out = memory_stream(&bytes);
    assert_string_equal(bytes.data, "");
    for (int i = 0; i < 100'000; i++)
        fputc(i % 251, out);
    fflush(out);
    assert_int_equal(bytes.length, 100'000);
    fputs("end", out);
    fclose(out);
    for (int i = 0; i < 100'000; i++)
        assert_int_equal((unsigned char)bytes.data[i], i % 251);
    assert_string_equal(bytes.data + 100'000, "end");
    free(bytes.data);
}

/* The leak checker, which runs at exit, needs descriptors of its own. */
static void exit_at_once(int status, void *)
{
    _exit(status);
}

static void assert_exits_saying(void (*doomed)(), const char *cause)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        on_exit(exit_at_once, nullptr);
        doomed();
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    int status;
    char said[200] = "";
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(read(ends[0], said, sizeof said - 1) > 0);
    close(ends[0]);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == EXIT_FAILURE);
    assert_contains(said, cause);
}

static void be_refused_memory()
{
    memory_check(nullptr);
}

static void do_nothing(void *)
{
}

static void be_refused_a_thread()
{
    static Thread thread;
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){});
    thread_start(&thread, "lamps", do_nothing, nullptr);
}

static void running_out_of_memory_or_threads_exits_with_the_cause(void **)
{
    assert_exits_saying(be_refused_memory, "out of memory");
    assert_exits_saying(be_refused_a_thread, "cannot start the lamps thread: Too many open files");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_keeps_every_byte_and_ends_with_a_zero),
        cmocka_unit_test(running_out_of_memory_or_threads_exits_with_the_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
