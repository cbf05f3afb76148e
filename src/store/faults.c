#include "store/faults.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool faults_add(Faults *faults, int line, const char *format, ...)
{
    if (faults->count++ >= MAX_FAULTS)
        return false;
    Problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);

    /* A cause quotes the file, which may hold anything, and goes to a terminal. */
    for (char *letter = cause.text; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = *letter == '\t' ? ' ' : '?';

    Problem *fault = &faults->items[faults->count - 1];
    if (line == 0)
        return problem_set(fault, "%s: %s", faults->path, cause.text);
    return problem_set(fault, "%s:%d: %s", faults->path, line, cause.text);
}

void faults_print(const Faults *faults)
{
    for (int i = 0; i < faults->count && i < MAX_FAULTS; i++)
        fprintf(stderr, "%s\n", faults->items[i].text);
    if (faults->count > MAX_FAULTS)
        fprintf(stderr, "%s: and %d more\n", faults->path, faults->count - MAX_FAULTS);
}
