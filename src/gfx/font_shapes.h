/* The tables behind font.h. */
#pragma once

#include <wchar.h>

/* A shape is rows of '#' and '.', from the top, with a space between rows. */
typedef const char *Shape;

constexpr int SHAPE_MAX_ROWS = 11;
constexpr int ASCII_COUNT = 128;

typedef struct {
    wchar_t character;
    Shape shape;
} ExtraShape;

extern const Shape font_small_ascii[ASCII_COUNT];
/* Ends with a nullptr shape. */
extern const ExtraShape font_small_extras[];
extern const Shape font_display_ascii[ASCII_COUNT];
