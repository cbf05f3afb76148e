/*
 * One look at a config's text before libconfig parses it. It stops what libconfig would misread
 * without a word, read differently from one version to the next, or report far from its cause.
 */
#pragma once

#include "parse/faults.h"

/* `text` comes from plain_text_from(). It stops at the first fault, and blanks any comma that ends
 * a list. */
bool config_check(char *text, Faults *faults);
