/*
 * One look at a config's text before libconfig parses it. It stops what libconfig would misread
 * without a word, read differently from one version to the next, or report far from its cause.
 */
#pragma once

#include "parse/faults.h"

/* `text` comes from plain_text_from(). Stops at the first fault. Blanks a trailing comma. */
[[nodiscard]] bool config_check(char *text, Faults *faults);
