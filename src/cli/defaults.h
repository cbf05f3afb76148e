/* What the command line left unsaid: the config, the state folder and the cabinet's seed. */
#pragma once

#include "cli/command.h"

#define SERVICE_STATE_DIR "/var/lib/sandcade"
#define SERVICE_RUNTIME_DIR "/run/sandcade"

void defaults_fill(Options *options);
