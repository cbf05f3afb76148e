#include "store/config_text.h"

#include <ctype.h>
#include <string.h>

#include "os/memory.h"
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

/* Each of these moves `*at` and `*out` past one token, and gives nullptr or what is wrong. */

static const char *copy_text(const char **at, char **out)
{
    const char *start = *at + quote_length(*at), *end = closing_quote(*at);
    if (!end)
        return "this text has no closing quote; end it with a straight \"";
    *out += sprintf(*out, "\"%.*s\"", (int)(end - start), start);
    *at = end + quote_length(end);
    return memmem(start, (size_t)(end - start), "\\x00", 4) ? "text cannot hold \\x00" : nullptr;
}

static const char *copy_comment(const char **at, char **out)
{
    const char *end = strstr(*at + 2, "*/");
    if (!end)
        return "this /* comment is never closed with */";
    if (memmem(*at + 2, (size_t)(end - *at - 2), "/*", 2))
        return "this /* comment is not closed with */ before the next /*";
    *out = mempcpy(*out, *at, (size_t)(end + 2 - *at));
    *at = end + 2;
    return nullptr;
}

static const char *copy_token(const char **at, char **out)
{
    if (**at == '#' || words_start(*at, "//"))
        *at += strcspn(*at, "\n");
    if (words_start(*at, "/*"))
        return copy_comment(at, out);
    if (quote_length(*at))
        return copy_text(at, out);
    if (words_start(*at, "@include"))
        return "@include is not allowed; put every setting in this one file";
    int length = 1;
    bool is_number = strchr("0123456789+-.", **at);
    while ((is_number || isalpha((unsigned char)**at)) &&
           (isalnum((unsigned char)(*at)[length]) || strchr("_+-.%", (*at)[length])))
        length++;
    *out += sprintf(*out, is_number ? "\"" BARE_NUMBER "%.*s\"" : "%.*s", length, *at);
    *at += length;
    return nullptr;
}

char *config_text_prepare(const char *text, Faults *faults)
{
    /* A number of one digit grows the most, to four bytes. */
    char *copy = memory_zeroed(4 * strlen(text) + 1), *out = copy, *comma = nullptr;
    const char *at = text, *token = at, *group = at, *cause = nullptr;
    int depth = 0, names = 0;
    while (*at && !cause) {
        token = at;
        /* libconfig 1.5 does not allow a comma after a list's last item. */
        if (comma && strchr(")]", *at))
            *comma = ' ';
        if (!strchr(" \t\n#/", *at))
            comma = *at == ',' ? out : nullptr;
        group = *at == '{' && depth == 0 ? at : group;
        depth += (*at == '{') - (*at == '}');
        names += *at == '=' || *at == ':';
        cause = names > MAX_NAMES ? "the file has over 1000 names" : copy_token(&at, &out);
    }
    if (cause || depth > 0)
        faults_add(faults, words_line_of(text, cause ? token : group), "%s",
                   cause ? cause : "this { is never closed with };");
    return copy;
}
