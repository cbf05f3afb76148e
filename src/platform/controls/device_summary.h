/* Says what a device is used for, or why it is not used, for the log and `sandcade devices`. */
#pragma once

#include "platform/controls/decoder.h"

typedef struct {
    char text[200];
} DeviceSummary;

DeviceSummary device_summary_of(const Decoder *device);
