#include "cli/command.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/simulator.h"
#include "os/file.h"

/* With no screen, a touch is on the canvas, and one past its edge is moved on to it. */
static const Size any_screen = {VIEWPORT_MAX_SIDE, VIEWPORT_MAX_SIDE};

static bool load_script(Script *script, const Options *options, Faults *faults)
{
    const char *path = options->operand;
    bool is_input = strcmp(path, "-") == 0;
    faults->path = is_input ? "stdin" : path;
    Bytes bytes;
    Problem cause;
    if (is_input ? !file_read_open(STDIN_FILENO, SCRIPT_MAX_MEGABYTES, &bytes, &cause)
                 : file_read(AT_FDCWD, path, SCRIPT_MAX_MEGABYTES, &bytes, &cause) != FILE_READ)
        return faults_add(faults, 0, "cannot be read: %s", cause.text);
    Size screen = options->screen.width ? options->screen : any_screen;
    bool parsed = script_parse(script, bytes.data, bytes.length, screen, faults);
    free(bytes.data);
    return parsed;
}

static ExitStatus run_steps(const Script *script, Runner *runner, const Options *options,
                            Faults *faults)
{
    Problem problem;
    Simulator *simulator = simulator_open(runner, options, &problem);
    if (!simulator)
        return command_fail(EXIT_FAILED, &problem);
    for (int i = 0; i < script->count && faults->count == 0; i++)
        if (!simulator_run(simulator, &script->steps[i], &problem))
            faults_add(faults, script->steps[i].line, "%s", problem.text);
    if (!simulator_close(simulator, &problem) && faults->count == 0)
        return command_fail(EXIT_FAILED, &problem);
    return faults->count == 0 ? EXIT_DONE : EXIT_FAILED;
}

static ExitStatus run_script(const Script *script, const Options *options, Faults *faults)
{
    Problem problem;
    Runner *runner = runner_open(&options->runner, &problem);
    if (!runner)
        return command_fail(EXIT_FAILED, &problem);
    /* With a state folder there may be last good settings, and it goes on as the cabinet would. */
    bool refused =
        !options->state_dir_given && problem_exists(&runner_cabinet(runner)->facts.config_problem);
    ExitStatus status = refused ? EXIT_BAD_INPUT : run_steps(script, runner, options, faults);
    return runner_close(runner, &problem) ? status : command_fail(EXIT_FAILED, &problem);
}

ExitStatus command_simulate(const Options *options)
{
    /* A reader that stops early, as `head` does, must not end the run before its last save. */
    signal(SIGPIPE, SIG_IGN);
    Script script = {};
    Faults faults = {};
    ExitStatus status = load_script(&script, options, &faults)
                            ? run_script(&script, options, &faults)
                            : EXIT_BAD_INPUT;
    faults_print(&faults);
    script_free(&script);
    return status;
}
