/* The keys of the pages that edit a number and a line of text. */
#pragma once

#include "cabinet/operator/keypad.h"

extern const Keypad editor_number_keys, editor_capital_keys, editor_small_keys;
