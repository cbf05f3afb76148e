/* `sandcade devices --watch`: what the controls do, as the cabinet would see it. */
#pragma once

#include "cli/command.h"

ExitStatus command_watch(const Options *options);
