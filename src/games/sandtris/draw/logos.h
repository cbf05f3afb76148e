/* The colours and emblem of each mode's logo. */
#pragma once

#include "gfx/logo.h"

extern const LogoStyle sandtris_classic_logo, sandtris_speeding_logo, sandtris_versus_logo,
    sandtris_timed_logo, sandtris_sprint_logo;
