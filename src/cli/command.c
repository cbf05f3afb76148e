#include "cli/command.h"

#include <errno.h>
#include <unistd.h>

#include "store/config.h"
#include "store/state_folder.h"

ExitStatus command_fail(ExitStatus status, const Problem *problem)
{
    fprintf(stderr, "sandcade: %s\n", problem->text);
    return status;
}

void command_take_config(const Options *options, Preferences *preferences)
{
    Config config;
    /* A restore may be about to bring the config that is named. */
    bool may_be_absent =
        options->runner.config_may_be_absent || options->command == COMMAND_RESTORE;
    if (config_load(&config, options->runner.config, may_be_absent, preferences))
        preferences_take_file(preferences, &config.settings);
    else
        preferences_lack_file(preferences);
    faults_print(&config.faults);
}

void command_settings(const Options *options, Settings *settings)
{
    Saved saved;
    state_folder_peek(options->runner.state_dir, &saved, &(Problem){});
    command_take_config(options, &saved.preferences);
    *settings = saved.preferences.effective;
}

ExitStatus command_saved(const Options *options, Saved *saved)
{
    const char *path = options->runner.state_dir;
    Problem warning;
    /* A mistyped name must not pass for a cabinet that has taken nothing. */
    if (options->state_dir_given && access(path, F_OK) != 0 && errno == ENOENT) {
        problem_set(&warning, "there is no state folder %s", path);
        return command_fail(EXIT_BAD_INPUT, &warning);
    }
    bool loaded = state_folder_peek(path, saved, &warning);
    if (problem_exists(&warning))
        return command_fail(loaded ? EXIT_DONE : EXIT_FAILED, &warning);
    if (!loaded)
        fprintf(stderr, "sandcade: nothing has been saved in %s yet\n", path);
    return EXIT_DONE;
}
