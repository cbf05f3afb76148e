/* The subcommands, a file each, and what the command line gives them. */
#pragma once

#include <limits.h>

#include "store/runner.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    /* Only under the service, whose unit acts on them. */
    EXIT_REBOOT = 80,
    EXIT_POWER_OFF = 81,
} ExitStatus;

typedef enum {
    COMMAND_RUN,
    COMMAND_CHECK_CONFIG,
    COMMAND_DEVICES,
    COMMAND_SIMULATE,
    COMMAND_SCORES,
    COMMAND_AUDITS,
    COMMAND_COLLECTIONS,
    COMMAND_BACKUP,
    COMMAND_RESTORE,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef struct {
    Command command;
    RunnerOptions runner; /* the paths have their defaults filled in */
    bool state_dir_given;
    bool under_service;
    bool launcher;       /* a front end started it; never true under the service */
    const char *operand; /* nullptr for none */
    bool csv, watch, prometheus, settings_only, as_file;
    const char *wav;
    Size screen; /* zero without --screen */
    char default_state_dir[PATH_MAX];
} Options;

ExitStatus command_run(const Options *options);
ExitStatus command_check_config(const Options *options);
ExitStatus command_devices(const Options *options);
ExitStatus command_watch(const Options *options);
ExitStatus command_simulate(const Options *options);
ExitStatus command_scores(const Options *options);
ExitStatus command_audits(const Options *options);
ExitStatus command_metrics(const Options *options);
ExitStatus command_collections(const Options *options);
ExitStatus command_backup(const Options *options);
ExitStatus command_restore(const Options *options);

/* Says "sandcade: " and the problem on standard error, and returns `status`. */
ExitStatus command_fail(ExitStatus status, const Problem *problem);

/* Reads the config into `preferences`, as the cabinet would. It says so if there is a fault. */
void command_take_config(const Options *options, Preferences *preferences);

/* The settings that the cabinet would run on. It says so if the config has a fault. */
void command_settings(const Options *options, Settings *settings);

/* The saved state, to be printed only if this gives EXIT_DONE. It says what is amiss. */
ExitStatus command_saved(const Options *options, Saved *saved);
