#include "parse/words.h"

#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/variadic.h"

#define BLANKS " \t\n\f\v"

char *words_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *words_next(char **cursor)
{
    char *word = *cursor + strspn(*cursor, BLANKS);
    *cursor = word + strcspn(word, BLANKS);
    if (**cursor)
        *(*cursor)++ = '\0';
    return word;
}

bool words_number(const char *text, int64_t min, int64_t max, int64_t *number)
{
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    /* Three zeros or more are left over, since "1.000" is a thousand in much of the world. */
    bool whole = !*end || strcmp(end, ".0") == 0 || strcmp(end, ".00") == 0;
    if (errno || end == text || !whole || value < min || value > max)
        return false;
    *number = value;
    return true;
}

bool words_int(const char *text, int min, int max, int *number)
{
    int64_t wide = 0;
    bool valid = words_number(text, min, max, &wide);
    *number = (int)wide;
    return valid;
}

bool words_start(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

int words_line_of(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

bool words_match(const char *pattern, const char *text)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, text, 0, nullptr, 0) == 0;
    regfree(&compiled);
    return found;
}

void words_append(char *text, size_t size, const char *format, ...)
{
    size_t used = strlen(text);
    PRINT_ARGUMENTS(text + used, size - used, format);
}

const char *words_separator(int index, int count)
{
    if (index == 0)
        return "";
    return index == count - 1 ? " or " : ", ";
}
