#include "store/config.h"

#include <fcntl.h>
#include <libconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "parse/plain_text.h"
#include "parse/words.h"
#include "store/config_advice.h"
#include "store/config_text.h"
#include "store/setting_words.h"

static int line_of(const config_setting_t *node)
{
    return (int)config_setting_source_line(node);
}

static void add_fault(Config *config, const config_setting_t *node, Problem cause)
{
    faults_add(&config->faults, line_of(node), "%s", cause.text);
}

/* Values that suit their type, but that no device could ever answer to. */
static bool check_form(const Setting *setting, const char *words, Problem *cause)
{
    static const struct {
        const char *path_holds, *pattern, *allowed;
    } forms[] = {
        {"display.mode", "^[0-9]+x[0-9]+i?(@[0-9]+([.][0-9]+)?)?$",
         "a size, and perhaps a rate, as in \"1280x720\" or \"720x480i@59.94\""},
        {"_roll_", "^REL_", "a relative axis, as in \"REL_X+\""},
        {"leds.", "^[^/]*$", "just the name of its folder in /sys/class/leds"},
    };
    for (int i = 0; *words && i < COUNT_OF(forms); i++)
        if (strstr(setting->path, forms[i].path_holds) && !words_match(forms[i].pattern, words))
            return problem_set(cause, "%s cannot be \"%s\"; use %s", setting->path, words,
                               forms[i].allowed);
    return true;
}

/* libconfig's own numbers may be hexadecimal, or end in L. 010 is eight to some of its versions. */
static bool parse_bare_number(Settings *settings, const Setting *setting, const char *typed,
                              Problem *cause)
{
    if (words_match("^[-+]?0[0-9]", typed))
        return problem_set(cause, "%.60s could be decimal or octal; leave out the leading zero",
                           typed);
    char *end, plain[32];
    snprintf(plain, sizeof plain, "%.15g", strtod(typed, &end));
    return (setting->type == SETTING_NUMBER && end > typed && !end[strspn(end, "L")] &&
            setting_parse(settings, setting, plain, cause)) ||
           setting_refuse(setting, typed, cause);
}

static bool parse_string(Settings *settings, const Setting *setting, const char *string,
                         Problem *cause)
{
    if (words_start(string, BARE_NUMBER))
        return parse_bare_number(settings, setting, string + 1, cause);
    char *copy = memory_check(strdup(string));
    const char *words = words_trim(copy);
    bool parsed =
        setting_parse(settings, setting, words, cause) && check_form(setting, words, cause);
    free(copy);
    return parsed;
}

/* A list is read as its items with commas between, which is how the saved state has it. */
static bool parse_list(Settings *settings, const Setting *setting, const config_setting_t *node,
                       Problem *cause)
{
    Spelling items = {""};
    for (int i = 0; i < config_setting_length(node); i++) {
        const char *item = config_setting_get_string_elem(node, i);
        if (!item || words_start(item, BARE_NUMBER))
            return setting_refuse(setting, "a list of anything but text", cause);
        WORDS_APPEND(items.text, "%s%s", i ? "," : "", item);
    }
    return setting_parse(settings, setting, items.text, cause);
}

static bool parse_value(Settings *settings, const Setting *setting, const config_setting_t *node,
                        Problem *cause)
{
    if (config_setting_type(node) == CONFIG_TYPE_STRING)
        return parse_string(settings, setting, config_setting_get_string(node), cause);
    if (config_setting_is_group(node))
        return setting_refuse(setting, "a group", cause);
    if (config_setting_is_aggregate(node))
        return setting_is_list(setting) ? parse_list(settings, setting, node, cause)
                                        : setting_refuse(setting, "a list", cause);
    const char *flag = config_setting_get_bool(node) ? "true" : "false";
    return setting->type == SETTING_FLAG ? setting_parse(settings, setting, flag, cause)
                                         : setting_refuse(setting, flag, cause);
}

static void take_setting(Config *config, const char *group, const config_setting_t *node)
{
    const char *name = config_setting_name(node);
    const Setting *setting = setting_named(short_text("%s.%s", group, name).text);
    if (!setting) {
        add_fault(config, node, config_advise_setting(group, name));
        return;
    }
    int *line = &config->lines[setting_index(setting)];
    if (*line)
        faults_add(&config->faults, line_of(node), "%s is already set on line %d; keep one",
                   setting->path, *line);
    *line = line_of(node);
    Problem cause;
    if (!parse_value(&config->settings, setting, node, &cause))
        add_fault(config, node, cause);
}

static void take_group(Config *config, const config_setting_t *node)
{
    const char *name = config_setting_name(node);
    bool is_known = config_group_exists(name);
    if (is_known && config_setting_is_group(node))
        for (int i = 0; i < config_setting_length(node); i++)
            take_setting(config, name, config_setting_get_elem(node, (unsigned)i));
    else if (is_known)
        faults_add(&config->faults, line_of(node), "%s is a group; write %s = { name = value; };",
                   name, name);
    else if (config_setting_is_group(node))
        add_fault(config, node, config_advise_group(name));
    else
        add_fault(config, node, config_advise_setting("", name));
}

/* An error at the very end has the number of a line that is not there. */
static void refuse_syntax(Config *config, const config_t *tree, const char *text)
{
    int line = 1;
    for (; line < config_error_line(tree) && strchr(text, '\n')[1]; line++)
        text = strchr(text, '\n') + 1;
    faults_add(&config->faults, line, "%s",
               config_advise_syntax(config_error_text(tree), text).text);
}

static void take_text(Config *config, const char *text)
{
    char *prepared = config_text_prepare(text, &config->faults);
    config_t tree;
    config_init(&tree);
    if (!config->faults.count && config_read_string(&tree, prepared)) {
        const config_setting_t *root = config_root_setting(&tree);
        for (int i = 0; i < config_setting_length(root); i++)
            take_group(config, config_setting_get_elem(root, (unsigned)i));
    } else if (!config->faults.count) {
        refuse_syntax(config, &tree, text);
    }
    config_destroy(&tree);
    free(prepared);
}

static void start(Config *config, const char *path)
{
    *config = (Config){.faults.path = path};
    settings_default(&config->settings);
}

bool config_parse(Config *config, const char *path, const char *data, size_t length)
{
    start(config, path);
    char *text = plain_text_from(data, length, &config->faults);
    if (text)
        take_text(config, text);
    free(text);
    return config->faults.count == 0;
}

static bool sets_anything(const Config *config)
{
    for (int i = 0; i < setting_count(); i++)
        if (config->lines[i])
            return true;
    return false;
}

/* A power cut in an editor's save can leave no file, or an empty one, and that means free play. */
static bool keeps_charging(Config *config, bool is_absent, const Preferences *last)
{
    bool charged = last->has_file && !last->file.coins.free_play;
    if (!charged || sets_anything(config) || strcmp(config->faults.path, "/dev/null") == 0)
        return true;
    return faults_add(&config->faults, is_absent ? 0 : 1,
                      "the file %s, and this was a coin cabinet; restore it, or write "
                      "coins = { free_play = true; };",
                      is_absent ? "is missing" : "sets nothing");
}

bool config_load(Config *config, const char *path, bool may_be_absent, const Preferences *last)
{
    Bytes bytes;
    Problem cause;
    FileResult result = file_read(AT_FDCWD, path, CONFIG_MAX_MEGABYTES, &bytes, &cause);
    if (result != FILE_READ) {
        start(config, path);
        if (result == FILE_ABSENT && may_be_absent)
            return keeps_charging(config, true, last);
        return faults_add(&config->faults, 0, "cannot be read: %s", cause.text);
    }
    bool parsed = config_parse(config, path, bytes.data, bytes.length);
    free(bytes.data);
    return parsed && keeps_charging(config, false, last);
}
