/* Text as any editor saves it, made into one form. */
#pragma once

#include <stddef.h>

#include "parse/faults.h"

/*
 * Drops a byte-order mark, makes no-break spaces plain, and ends every line with a bare newline,
 * the last included. The caller frees the result. nullptr, with a fault, if the bytes are not 8-bit
 * text.
 */
[[nodiscard]] char *plain_text_from(const char *data, size_t length, Faults *faults);
