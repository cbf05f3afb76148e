#include "support/command_line.h"

#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/program.h"
#include "parse/words.h"
#include "support/scratch.h"
#include "support/unit.h"

constexpr int MAX_ARGUMENTS = 16;

static void redirect(int descriptor, const char *name, int flags)
{
    int file = open(name, flags, 0644);
    if (file < 0 || dup2(file, descriptor) < 0)
        abort();
}

static int be_the_program(const char *arguments)
{
    if (chdir(scratch_path("")) != 0)
        abort();
    redirect(STDIN_FILENO, "stdin", O_RDONLY);
    redirect(STDOUT_FILENO, "stdout", O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, "stderr", O_WRONLY | O_CREAT | O_TRUNC);
    char *argv[MAX_ARGUMENTS + 1] = {"sandcade"};
    int argc = 1;
    for (char *rest = strdupa(arguments); *rest && argc < MAX_ARGUMENTS;)
        argv[argc++] = words_next(&rest);
    setlocale(LC_CTYPE, "C.UTF-8");
    return (int)program_run(argc, argv);
}

pid_t command_line_start(const char *arguments, const char *input)
{
    scratch_write("stdin", input);
    fflush(nullptr);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(be_the_program(arguments));
    return child;
}

Outcome command_line_finish(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                     scratch_read("stdout"), scratch_read("stderr")};
}

Outcome command_line_run(const char *arguments, const char *input)
{
    return command_line_finish(command_line_start(arguments, input));
}
