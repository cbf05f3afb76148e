#include "parse/faults.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/variadic.h"

/* A cause quotes the file, which may hold anything, and goes to a terminal and the journal. */
static void make_printable(char *text)
{
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        wchar_t letter;
        size = mbrtowc(&letter, text, left, &(mbstate_t){});
        if (size > left || !iswprint((wint_t)letter)) {
            *text = *text == '\t' ? ' ' : '?';
            size = 1;
        }
    }
}

bool faults_add(Faults *faults, int line, const char *format, ...)
{
    if (faults->count++ >= MAX_FAULTS)
        return false;
    Problem cause;
    PRINT_ARGUMENTS(cause.text, sizeof cause.text, format);

    make_printable(cause.text);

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
