#include "store/plain_text.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *data, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(data, prefix, strlen(prefix)) == 0;
}

static bool is_8_bit_text(const char *data, size_t length, Faults *faults)
{
    if (starts_with(data, length, "\xff\xfe") || starts_with(data, length, "\xfe\xff"))
        return faults_add(faults, 1, "the file is in UTF-16; save it as UTF-8");
    int line = 1;
    for (size_t i = 0; i < length; i++) {
        if (data[i] == '\0')
            return faults_add(faults, line,
                              "a zero byte: the file is damaged, or in UTF-16; save it as UTF-8");
        line += data[i] == '\n';
    }
    return true;
}

char *plain_text_from(const char *data, size_t length, Faults *faults)
{
    if (!is_8_bit_text(data, length, faults))
        return NULL;
    char *text = malloc(length + 2);
    if (!text) {
        faults_add(faults, 0, "out of memory");
        return NULL;
    }
    char *end = text;
    for (size_t i = starts_with(data, length, "\xef\xbb\xbf") ? 3 : 0; i < length; i++) {
        if (data[i] != '\r')
            *end++ = data[i];
        else if (i + 1 == length || data[i + 1] != '\n')
            *end++ = '\n';
    }
    if (end == text || end[-1] != '\n')
        *end++ = '\n';
    *end = '\0';
    return text;
}
