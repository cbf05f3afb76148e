/* What a device is being used for, or why it is not, in words for the owner. */
#pragma once

#include "platform/controls/decoder.h"

typedef struct {
    char text[200];
} Purpose;

Purpose purpose_of(const Decoder *device);
