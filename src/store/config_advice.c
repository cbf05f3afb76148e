#include "store/config_advice.h"

#include <stdio.h>
#include <string.h>

#include "cabinet/settings.h"
#include "parse/guess.h"
#include "parse/words.h"

bool config_group_exists(const char *group)
{
    for (int i = 0; i < setting_count(); i++)
        if (setting_is_in(setting_at(i), group))
            return true;
    return false;
}

/* Lists the settings in a group, or for "" the groups themselves. */
static Problem names_in(const char *group)
{
    Problem list;
    problem_set(&list, *group ? "this group has" : "the groups are");
    ShortText last = {""};
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        if (*group ? !setting_is_in(setting, group) : setting_is_in(setting, last.text))
            continue;
        ShortText own = setting_group(setting);
        WORDS_APPEND(list.text, "%s %s", last.text[0] ? "," : "",
                     *group ? setting_name(setting) : own.text);
        last = own;
    }
    return list;
}

Problem config_advise_group(const char *name)
{
    Guess guess = {.typed = name};
    for (int i = 0; i < setting_count(); i++)
        guess_consider(&guess, setting_group(setting_at(i)).text, setting_at(i)->path);
    Problem advice = names_in(""), cause;
    if (guess.meant)
        problem_set(&advice, "did you mean %s?", setting_group(setting_named(guess.meant)).text);
    problem_set(&cause, "unknown group %.60s; %s", name, advice.text);
    return cause;
}

Problem config_advise_setting(const char *group, const char *name)
{
    /* Of equally near names, its own group's wins, and then the table's last: audio's volume. */
    Guess guess = {.typed = name};
    for (int i = 2 * setting_count() - 1; i >= 0; i--) {
        const Setting *setting = setting_at(i % setting_count());
        if (i < setting_count() || setting_is_in(setting, group))
            guess_consider(&guess, setting_name(setting), setting->path);
    }
    Problem advice = names_in(group), cause;
    if (*group && config_group_exists(name))
        problem_set(&advice, "it is a group of its own, so close %s with }; before it", group);
    else if (guess.meant && setting_is_in(setting_named(guess.meant), group))
        problem_set(&advice, "did you mean %s?", guess.meant);
    else if (guess.meant)
        problem_set(&advice, "did you mean %s? It goes inside %s = { };", guess.meant,
                    setting_group(setting_named(guess.meant)).text);
    problem_set(&cause, "unknown setting %s%s%.60s; %s", group, *group ? "." : "", name,
                advice.text);
    return cause;
}

Problem config_advise_syntax(const char *error, const char *line)
{
    static const struct {
        const char *pattern, *advice;
    } slips[] = {
        {"^duplicate", "each group and each setting may appear only once"},
        {"[=:] *(yes|no|on|off)\\>", "a flag is true or false"},
        {"'[a-z]+[.][a-z0-9_]+ *[=:]",
         "a name cannot hold a dot; write group = { name = value; };"},
        {"[=:] *[0-9]+,[0-9]", "write a number in digits alone"},
        {"[=:] *[[(]? *(['`]|‘|’|«)", "text goes in straight double quotes (\")"},
        {"^[^\"#]*[^\t -~]", "it has an accent or invisible character outside quotes; retype it"},
        {"", "the form is group = { name = value; }; and a value is a number, true, false, or "
             "text in straight double quotes"},
    };
    char copy[200];
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(line, "\n"), line);
    Problem cause;
    problem_set(&cause, "%s in '%.80s'", error, words_trim(copy));
    int slip = 0;
    while (slip < COUNT_OF(slips) - 1 && !words_match(slips[slip].pattern, cause.text))
        slip++;
    WORDS_APPEND(cause.text, "; %s", slips[slip].advice);
    return cause;
}
