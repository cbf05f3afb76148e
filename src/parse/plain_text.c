#include "parse/plain_text.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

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
        return nullptr;
    char *text = malloc(length + 2);
    if (!text) {
        faults_add(faults, 0, "out of memory");
        return nullptr;
    }
    char *end = text;
    for (size_t i = starts_with(data, length, BYTE_ORDER_MARK) ? 3 : 0; i < length; i++) {
        if (starts_with(data + i, length - i, NO_BREAK_SPACE)) {
            *end++ = ' ';
            i++;
        } else if (!starts_with(data + i, length - i, "\r\n")) {
            *end++ = data[i] == '\r' ? '\n' : data[i];
        }
    }
    if (end == text || end[-1] != '\n')
        *end++ = '\n';
    *end = '\0';
    return text;
}
