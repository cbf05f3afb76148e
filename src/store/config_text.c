#include "store/config_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parse/words.h"

/* libconfig takes time in the square of the number of names. */
constexpr int MAX_NAMES = 1000;

/* TextEdit and word processors type curly quotes in place of straight ones. */
static size_t quote_length(const char *at)
{
    if (words_start(at, "“") || words_start(at, "”") || words_start(at, "„"))
        return strlen("“");
    return *at == '"';
}

/* Curly quotes between straight ones are the owner's own text, and are kept. */
static const char *closing_quote(const char *opening)
{
    const char *curly = nullptr;
    for (const char *at = opening + quote_length(opening); *at != '\n'; at++) {
        if (*at == '"' || (*opening != '"' && quote_length(at)))
            return at;
        curly = quote_length(at) ? at : curly;
        at += *at == '\\' && at[1] != '\n';
    }
    return curly;
}

/* Each of these moves `*at` past one token, and gives nullptr or what is wrong with it. */

static const char *copy_text(const char **at, FILE *out)
{
    const char *start = *at + quote_length(*at), *end = closing_quote(*at);
    if (!end)
        return "this text has no closing quote; end it with a straight \"";
    fprintf(out, "\"%.*s\"", (int)(end - start), start);
    *at = end + quote_length(end);
    return memmem(start, (size_t)(end - start), "\\x00", 4) ? "text cannot hold \\x00" : nullptr;
}

static const char *drop_comment(const char **at, FILE *out)
{
    const char *end = strstr(*at + 2, "*/");
    if (!end)
        return "this /* comment is never closed with */";
    if (memmem(*at + 2, (size_t)(end - *at - 2), "/*", 2))
        return "this /* comment is not closed with */ before the next /*";
    for (fputc(' ', out); *at < end + 2; ++*at)
        if (**at == '\n')
            fputc('\n', out);
    return nullptr;
}

static const char *copy_token(const char **at, FILE *out)
{
    if (**at == '#' || words_start(*at, "//"))
        *at += strcspn(*at, "\n");
    if (words_start(*at, "/*"))
        return drop_comment(at, out);
    if (quote_length(*at))
        return copy_text(at, out);
    if (words_start(*at, "@include"))
        return "@include is not allowed; put every setting in this one file";
    int length = 1;
    bool is_number = strchr("0123456789+-.", **at);
    while ((is_number || isalpha((unsigned char)**at)) &&
           (isalnum((unsigned char)(*at)[length]) || strchr("_+-.%", (*at)[length])))
        length++;
    if (is_number)
        fprintf(out, "\"%c%.*s\"", BARE_NUMBER, length, *at);
    else
        fwrite(*at, 1, (size_t)length, out);
    *at += length;
    return nullptr;
}

static bool copy_tokens(const char *text, FILE *out, char *const *copy, Faults *faults)
{
    const char *group = nullptr;
    long comma = -1;
    int depth = 0, names = 0;
    for (const char *at = text, *token = at; *at; token = at) {
        /* libconfig 1.5 does not allow a comma after a list's last item. */
        if (comma >= 0 && strchr(")]", *at) && fflush(out) == 0)
            (*copy)[comma] = ' ';
        if (!strchr(" \t\n#/", *at))
            comma = *at == ',' ? ftell(out) : -1;
        group = *at == '{' && depth == 0 ? at : group;
        depth += (*at == '{') - (*at == '}');
        names += *at == '=' || *at == ':';
        const char *cause =
            names > MAX_NAMES ? "the file has over 1000 names" : copy_token(&at, out);
        if (cause)
            return faults_add(faults, words_line_of(text, token), "%s", cause);
    }
    return depth <= 0 ||
           faults_add(faults, words_line_of(text, group), "this { is never closed with };");
}

char *config_text_prepare(const char *text, Faults *faults)
{
    char *copy = nullptr;
    size_t length;
    FILE *out = open_memstream(&copy, &length);
    bool good = out && copy_tokens(text, out, &copy, faults);
    if (!out || fclose(out) != 0)
        good = faults_add(faults, 0, "out of memory");
    if (good)
        return copy;
    free(copy);
    return nullptr;
}
