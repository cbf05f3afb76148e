/* What the command line left unsaid: the config, the state folder and the cabinet's seed. */
#pragma once

#include "cli/command.h"

void defaults_fill(Options *options);
