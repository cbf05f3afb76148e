/* The config file, read through libconfig and held to the settings table. */
#pragma once

#include "cabinet/preferences.h"
#include "parse/faults.h"

constexpr int CONFIG_MAX_MEGABYTES = 1;

typedef struct {
    Settings settings;       /* not to be used if there are faults */
    int lines[MAX_SETTINGS]; /* where the file sets each row of the table; 0 if it does not */
    Faults faults;
} Config;

/*
 * Both are false if there are faults, and `path` must outlive the config. `last` is what the
 * cabinet has been running on: if that charged for play, a file that is missing or sets nothing is
 * taken for a damaged one.
 */
bool config_load(Config *config, const char *path, bool may_be_absent, const Preferences *last);
bool config_parse(Config *config, const char *path, const char *data, size_t length);
