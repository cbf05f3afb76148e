#include "store/config_check.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/config_advice.h"

#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_*+-."

/* libconfig takes time in the square of the number of names. */
constexpr int MAX_NAMES = 1000;
constexpr int WORD_BYTES = 60;

typedef struct {
    Faults *faults;
    char *at;
    char *comma; /* if that was the last thing but for blanks and comments */
    int line, names;
    int depth, group_line; /* of braces, and where the outermost opened */
    char name[WORD_BYTES]; /* the latest */
} Scan;

static bool is_at(const Scan *scan, const char *prefix)
{
    return strncasecmp(scan->at, prefix, strlen(prefix)) == 0;
}

/* Past one of these there is no telling text from settings. The last is Windows-1252's. */
static bool is_at_wrong_quote(const Scan *scan)
{
    static const char *const quotes[] = {"'", "`", "‘", "’", "“", "”", "„", "«", "\x93"};
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++)
        if (is_at(scan, quotes[i]))
            return true;
    return false;
}

static bool refuse(const Scan *scan, const char *cause)
{
    return faults_add(scan->faults, scan->line, "%s", cause);
}

/* One that is left open hides every setting up to the end of the next, or of the file. */
static bool check_comment(Scan *scan)
{
    const char *end = strstr(scan->at + 2, "*/");
    if (!end)
        return refuse(scan, "this /* comment is never closed with */");
    if (memmem(scan->at + 2, (size_t)(end - scan->at - 2), "/*", 2))
        return refuse(scan, "this /* comment is not closed with */ before the next /*");
    for (; scan->at < end + 2; scan->at++)
        scan->line += *scan->at == '\n';
    return true;
}

static bool check_text(Scan *scan)
{
    for (scan->at++; *scan->at != '"'; scan->at++) {
        if (*scan->at == '\n')
            return refuse(scan, "this text has no closing quote; end it with a straight \"");
        if (is_at(scan, "\\x00"))
            return refuse(scan, "text cannot hold \\x00");
        scan->at += is_at(scan, "\\\"") || is_at(scan, "\\\\");
    }
    scan->at++;
    return true;
}

/* Version 1.5 wraps a number past 32 bits, 1.7 reads 010 as eight, and both read "." as zero. */
static bool check_word(Scan *scan)
{
    size_t length = strspn(scan->at, WORD_LETTERS);
    char word[WORD_BYTES], *end;
    snprintf(word, sizeof word, "%.*s", (int)length, scan->at);
    scan->at += length;
    if (!strchr("0123456789+-.", word[0])) {
        snprintf(scan->name, sizeof scan->name, "%s", word);
        return ++scan->names <= MAX_NAMES ||
               faults_add(scan->faults, scan->line, "the file has over %d names", MAX_NAMES);
    }
    const char *digits = word + strspn(word, "+-");
    if (digits[0] == '0' && isdigit((unsigned char)digits[1]))
        return faults_add(scan->faults, scan->line,
                          "%s could be decimal or octal; leave out the leading zero", word);
    bool fits = fabs(strtod(word, &end)) <= INT_MAX;
    return (fits && (size_t)(end - word) + strspn(end, "L") == length) ||
           refuse(scan, config_advise_number(scan->name, word).text);
}

/* Version 1.7 allows a comma after a list's last item, and 1.5 does not. */
static void drop_trailing_comma(Scan *scan)
{
    if (scan->comma && strchr(")]", *scan->at))
        *scan->comma = ' ';
    if (!isspace((unsigned char)*scan->at))
        scan->comma = *scan->at == ',' ? scan->at : nullptr;
}

static bool check_next(Scan *scan)
{
    if (is_at(scan, "#") || is_at(scan, "//"))
        scan->at = strchr(scan->at, '\n');
    if (is_at(scan, "/*"))
        return check_comment(scan);
    drop_trailing_comma(scan);
    if (is_at(scan, "\""))
        return check_text(scan);
    if (is_at_wrong_quote(scan))
        return refuse(scan, "curly or single quotes; use straight double quotes (\")");
    if (is_at(scan, "@include"))
        return refuse(scan, "@include is not allowed; put every setting in this one file");
    if (strchr(WORD_LETTERS, *scan->at))
        return check_word(scan);
    char mark = *scan->at++;
    scan->line += mark == '\n';
    if (mark == '{' && scan->depth++ == 0)
        scan->group_line = scan->line;
    scan->depth -= mark == '}';
    return true;
}

bool config_check(char *text, Faults *faults)
{
    Scan scan = {.faults = faults, .line = 1};
    for (scan.at = text; *scan.at;)
        if (!check_next(&scan))
            return false;
    return scan.depth <= 0 || faults_add(faults, scan.group_line, "this { is never closed with };");
}
