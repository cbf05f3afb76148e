/*
 * The description of one setting. The config loader, check-config, the saved state, the operator
 * menu and the manual all work from it. The cabinet has a table of these, and a game may add its
 * own.
 */
#pragma once

#include <stddef.h>

typedef enum {
    SETTING_FLAG,
    SETTING_NUMBER,
    SETTING_CHOICE,
    SETTING_TEXT,
    SETTING_LIST,
    SETTING_BINDING,
    SETTING_DEVICES, /* a list of vendor:product */
    SETTING_HOURS,   /* a span of the day */
} SettingType;

typedef struct {
    const char *path; /* as in "audio.volume" */
    SettingType type;
    size_t offset, size; /* of its field in Settings; a game's option has neither */
    int min, max;        /* of a number; for text, max is its length in letters */
    int step;            /* a number must be a multiple of this; 0 counts as 1 */
    int initial; /* the default of a flag, number or choice. A list starts full, the rest empty */
    /* Gives the name of each choice of a choice or list, and nullptr after the last. */
    const char *(*choice)(int index);
    const char *label;
    const char *help;
} Setting;
