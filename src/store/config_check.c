#include "store/config_check.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/setting_words.h"

/* libconfig takes time in the square of the number of names. */
enum { MAX_TOKENS = 10000, WORD_BYTES = 64 };

typedef struct {
    Faults *faults;
    char *at;
    char *comma; /* the latest */
    int line, name_line;
    char previous;                            /* the first character of the last token */
    int depth, group_line;                    /* of braces, and where the outermost opened */
    bool in_list;                             /* between square or round brackets */
    char group[WORD_BYTES], name[WORD_BYTES]; /* the latest of each */
} Scan;

static bool is_at(const Scan *scan, const char *prefix)
{
    return strncmp(scan->at, prefix, strlen(prefix)) == 0;
}

static bool is_word_letter(char letter)
{
    return isalnum((unsigned char)letter) || (letter && strchr("_*+-.", letter));
}

static bool skip_block_comment(Scan *scan)
{
    const char *end = strstr(scan->at + 2, "*/");
    if (!end)
        return faults_add(scan->faults, scan->line, "this /* comment is never closed with */");
    for (; scan->at < end + 2; scan->at++)
        scan->line += *scan->at == '\n';
    return true;
}

static bool check_string(Scan *scan)
{
    for (scan->at++; *scan->at != '"'; scan->at++) {
        if (*scan->at == '\n')
            return faults_add(scan->faults, scan->line,
                              "this text has no closing quote; end it with a straight \"");
        if (strncasecmp(scan->at, "\\x00", 4) == 0)
            return faults_add(scan->faults, scan->line, "text cannot hold \\x00");
        if (is_at(scan, "\\\"") || is_at(scan, "\\\\"))
            scan->at++;
    }
    scan->at++;
    return true;
}

static bool refuse_value(Scan *scan, const char *value, const char *otherwise)
{
    char path[2 * WORD_BYTES];
    snprintf(path, sizeof path, "%s.%s", scan->group, scan->name);
    const Setting *setting = setting_in_any_case(path);
    if (!setting)
        return faults_add(scan->faults, scan->line, "%s is not a value; %s", value, otherwise);
    Problem cause;
    setting_refuse(setting, value, &cause);
    return faults_add(scan->faults, scan->line, "%s", cause.text);
}

/* Version 1.5 wraps a number past 32 bits, 1.7 reads 010 as eight, and both read "." as zero. */
static bool check_number(Scan *scan, const char *word, size_t length)
{
    const char *digits = word + strspn(word, "+-");
    if (digits[0] == '0' && isdigit((unsigned char)digits[1]))
        return faults_add(scan->faults, scan->line,
                          "%s could be decimal or octal; leave out the leading zero", word);
    char *end;
    double value = strtod(word, &end);
    if (end == word || (size_t)(end - word) + strspn(end, "L") != length || fabs(value) > INT_MAX)
        return refuse_value(scan, word, "use a smaller, plain number");
    return true;
}

static bool check_name(Scan *scan, const char *word)
{
    const char *dot = strchr(word, '.');
    if (dot)
        return faults_add(scan->faults, scan->line,
                          "a name cannot hold a dot; write %.*s = { %s = ...; };",
                          (int)(dot - word), word, dot + 1);
    snprintf(scan->name, sizeof scan->name, "%s", word);
    scan->name_line = scan->line;
    return true;
}

static bool check_word(Scan *scan)
{
    size_t length = 0;
    while (is_word_letter(scan->at[length]))
        length++;
    char word[WORD_BYTES];
    snprintf(word, sizeof word, "%.*s", (int)length, scan->at);
    scan->at += length;

    bool is_value = scan->previous == '=' || scan->in_list;
    if (strchr("0123456789+-.", word[0]))
        return !is_value || check_number(scan, word, length);
    if (strcasecmp(word, "true") == 0 || strcasecmp(word, "false") == 0)
        return true;
    bool names_next = scan->at[strspn(scan->at, " \t")] == '=';
    if (scan->previous == '=' && names_next && scan->name[0])
        return faults_add(scan->faults, scan->name_line, "%s has no value", scan->name);
    if (is_value && !names_next)
        return refuse_value(scan, word, "text goes in double quotes, and a flag is true or false");
    return check_name(scan, word);
}

/* The last two are Windows-1252's curly quotes. */
static bool is_at_wrong_quote(const Scan *scan)
{
    static const char *const quotes[] = {"'", "`", "‘", "’", "“", "”", "„", "«", "\x93", "\x94"};
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++)
        if (is_at(scan, quotes[i]))
            return true;
    return false;
}

static bool check_mark(Scan *scan)
{
    if (is_at(scan, "@include"))
        return faults_add(scan->faults, scan->line,
                          "@include is not allowed; put every setting in this one file");
    if (is_at_wrong_quote(scan))
        return faults_add(scan->faults, scan->line,
                          "curly or single quotes; use straight double quotes (\")");
    if ((unsigned char)*scan->at > 127)
        return faults_add(
            scan->faults, scan->line,
            "an accent, symbol or invisible character outside quotes; retype this line");
    if (*scan->at == ',')
        scan->comma = scan->at;
    char mark = *scan->at++;
    /* Deleting a list's last item leaves its comma, which 1.7 allows and 1.5 does not. */
    if ((mark == ']' || mark == ')') && scan->previous == ',')
        *scan->comma = ' ';
    if (mark == '{' && scan->depth++ == 0) {
        scan->group_line = scan->line;
        memcpy(scan->group, scan->name, sizeof scan->group);
    }
    scan->depth -= mark == '}';
    if (strchr("[]();{}", mark))
        scan->in_list = (mark == '[' || mark == '(') && scan->previous == '=';
    return true;
}

static bool check_token(Scan *scan)
{
    char first = *scan->at;
    bool fine;
    if (first == '"')
        fine = check_string(scan);
    else
        fine = is_word_letter(first) ? check_word(scan) : check_mark(scan);
    scan->previous = first == ':' ? '=' : first;
    return fine;
}

bool config_check(char *text, Faults *faults)
{
    Scan scan = {.faults = faults, .line = 1};
    scan.at = scan.comma = text;
    bool fine = true;
    for (int tokens = 0; fine && *scan.at;) {
        if (isspace((unsigned char)*scan.at))
            scan.line += *scan.at++ == '\n';
        else if (is_at(&scan, "#") || is_at(&scan, "//"))
            scan.at = strchrnul(scan.at, '\n');
        else if (is_at(&scan, "/*"))
            fine = skip_block_comment(&scan);
        else if (++tokens > MAX_TOKENS)
            fine = faults_add(faults, scan.line, "over %d names, values and marks", MAX_TOKENS);
        else
            fine = check_token(&scan);
    }
    if (fine && scan.depth > 0)
        return faults_add(faults, scan.group_line, "the { after %s is never closed with };",
                          scan.group);
    return fine;
}
