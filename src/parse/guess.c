#include "parse/guess.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/maths.h"

constexpr int LONGEST_GUESS = 48;

/* The fewest letters to add, drop or change, whatever their case. */
static int edit_distance(const char *from, const char *to)
{
    int length = (int)strlen(to);
    if (length > LONGEST_GUESS || strlen(from) > LONGEST_GUESS)
        return INT_MAX;
    int row[LONGEST_GUESS + 1];
    for (int i = 0; i <= LONGEST_GUESS; i++)
        row[i] = i;
    for (; *from; from++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            bool differs = tolower((unsigned char)*from) != tolower((unsigned char)to[i - 1]);
            int changed = diagonal + differs;
            diagonal = row[i];
            row[i] = min_int(changed, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void guess_consider(Guess *guess, const char *spelling, const char *meant)
{
    int distance = edit_distance(guess->typed, spelling);
    bool near = distance <= ((int)strlen(spelling) + 2) / 3;
    if (near && (!guess->meant || distance < guess->distance)) {
        guess->meant = meant;
        guess->distance = distance;
    }
}

Problem guess_advice(const Guess *guess, const char *allowed)
{
    Problem advice;
    if (guess->meant)
        problem_set(&advice, "did you mean %s? If not, use %s", guess->meant, allowed);
    else
        problem_set(&advice, "use %s", allowed);
    return advice;
}
