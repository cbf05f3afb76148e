#include "store/config_advice.h"

#include <stdio.h>
#include <string.h>

#include "parse/guess.h"
#include "parse/words.h"
#include "store/setting_words.h"

constexpr int LONGEST_LINE = 200;

typedef struct {
    char text[300];
} Names;

static Names group_of(const char *path)
{
    Names group;
    snprintf(group.text, sizeof group.text, "%.*s", (int)strcspn(path, "."), path);
    return group;
}

static const char *name_of(const char *path)
{
    return strchr(path, '.') + 1;
}

static bool is_in(const char *path, const char *group)
{
    return group && strcasecmp(group_of(path).text, group) == 0;
}

static void add_name(Names *names, const char *name)
{
    words_append(names->text, sizeof names->text, "%s%s", names->text[0] ? ", " : "", name);
}

static Names all_groups()
{
    Names names = {""};
    for (int i = 0; i < setting_count(); i++) {
        Names group = group_of(setting_at(i)->path);
        if (i == 0 || !is_in(setting_at(i - 1)->path, group.text))
            add_name(&names, group.text);
    }
    return names;
}

static Names all_in(const char *group)
{
    Names names = {""};
    for (int i = 0; i < setting_count(); i++)
        if (is_in(setting_at(i)->path, group))
            add_name(&names, name_of(setting_at(i)->path));
    return names;
}

Problem config_advise_group(const char *name)
{
    Guess guess = {.typed = name};
    for (int i = 0; i < setting_count(); i++)
        guess_consider(&guess, group_of(setting_at(i)->path).text, setting_at(i)->path);
    Problem cause;
    if (guess.meant)
        problem_set(&cause, "unknown group %.60s; did you mean %s?", name,
                    group_of(guess.meant).text);
    else
        problem_set(&cause, "unknown group %.60s; the groups are %s", name, all_groups().text);
    return cause;
}

/* Of equally near names, its own group's wins, and then the table's last: audio's volume. */
static const char *path_meant(const char *group, const char *name)
{
    Guess guess = {.typed = name};
    for (int i = 0; i < setting_count(); i++)
        if (is_in(setting_at(i)->path, group))
            guess_consider(&guess, name_of(setting_at(i)->path), setting_at(i)->path);
    for (int i = setting_count() - 1; i >= 0; i--)
        guess_consider(&guess, name_of(setting_at(i)->path), setting_at(i)->path);
    return guess.meant;
}

Problem config_advise_setting(const char *group, const char *name)
{
    const char *meant = path_meant(group, name);
    Problem advice;
    if (group && setting_group_exists(name))
        problem_set(&advice, "it is a group of its own, so close %s with }; before it", group);
    else if (meant && is_in(meant, group))
        problem_set(&advice, "did you mean %s?", meant);
    else if (meant)
        problem_set(&advice, "did you mean %s? It goes inside %s = { };", meant,
                    group_of(meant).text);
    else if (group)
        problem_set(&advice, "this group has %s", all_in(group).text);
    else
        problem_set(&advice, "the groups are %s", all_groups().text);
    Problem cause;
    problem_set(&cause, "unknown setting %s%s%.60s; %s", group ? group : "", group ? "." : "", name,
                advice.text);
    return cause;
}

Problem config_advise_number(const char *name, const char *number)
{
    Problem cause;
    problem_set(&cause, "%s is not a small, plain number; text goes in double quotes", number);
    for (int i = 0; i < setting_count(); i++)
        if (strcasecmp(name_of(setting_at(i)->path), name) == 0)
            problem_set(&cause, "%s cannot be %s; use %s", name, number,
                        setting_allowed(setting_at(i)).text);
    return cause;
}

static const char *syntax_advice(const char *error, const char *line)
{
    static const struct {
        const char *pattern, *advice;
    } slips[] = {
        {"[=:] *(yes|no|on|off)\\>", "a flag is true or false"},
        {"^[a-z]+[.][a-z0-9_]+ *[=:]",
         "a name cannot hold a dot; write group = { name = value; };"},
        {"[=:] *[0-9]+(%|,[0-9])", "write a number in digits alone"},

        {"^[^\"#]*[^\t -~]", "it has an accent or invisible character outside quotes; retype it"},
    };
    if (strstr(error, "duplicate"))
        return "each group and each setting may appear only once";
    for (int i = 0; i < COUNT_OF(slips); i++)
        if (words_match(slips[i].pattern, line))
            return slips[i].advice;
    return "the form is group = { name = value; }; and a value is a number, true, false, or text "
           "in straight double quotes";
}

Problem config_advise_syntax(const char *error, const char *line)
{
    char copy[LONGEST_LINE];
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(line, "\n"), line);
    const char *words = words_trim(copy);
    Problem cause;
    problem_set(&cause, "%s in '%.80s'; %s", error, words, syntax_advice(error, words));
    return cause;
}
