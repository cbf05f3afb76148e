#pragma once

#include <stdarg.h>
#include <stdio.h>

/* In a function like printf(), prints its arguments into `text` and cuts off what does not fit. */
#define PRINT_ARGUMENTS(text, size, format)                                                        \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(text, size, format, arguments);                                                  \
        va_end(arguments);                                                                         \
    } while (false)
