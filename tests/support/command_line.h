/* Runs the real command line in a child process, inside the test's scratch folder. */
#pragma once

#include <sys/types.h>

typedef struct {
    int status;
    const char *out, *err;
} Outcome;

/* `arguments` is split at spaces. Standard output goes to the scratch file "stdout". */
pid_t command_line_start(const char *arguments, const char *input);
Outcome command_line_finish(pid_t child);
Outcome command_line_run(const char *arguments, const char *input);
