#include "synth/notation.h"

constexpr int MIDDLE_C = 60;
constexpr int OCTAVE = 12;

constexpr float ACCENTED = 1.35F;
constexpr float SOFTENED = 0.55F;

static bool take(const char **at, char wanted)
{
    if (**at != wanted)
        return false;
    ++*at;
    return true;
}

/* The distance of the next character from `first`, or -1 if it is not in that range. */
static int take_between(const char **at, char first, char last)
{
    if (**at < first || **at > last)
        return -1;
    return *(*at)++ - first;
}

/* Skips spaces and bar lines. Returns true if it passed a bar line. */
static bool skip_gap(const char **at)
{
    bool bar_line = false;
    for (; **at == ' ' || **at == '|'; ++*at)
        bar_line |= **at == '|';
    return bar_line;
}

/* Returns the MIDI note at the cursor, or -1 if there is none. */
static int read_pitch(const char **at, const Step *chord)
{
    static const int semitones_above_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (take(at, 'x'))
        return MIDDLE_C;
    int degree = take_between(at, '1', '0' + MAX_CHORD_NOTES);
    if (degree >= 0)
        return degree < chord->count ? chord->pitches[degree] : -1;
    int letter = take_between(at, 'A', 'G');
    if (letter < 0)
        return -1;
    int accidental = take(at, '#') ? 1 : -take(at, 'b');
    int octave = take_between(at, '0', '8');
    return octave < 0 ? -1 : (octave + 1) * OCTAVE + semitones_above_c[letter] + accidental;
}

static void read_notes(const char **at, const Step *chord, Step *step)
{
    do {
        int pitch = read_pitch(at, chord);
        if (pitch < 0) {
            step->faulty = true;
            return;
        }
        while (take(at, '^'))
            pitch += OCTAVE;
        while (take(at, 'v'))
            pitch -= OCTAVE;
        step->pitches[step->count++] = pitch;
    } while (step->count < MAX_CHORD_NOTES && take(at, '+'));
    if (take(at, '!'))
        step->strength = ACCENTED;
    else if (take(at, '?'))
        step->strength = SOFTENED;
}

Step notation_read(const char *text, int *offset, const Step *chord)
{
    Step step = {.length = 1, .strength = 1};
    const char *at = text + *offset;
    if (!take(&at, '.') && !take(&at, '-'))
        read_notes(&at, chord, &step);
    for (; *at && *at != ' ' && *at != '|'; at++)
        step.faulty = true;
    step.ends_bar = skip_gap(&at) || !*at;
    *offset = *at ? (int)(at - text) : 0;

    for (; step.count && take(&at, '-'); skip_gap(&at))
        step.length++;
    return step;
}
