#include "parse/plain_text.h"

#include <iconv.h>
#include <string.h>

#include "os/memory.h"
#include "parse/words.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* Gives the length of the copy. Notepad's "Unicode" is UTF-16, and starts with a mark. */
static size_t copy_as_utf8(const char *data, size_t length, char *text, size_t room)
{
    if (length < 2 || (memcmp(data, "\xff\xfe", 2) != 0 && memcmp(data, "\xfe\xff", 2) != 0))
        return (size_t)((char *)mempcpy(text, data, length) - text);
    iconv_t decoder = iconv_open("UTF-8", "UTF-16");
    char *end = text;
    /* What cannot be decoded is left as a zero byte, which the caller refuses. */
    end += iconv(decoder, (void *)&data, &length, &end, &room) == (size_t)-1;
    iconv_close(decoder);
    return (size_t)(end - text);
}

static void tidy(char *text)
{
    char *end = text;
    for (char *at = text + 3 * words_start(text, BYTE_ORDER_MARK); *at; at++) {
        if (words_start(at, NO_BREAK_SPACE))
            *++at = ' ';
        if (!words_start(at, "\r\n"))
            *end++ = *at == '\r' ? '\n' : *at;
    }
    if (end == text || end[-1] != '\n')
        *end++ = '\n';
    *end = '\0';
}

char *plain_text_from(const char *data, size_t length, Faults *faults)
{
    size_t room = 2 * (length + 1);
    char *text = memory_zeroed(room);
    length = copy_as_utf8(data, length, text, room);
    if (strlen(text) == length) {
        tidy(text);
        return text;
    }
    faults_add(faults, words_line_of(text, strchr(text, '\0')),
               "a zero byte or a broken character: the file is damaged; save it as UTF-8");
    free(text);
    return nullptr;
}
