/* The subcommands, a file each, and what the command line gives them. */
#pragma once

#include "store/session.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    /* Only under the service, whose unit acts on them. */
    EXIT_REBOOT = 80,
    EXIT_POWER_OFF = 81,
} ExitStatus;

typedef struct {
    SessionOptions session; /* the paths have their defaults filled in */
    bool state_dir_given;
    bool under_service;
    const char *operand; /* NULL for none */
    bool csv, watch;
    const char *wav;
    Size screen; /* zero without --screen */
} Options;

ExitStatus command_run(const Options *options);
ExitStatus command_check_config(const Options *options);
ExitStatus command_devices(const Options *options);
ExitStatus command_simulate(const Options *options);
ExitStatus command_scores(const Options *options);
ExitStatus command_audits(const Options *options);
