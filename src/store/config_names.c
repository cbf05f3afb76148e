#include "store/config_names.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/settings.h"
#include "store/words.h"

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

static Names all_groups(void)
{
    Names names = {""};
    for (int i = 0; i < settings_count; i++) {
        Names group = group_of(settings_table[i].path);
        if (i == 0 || !is_in(settings_table[i - 1].path, group.text))
            add_name(&names, group.text);
    }
    return names;
}

static Names all_in(const char *group)
{
    Names names = {""};
    for (int i = 0; i < settings_count; i++)
        if (is_in(settings_table[i].path, group))
            add_name(&names, name_of(settings_table[i].path));
    return names;
}

bool config_names_has_group(const char *group)
{
    return all_in(group).text[0] != '\0';
}

Problem config_names_refuse_group(const char *name)
{
    Guess guess = {.typed = name};
    for (int i = 0; i < settings_count; i++)
        guess_consider(&guess, group_of(settings_table[i].path).text, settings_table[i].path);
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
    for (int i = 0; i < settings_count; i++)
        if (is_in(settings_table[i].path, group))
            guess_consider(&guess, name_of(settings_table[i].path), settings_table[i].path);
    for (int i = settings_count - 1; i >= 0; i--)
        guess_consider(&guess, name_of(settings_table[i].path), settings_table[i].path);
    return guess.meant;
}

Problem config_names_refuse_setting(const char *group, const char *name)
{
    const char *meant = path_meant(group, name);
    Problem advice;
    if (group && config_names_has_group(name))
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
