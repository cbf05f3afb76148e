/* The tables behind font.h. */
#pragma once

#include "gfx/font.h"

constexpr int ASCII_COUNT = 128;

typedef struct {
    wchar_t character;
    Shape shape;
} ExtraShape;

extern const Shape small_ascii[ASCII_COUNT];
/* Ends with a nullptr shape. */
extern const ExtraShape small_extras[];
extern const Shape display_ascii[ASCII_COUNT];
