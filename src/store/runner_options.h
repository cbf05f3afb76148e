/* Where a running cabinet's files are, as the command line and the service's unit give them. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *config;        /* a path */
    bool config_may_be_absent; /* true for the default path */
    const char *state_dir;     /* nullptr keeps nothing */
    const char *runtime_dir;   /* a folder in memory that outlives a restart, or nullptr */
    bool is_service;           /* so it has a root helper, and must come up whatever happens */
    bool is_simulated;         /* so the script keeps the clock, and a stick's job takes no time */
    const char *stick_dir;     /* a folder that stands in for a USB stick, or nullptr */
    uint32_t seed;
} RunnerOptions;
