#include "base/short_text.h"

#include "base/variadic.h"

ShortText short_text(const char *format, ...)
{
    ShortText result;
    PRINT_ARGUMENTS(result.text, sizeof result.text, format);
    return result;
}
