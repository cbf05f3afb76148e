/*
 * Prepares a config's text for libconfig. That library's versions read numbers and lists
 * differently, and all of them pass over the rest of a file after an unclosed comment or quote.
 */
#pragma once

#include "parse/faults.h"

/* Each bare number becomes text that starts with this, so that we get it just as it was typed. */
#define BARE_NUMBER "\x01"

/* `text` comes from plain_text_from(). The caller frees the result, even after a fault. */
[[nodiscard]] char *config_text_prepare(const char *text, Faults *faults);
