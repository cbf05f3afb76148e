#include "store/config.h"

#include <fcntl.h>
#include <libconfig.h>
#include <stdlib.h>
#include <string.h>

#include "store/config_check.h"
#include "store/plain_text.h"
#include "store/setting_words.h"
#include "store/words.h"

enum { PATH_BYTES = 128 };

static int line_of(const config_setting_t *node)
{
    return (int)config_setting_source_line(node);
}

static const char *last_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot ? dot + 1 : path;
}

static bool is_in_group(const Setting *setting, const char *group)
{
    size_t length = strlen(group);
    return strncasecmp(setting->path, group, length) == 0 && setting->path[length] == '.';
}

/* The settings of a group, or the groups themselves for NULL, with commas between. */
static Spelling names_in(const char *group)
{
    Spelling names = {""};
    const char *previous = "";
    for (const Setting *row = settings_table; row < settings_table + settings_count; row++) {
        const char *name = group ? last_name(row->path) : row->path;
        size_t length = strcspn(name, ".");
        if (group ? is_in_group(row, group) : strncmp(name, previous, length + 1) != 0)
            words_append(names.text, sizeof names.text, "%s%.*s", names.text[0] ? ", " : "",
                         (int)length, name);
        previous = name;
    }
    return names;
}

/* A near miss within the right group comes before the same name in another group. */
static const char *setting_meant(const char *group, const char *name)
{
    Guess guess = {.typed = name};
    for (int i = 0; group && i < settings_count; i++)
        if (is_in_group(&settings_table[i], group))
            guess_consider(&guess, last_name(settings_table[i].path), settings_table[i].path);
    /* Of several with one name, the table's last is the more general: audio.volume. */
    for (int i = settings_count - 1; i >= 0; i--)
        guess_consider(&guess, last_name(settings_table[i].path), settings_table[i].path);
    return guess.meant;
}

static void refuse_setting_name(Config *config, const char *group, const config_setting_t *node)
{
    const char *name = config_setting_name(node);
    const char *meant = setting_meant(group, name);
    char advice[sizeof(Spelling) + PATH_BYTES] = "";
    if (meant && group && is_in_group(setting_named(meant), group))
        words_append(advice, sizeof advice, "did you mean %s?", meant);
    else if (meant)
        words_append(advice, sizeof advice, "did you mean %s? It goes inside %.*s = { };", meant,
                     (int)strcspn(meant, "."), meant);
    else
        words_append(advice, sizeof advice, "%s %s", group ? "this group has" : "the groups are",
                     names_in(group).text);
    faults_add(&config->faults, line_of(node), "unknown setting %s%s%.60s; %s", group ? group : "",
               group ? "." : "", name, advice);
}

static void refuse_group_name(Config *config, const config_setting_t *node)
{
    Guess guess = {.typed = config_setting_name(node)};
    for (int i = 0; i < settings_count; i++) {
        const char *path = settings_table[i].path;
        char group[PATH_BYTES] = "";
        words_append(group, sizeof group, "%.*s", (int)strcspn(path, "."), path);
        guess_consider(&guess, group, path);
    }
    if (guess.meant)
        faults_add(&config->faults, line_of(node), "unknown group %.60s; did you mean %.*s?",
                   guess.typed, (int)strcspn(guess.meant, "."), guess.meant);
    else
        faults_add(&config->faults, line_of(node), "unknown group %.60s; the groups are %s",
                   guess.typed, names_in(NULL).text);
}

static Spelling spell_node(const config_setting_t *node)
{
    Spelling words = {""};
    switch (config_setting_type(node)) {
    case CONFIG_TYPE_BOOL:
        return config_setting_get_bool(node) ? (Spelling){"true"} : (Spelling){"false"};
    case CONFIG_TYPE_INT:
    case CONFIG_TYPE_INT64:
        snprintf(words.text, sizeof words.text, "%lld", config_setting_get_int64(node));
        return words;
    case CONFIG_TYPE_FLOAT:
        snprintf(words.text, sizeof words.text, "%.15g", config_setting_get_float(node));
        return words;
    case CONFIG_TYPE_GROUP:
        return (Spelling){"a group"};
    default:
        return config_setting_length(node) ? (Spelling){"a list"} : (Spelling){"an empty list"};
    }
}

static bool parse_string(Settings *settings, const Setting *setting, const char *string,
                         Problem *cause)
{
    char *copy = strdup(string);
    if (!copy)
        return problem_set(cause, "out of memory");
    bool parsed = setting_parse(settings, setting, words_trim(copy), cause);
    free(copy);
    return parsed;
}

/* A number will not do for text: 0.50 has already lost its last digit. */
static bool parse_single(Settings *settings, const Setting *setting, const config_setting_t *node,
                         Problem *cause)
{
    if (config_setting_type(node) == CONFIG_TYPE_STRING)
        return parse_string(settings, setting, config_setting_get_string(node), cause);
    Spelling words = spell_node(node);
    bool takes_bare_words = setting->type == SETTING_FLAG || setting->type == SETTING_NUMBER;
    return (takes_bare_words && setting_parse(settings, setting, words.text, cause)) ||
           setting_refuse(setting, words.text, cause);
}

static void take_value(Config *config, const Setting *setting, const config_setting_t *node)
{
    bool is_list = setting->type == SETTING_LIST && config_setting_length(node) > 0 &&
                   !config_setting_is_group(node);
    Problem cause;
    if (!is_list) {
        if (!parse_single(&config->settings, setting, node, &cause))
            faults_add(&config->faults, line_of(node), "%s", cause.text);
        return;
    }
    int chosen = 0;
    for (int i = 0; i < config_setting_length(node); i++) {
        const config_setting_t *item = config_setting_get_elem(node, (unsigned)i);
        if (parse_single(&config->settings, setting, item, &cause))
            chosen |= setting_int(&config->settings, setting);
        else
            faults_add(&config->faults, line_of(node), "%s", cause.text);
    }
    setting_set_int(&config->settings, setting, chosen);
}

static void take_setting(Config *config, const char *group, const config_setting_t *node)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s.%s", group, config_setting_name(node));
    const Setting *setting = setting_in_any_case(path);
    if (!setting) {
        refuse_setting_name(config, group, node);
        return;
    }
    int *line = &config->lines[setting - settings_table];
    if (*line)
        faults_add(&config->faults, line_of(node), "%s is already set on line %d; keep one",
                   setting->path, *line);
    *line = line_of(node);
    take_value(config, setting, node);
}

static void take_group(Config *config, const config_setting_t *node)
{
    const char *name = config_setting_name(node);
    bool is_known = names_in(name).text[0];
    if (is_known && config_setting_is_group(node))
        for (int i = 0; i < config_setting_length(node); i++)
            take_setting(config, name, config_setting_get_elem(node, (unsigned)i));
    else if (is_known)
        faults_add(&config->faults, line_of(node), "%s is a group; write %s = { name = value; };",
                   name, name);
    else if (config_setting_is_group(node))
        refuse_group_name(config, node);
    else
        refuse_setting_name(config, NULL, node);
}

static void refuse_syntax(Config *config, const config_t *tree, const char *text)
{
    int line = 1;
    for (; line < config_error_line(tree) && strchr(text, '\n')[1]; line++)
        text = strchr(text, '\n') + 1;
    text += strspn(text, " \t");
    const char *cause = config_error_text(tree);
    const char *advice = strstr(cause, "duplicate")
                             ? "each group and each setting may appear only once"
                             : "the form is group = { name = value; };";
    faults_add(&config->faults, line, "%s in '%.*s'; %s", cause,
               min_int(60, (int)strcspn(text, "\n")), text, advice);
}

static void take_text(Config *config, const char *text)
{
    config_t tree;
    config_init(&tree);
    if (config_read_string(&tree, text)) {
        const config_setting_t *root = config_root_setting(&tree);
        for (int i = 0; i < config_setting_length(root); i++)
            take_group(config, config_setting_get_elem(root, (unsigned)i));
    } else {
        refuse_syntax(config, &tree, text);
    }
    config_destroy(&tree);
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
    if (!text)
        return false;
    if (config_check(text, &config->faults))
        take_text(config, text);
    free(text);
    return config->faults.count == 0;
}

bool config_load(Config *config, const char *path, bool may_be_absent)
{
    Bytes bytes;
    Problem cause;
    FileResult result = file_read(AT_FDCWD, path, CONFIG_MAX_MEGABYTES, &bytes, &cause);
    if (result != FILE_READ) {
        start(config, path);
        return (result == FILE_ABSENT && may_be_absent) ||
               faults_add(&config->faults, 0, "cannot be read: %s", cause.text);
    }
    bool parsed = config_parse(config, path, bytes.data, bytes.length);
    free(bytes.data);
    return parsed;
}
