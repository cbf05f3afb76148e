/*
 * One pass over a config's text before libconfig sees it. It stops what libconfig would misread
 * without a word, read differently from one version to the next, or only call a syntax error.
 */
#pragma once

#include "store/faults.h"

/* `text` comes from plain_text_from(). It blanks a list's trailing comma, and stops at a fault. */
bool config_check(char *text, Faults *faults);
