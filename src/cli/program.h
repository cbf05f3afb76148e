/* The whole command line, from arguments to exit status. */
#pragma once

#include "cli/command.h"

ExitStatus program_run(int argc, char **argv);
