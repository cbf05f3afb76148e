/* The display's slow work, for a worker thread: choosing a screen, setting its mode, blanking. */
#pragma once

#include "base/hash.h"
#include "cabinet/facts.h"
#include "cabinet/settings.h"
#include "os/log.h"
#include "platform/display/port.h"
#include "platform/display/scanout.h"

typedef struct {
    char connector[SETTING_TEXT_BYTES];
    char mode[SETTING_TEXT_BYTES];
    bool hardware_scaling;
    bool blank;
    bool away; /* another virtual terminal is showing */
} OutputConfig;

typedef enum {
    OUTPUT_PROBE,   /* look again, and leave the picture alone if the choice stands */
    OUTPUT_RESTART, /* close the card first */
    OUTPUT_BLANK,   /* only stop or restart the signal */
} OutputTask;

/* The mode and shape are kept after a screen goes, so the layout holds still while a TV is off. */
typedef struct {
    bool lit, blank;
    bool held; /* by another program */
    char connector[32];
    drmModeModeInfo mode;
    Size aspect;
    int rotation;
    unsigned signal_starts; /* counts each setting of the mode, and each waking from a blank */
    Problem problem;
} OutputState;

/* Starts zeroed. */
typedef struct {
    OutputState state;
    Card card; /* open while lit */
    Scanout scanout;
    drmModeModeInfo first_choice; /* the mode in use, unless the driver refused that one */
    bool hardware_scaling;
    Hash edid; /* of the screen that was last lit; 0 before the first */
    LogLimit log_limit;
} Output;

/* This can take seconds. No flip may be pending, except for OUTPUT_RESTART. */
void output_work(Output *output, OutputTask task, const OutputConfig *config);
void output_close(Output *output);
