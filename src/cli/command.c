#include "cli/command.h"

#include "store/config.h"
#include "store/state_folder.h"

ExitStatus command_fail(ExitStatus status, const Problem *problem)
{
    fprintf(stderr, "sandcade: %s\n", problem->text);
    return status;
}

void command_settings(const Options *options, Settings *settings)
{
    Saved saved;
    Problem ignored;
    state_folder_peek(options->session.state_dir, &saved, &ignored);
    Config config;
    if (config_load(&config, options->session.config, options->session.config_may_be_absent,
                    &saved.preferences))
        preferences_take_file(&saved.preferences, &config.settings);
    else
        preferences_lack_file(&saved.preferences);
    faults_print(&config.faults);
    *settings = saved.preferences.effective;
}

bool command_saved(const Options *options, Saved *saved)
{
    const char *path = options->session.state_dir;
    Problem warning;
    bool loaded = state_folder_peek(path, saved, &warning);
    bool is_new = !loaded && !problem_exists(&warning);
    if (is_new)
        problem_set(&warning, "nothing has been saved in %s yet", path);
    if (problem_exists(&warning))
        command_fail(EXIT_FAILED, &warning);
    return loaded || is_new;
}
