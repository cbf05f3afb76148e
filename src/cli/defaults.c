#include "cli/defaults.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "os/clock.h"

#define DEFAULT_CONFIG "/etc/sandcade/sandcade.conf"

/*
 * Our unit sets SANDCADE_SERVICE. The manual also lets a unit of the owner's own say so with
 * StateDirectory=sandcade. systemd's other variables are no sign, since terminals inherit them.
 */
static bool is_service()
{
    const char *said = getenv("SANDCADE_SERVICE");
    const char *folder = getenv("STATE_DIRECTORY");
    return said ? strcmp(said, "1") == 0 : folder && strcmp(basename(folder), "sandcade") == 0;
}

static const char *users_state_dir(Options *options)
{
    const char *base = getenv("XDG_STATE_HOME");
    const char *below = "sandcade";
    /* The XDG specification has a relative path ignored. */
    if (!base || base[0] != '/') {
        const struct passwd *user = getenv("HOME") ? nullptr : getpwuid(getuid());
        base = user ? user->pw_dir : getenv("HOME");
        below = ".local/state/sandcade";
    }
    snprintf(options->default_state_dir, sizeof options->default_state_dir, "%s/%s",
             base ? base : "", below);
    return options->default_state_dir;
}

static const char *default_state_dir(Options *options)
{
    if (options->command == COMMAND_SIMULATE)
        return nullptr;
    if (options->under_service)
        return getenv("STATE_DIRECTORY") ? getenv("STATE_DIRECTORY") : SERVICE_STATE_DIR;
    if (options->command != COMMAND_RUN && access(SERVICE_STATE_DIR, F_OK) == 0)
        return SERVICE_STATE_DIR;
    return users_state_dir(options);
}

void defaults_fill(Options *options)
{
    RunnerOptions *runner = &options->runner;
    if (options->command == COMMAND_CHECK_CONFIG && options->operand)
        runner->config = options->operand;
    runner->config_may_be_absent = !runner->config;
    if (!runner->config)
        runner->config = DEFAULT_CONFIG;
    options->under_service = is_service();
    runner->is_service = options->under_service && options->command == COMMAND_RUN;
    runner->runtime_dir = runner->is_service ? getenv("RUNTIME_DIRECTORY") : nullptr;
    runner->is_simulated = options->command == COMMAND_SIMULATE;
    options->launcher &= !options->under_service;
    options->state_dir_given = runner->state_dir != nullptr;
    if (!runner->state_dir)
        runner->state_dir = default_state_dir(options);
    /* Early in a boot the kernel may have no randomness yet, and a game should not wait for it. */
    if (options->command == COMMAND_RUN &&
        getrandom(&runner->seed, sizeof runner->seed, GRND_NONBLOCK) < 0)
        runner->seed = (uint32_t)clock_now();
}
