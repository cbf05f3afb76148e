/* The command line, read into Options. */
#pragma once

#include "cli/command.h"

/* Fills in the defaults too. The strings are those of `argv`, the environment or `options`. */
[[nodiscard]] bool options_parse(Options *options, int argc, char **argv, Problem *problem);
