#include "base/short_text.h"

#include <stdarg.h>
#include <stdio.h>

ShortText short_text(const char *format, ...)
{
    ShortText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}
