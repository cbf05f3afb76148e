#include "store/state_line.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "parse/words.h"

int64_t line_number(StateLine *line, int64_t value, int64_t min, int64_t max)
{
    if (line->out)
        fprintf(line->out, " %" PRId64, value < min ? min : value > max ? max : value);
    else if (!words_number(words_next(&line->rest), min, max, &value))
        line->failed = true;
    return value;
}

void line_int(StateLine *line, int *value, int min, int max)
{
    *value = (int)line_number(line, *value, min, max);
}

void line_flag(StateLine *line, bool *flag)
{
    *flag = line_number(line, *flag, 0, 1);
}

void line_counts(StateLine *line, Count *counts, int how_many)
{
    for (int i = 0; i < how_many; i++)
        counts[i] = (Count)line_number(line, (int64_t)counts[i], 0, COUNT_LIMIT);
}

int line_name(StateLine *line, int index, const char *(*name_of)(int index))
{
    if (line->out) {
        fprintf(line->out, " %s", name_of(index));
        return index;
    }
    const char *word = words_next(&line->rest);
    for (int i = 0; name_of(i); i++)
        if (strcmp(word, name_of(i)) == 0)
            return i;
    line->failed = true;
    return index;
}

/* Text may hold a device's own words, which must not be able to start a line. */
static void write_text(FILE *out, const char *text)
{
    fputs(" \"", out);
    for (; *text; text++)
        fprintf(out, "%s%c", strchr("\"\\", *text) ? "\\" : "",
                iscntrl((unsigned char)*text) ? '?' : *text);
    fputc('"', out);
}

static bool read_text(char **rest, char *text, size_t size)
{
    char *at = *rest + strspn(*rest, " ");
    if (*at++ != '"')
        return false;
    for (size_t length = 0; length < size; length++, at++) {
        if (*at == '"') {
            text[length] = '\0';
            *rest = at + 1;
            return true;
        }
        at += *at == '\\';
        if (iscntrl((unsigned char)*at))
            break;
        text[length] = *at;
    }
    text[0] = '\0';
    return false;
}

void line_text(StateLine *line, char *text, size_t size)
{
    if (line->out)
        write_text(line->out, text);
    else if (!read_text(&line->rest, text, size))
        line->failed = true;
}
