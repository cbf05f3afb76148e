#include "cli/script.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cabinet/calendar.h"
#include "os/memory.h"
#include "parse/guess.h"
#include "parse/plain_text.h"
#include "parse/words.h"

#define CONTROLS                                                                                   \
    "coin1, coin2, service, test, or p1- or p2- with start, up, down, left, right, a or b"

static const struct {
    const char *name, *operands;
} forms[] = {
    [STEP_WAIT] = {"wait", " N"},
    [STEP_PRESS] = {"press", " CONTROL"},
    [STEP_DOWN] = {"down", " CONTROL"},
    [STEP_UP] = {"up", " CONTROL"},
    [STEP_ROLL] = {"roll", " DX DY [p2]"},
    [STEP_TOUCH] = {"touch", " X Y"},
    [STEP_LIFT] = {"lift", ""},
    [STEP_AUTOPLAY] = {"autoplay", " N [p2]"},
    [STEP_CLOCK] = {"clock", " YYYY-MM-DD HH:MM, or clock unknown"},
    [STEP_SHOT] = {"shot", " FILE"},
    [STEP_REPORT] = {"report", ""},
};

typedef struct {
    ScriptStep step;
    char *rest;
    Size screen;
    Faults *faults;
} Line;

static bool refuse(const Line *line, const char *what, const char *word)
{
    return faults_add(line->faults, line->step.line, "%s%s%.60s%s; the form is %s%s", what,
                      *word ? " '" : "", word, *word ? "'" : "", forms[line->step.kind].name,
                      forms[line->step.kind].operands);
}

static bool take_kind(Line *line, const char *word)
{
    Guess guess = {.typed = word};
    char names[128] = "";
    for (int i = 0; i < COUNT_OF(forms); i++) {
        line->step.kind = (StepKind)i;
        if (strcasecmp(word, forms[i].name) == 0)
            return true;
        guess_consider(&guess, forms[i].name, forms[i].name);
        WORDS_APPEND(names, "%s%s", words_separator(i, COUNT_OF(forms)), forms[i].name);
    }
    return faults_add(line->faults, line->step.line, "unknown step '%.60s'; %s", word,
                      guess_advice(&guess, names).text);
}

static bool take_control(Line *line)
{
    Guess guess = {.typed = words_next(&line->rest)};
    if (!*guess.typed)
        return refuse(line, "the control is missing", "");
    for (int i = 0; i < CONTROL_COUNT; i++) {
        line->step.control = (Control)i;
        if (strcasecmp(guess.typed, control_names[i]) == 0)
            return true;
        guess_consider(&guess, control_names[i], control_names[i]);
    }
    return faults_add(line->faults, line->step.line, "unknown control '%.60s'; %s", guess.typed,
                      guess_advice(&guess, CONTROLS).text);
}

static bool take_number(Line *line, int min, int max, int *value)
{
    const char *word = words_next(&line->rest);
    if (!*word)
        return refuse(line, "a number is missing", "");
    return words_int(word, min, max, value) ||
           faults_add(line->faults, line->step.line,
                      "%s cannot take '%.60s'; use a whole number from %d to %d",
                      forms[line->step.kind].name, word, min, max);
}

static bool take_player(Line *line)
{
    const char *word = words_next(&line->rest);
    line->step.player = strcasecmp(word, "p2") == 0;
    return !*word || line->step.player || strcasecmp(word, "p1") == 0 ||
           refuse(line, "unknown player", word);
}

static bool take_clock(Line *line)
{
    char *words = words_trim(line->rest);
    line->rest = strchr(words, '\0');
    if (strcasecmp(words, "unknown") == 0)
        return true;
    struct tm time = {};
    ClockFacts *clock = &line->step.clock;
    const char *end = strptime(words, strpbrk(words, "T") ? "%FT%R" : "%F %R", &time);
    end = end && *end ? strptime(end, ":%S", &time) : end;
    clock->known = end && !*end &&
                   calendar_join((CalendarTime){time.tm_year + 1900, time.tm_mon + 1, time.tm_mday,
                                                time.tm_hour, time.tm_min},
                                 &clock->local_seconds);
    clock->local_seconds += time.tm_sec;
    return clock->known || refuse(line, *words ? "no such time as" : "the time is missing", words);
}

/* The rest of the line, spaces and all. Only a # that starts a word starts a comment here. */
static bool take_path(Line *line)
{
    char *path = words_trim(line->rest);
    char *end = path;
    if (*path == '"') {
        end = strchr(++path, '"');
        if (!end)
            return refuse(line, "the closing quote is missing", "");
        line->rest = end + 1;
        line->rest[strcspn(line->rest, "#")] = '\0';
    } else {
        while (*end && !(*end == '#' && (end == path || strchr(" \t", end[-1]))))
            end++;
        line->rest = end;
    }
    *end = '\0';
    line->step.path = words_trim(path);
    return *line->step.path || refuse(line, "the file is missing", "");
}

static bool take_operands(Line *line)
{
    ScriptStep *step = &line->step;
    if (step->kind != STEP_SHOT)
        line->rest[strcspn(line->rest, "#")] = '\0';
    switch (step->kind) {
    case STEP_WAIT:
        return take_number(line, 0, MAX_STEP_TICKS, &step->ticks);
    case STEP_AUTOPLAY:
        return take_number(line, 0, MAX_STEP_TICKS, &step->ticks) && take_player(line);
    case STEP_PRESS:
    case STEP_DOWN:
    case STEP_UP:
        return take_control(line);
    case STEP_ROLL:
        return take_number(line, -MAX_STEP_ROLL, MAX_STEP_ROLL, &step->point.x) &&
               take_number(line, -MAX_STEP_ROLL, MAX_STEP_ROLL, &step->point.y) &&
               take_player(line);
    case STEP_TOUCH:
        return take_number(line, 0, line->screen.width - 1, &step->point.x) &&
               take_number(line, 0, line->screen.height - 1, &step->point.y);
    case STEP_CLOCK:
        return take_clock(line);
    case STEP_SHOT:
        return take_path(line);
    default:
        return true;
    }
}

/* False for a line with no step in it, as well as for a fault. */
static bool take_step(Line *line)
{
    char *name = words_next(&line->rest);
    char *comment = strchr(name, '#');
    if (comment) {
        *comment = '\0';
        line->rest = comment;
    }
    if (!*name || !take_kind(line, name) || !take_operands(line))
        return false;
    const char *extra = words_next(&line->rest);
    return !*extra || refuse(line, "unexpected", extra);
}

bool script_parse(Script *script, const char *data, size_t length, Size screen, Faults *faults)
{
    char *text = plain_text_from(data, length, faults);
    Bytes steps;
    FILE *out = memory_stream(&steps);
    *script = (Script){.text = text};
    for (int number = 1; text && faults->count < MAX_FAULTS; number++) {
        Line line = {{.line = number}, strsep(&text, "\n"), screen, faults};
        if (take_step(&line))
            script->count += (int)fwrite(&line.step, sizeof line.step, 1, out);
    }
    fclose(out);
    script->steps = (ScriptStep *)steps.data;
    return faults->count == 0;
}

void script_free(Script *script)
{
    free(script->steps);
    free(script->text);
    *script = (Script){};
}
