/* Text as any editor saves it, made into one form. */
#pragma once

#include <stddef.h>

#include "parse/faults.h"

/*
 * Gives UTF-8 with no byte-order mark and no no-break spaces, in which every line ends with a bare
 * newline. The caller frees it. It is nullptr, with a fault, if the bytes are not text.
 */
[[nodiscard]] char *plain_text_from(const char *data, size_t length, Faults *faults);
