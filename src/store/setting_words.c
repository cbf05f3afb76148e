#include "store/setting_words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "cabinet/hours.h"
#include "parse/words.h"
#include "store/binding.h"

bool setting_is_list(const Setting *setting)
{
    return setting->type == SETTING_LIST || setting->type == SETTING_DEVICES;
}

/* A flag is a choice of two. Gives nullptr after the last. */
static const char *choice_name(const Setting *setting, int index)
{
    static const char *const flags[] = {"false", "true", nullptr};
    return setting->type == SETTING_FLAG ? flags[index] : setting->choice(index);
}

static Spelling spell_choices(const Setting *setting, int chosen)
{
    Spelling words = {""};
    for (int i = 0; setting->choice(i); i++)
        if (chosen >> i & 1)
            WORDS_APPEND(words.text, "%s%s", words.text[0] ? ", " : "", setting->choice(i));
    return words;
}

static Spelling quoted(Spelling bare, bool is_list)
{
    Spelling value = {"\""};
    for (const char *letter = bare.text; *letter; letter++) {
        if (is_list && *letter == ',')
            WORDS_APPEND(value.text, "\",%c\"", *++letter);
        else
            WORDS_APPEND(value.text, "%s%c", strchr("\"\\", *letter) ? "\\" : "", *letter);
    }
    WORDS_APPEND(value.text, "\"");
    return value;
}

Spelling setting_spell(const Settings *settings, const Setting *setting)
{
    Spelling words = {""};
    switch (setting->type) {
    case SETTING_NUMBER:
        WORDS_APPEND(words.text, "%d", setting_int(settings, setting));
        break;
    case SETTING_FLAG:
    case SETTING_CHOICE:
        WORDS_APPEND(words.text, "%s", choice_name(setting, setting_int(settings, setting)));
        break;
    case SETTING_TEXT:
        WORDS_APPEND(words.text, "%s", setting_text(settings, setting));
        break;
    case SETTING_LIST:
        return spell_choices(setting, setting_int(settings, setting));
    case SETTING_DEVICES:
        for (int i = 0; i < settings->controls.ignore.count; i++)
            WORDS_APPEND(words.text, "%s%04x:%04x", i ? ", " : "",
                         settings->controls.ignore.models[i].vendor,
                         settings->controls.ignore.models[i].product);
        break;
    case SETTING_HOURS:
        WORDS_APPEND(words.text, "%s", hours_spell(setting_int(settings, setting)).text);
        break;
    case SETTING_BINDING:
        binding_spell(setting_source(settings, setting), words.text, sizeof words.text);
        break;
    }
    return words;
}

Spelling setting_spell_libconfig(const Settings *settings, const Setting *setting)
{
    Spelling bare = setting_spell(settings, setting);
    if (setting->type == SETTING_FLAG || setting->type == SETTING_NUMBER)
        return bare;
    if (!setting_is_list(setting))
        return quoted(bare, false);
    Spelling value = {""};
    WORDS_APPEND(value.text, "[%s]", bare.text[0] ? quoted(bare, true).text : "");
    return value;
}

static Spelling allowed_numbers(const Setting *setting)
{
    Spelling words = {""};
    int step = max_int(setting->step, 1);
    int count = (setting->max - setting->min) / step + 1;
    if (step == 1)
        WORDS_APPEND(words.text, "a whole number from %d to %d", setting->min, setting->max);
    else if (count > 5)
        WORDS_APPEND(words.text, "a multiple of %d from %d to %d", step, setting->min,
                     setting->max);
    else
        for (int i = 0; i < count; i++)
            WORDS_APPEND(words.text, "%s%d", words_separator(i, count), setting->min + i * step);
    return words;
}

Spelling setting_allowed(const Setting *setting)
{
    Spelling words = {""};
    switch (setting->type) {
    case SETTING_FLAG:
        return (Spelling){"true or false"};
    case SETTING_NUMBER:
        return allowed_numbers(setting);
    case SETTING_CHOICE:
        for (int i = 0, count = setting_max(setting) + 1; i < count; i++)
            WORDS_APPEND(words.text, "%s\"%s\"", words_separator(i, count), setting->choice(i));
        break;
    case SETTING_TEXT:
        WORDS_APPEND(words.text, "text of up to %d letters, in double quotes", setting->max);
        break;
    case SETTING_LIST:
        WORDS_APPEND(words.text, "one or more of [%s]",
                     quoted(spell_choices(setting, ~0), true).text);
        break;
    case SETTING_DEVICES:
        WORDS_APPEND(words.text, "a list of up to %d vendor:product ids, such as [\"ffff:0035\"]",
                     MAX_DEVICE_MODELS);
        break;
    case SETTING_HOURS:
        return (Spelling){"\"all day\", \"never\" or a span such as \"10:00-23:30\""};
    case SETTING_BINDING:
        return (Spelling){"an evdev name such as \"KEY_UP\", \"BTN_TRIGGER\", \"ABS_X-\" or "
                          "\"REL_Y+@device-id\", or \"\" for none"};
    }
    return words;
}

bool setting_refuse(const Setting *setting, const char *value, Problem *cause)
{
    return problem_set(cause, "%s cannot be %.60s; use %s", setting->path, value,
                       setting_allowed(setting).text);
}

/* Gives false if the words are no flag, number, choice or span of hours that the setting allows. */
static bool parse_int(const Setting *setting, const char *words, int *value)
{
    if (setting->type == SETTING_HOURS)
        return hours_parse(words, value);
    if (setting->type == SETTING_NUMBER)
        return words_int(words, setting->min, setting->max, value) &&
               *value % max_int(setting->step, 1) == 0;
    for (*value = 0; choice_name(setting, *value); ++*value)
        if (strcasecmp(words, choice_name(setting, *value)) == 0)
            return true;
    return false;
}

static bool refuse_words(const Setting *setting, const char *words, Problem *cause)
{
    bool is_number = *words && strspn(words, "+-.0123456789") == strlen(words);
    return setting_refuse(setting, short_text(is_number ? "%.56s" : "\"%.56s\"", words).text,
                          cause);
}

static bool add_device(const char *id, IgnoredDevices *devices)
{
    if (!words_match("^[0-9a-f]{1,4}:[0-9a-f]{1,4}$", id) || devices->count == MAX_DEVICE_MODELS)
        return false;
    char *colon;
    DeviceModel model = {.vendor = (uint16_t)strtoul(id, &colon, 16)};
    model.product = (uint16_t)strtoul(colon + 1, nullptr, 16);
    if (ignored_devices_find(devices, model) < 0)
        devices->models[devices->count++] = model;
    return true;
}

static bool parse_list(Settings *settings, const Setting *setting, const char *words,
                       Problem *cause)
{
    Spelling copy = {""};
    WORDS_APPEND(copy.text, "%s", words);
    if (strlen(copy.text) == sizeof copy.text - 1)
        return setting_refuse(setting, "so long a list", cause);
    int chosen = 0, choice = 0;
    IgnoredDevices devices = {};
    for (char *rest = *words ? copy.text : nullptr; rest;) {
        const char *item = words_trim(strsep(&rest, ","));
        if (setting->type == SETTING_DEVICES ? !add_device(item, &devices)
                                             : !parse_int(setting, item, &choice))
            return refuse_words(setting, item, cause);
        chosen |= 1 << choice;
    }
    if (setting->type == SETTING_DEVICES)
        settings->controls.ignore = devices;
    else if (chosen)
        setting_set_int(settings, setting, chosen);
    else
        return setting_refuse(setting, "an empty list", cause);
    return true;
}

/* Needs a UTF-8 locale. An accent that was saved apart from its letter has no width of its own. */
static bool check_text(const Setting *setting, const char *text, int max_letters, Problem *cause)
{
    wchar_t letters[SETTING_TEXT_BYTES];
    size_t count = mbstowcs(letters, text, SETTING_TEXT_BYTES);
    if (count == (size_t)-1)
        return problem_set(cause, "%s is not in UTF-8; save the file as UTF-8", setting->path);
    int width = wcswidth(letters, count);
    if (width < 0)
        return problem_set(cause, "%s holds a tab, line break or other unprintable character",
                           setting->path);
    if (width > max_letters || strlen(text) >= SETTING_TEXT_BYTES)
        return problem_set(cause, "%s is too long; use up to %d letters", setting->path,
                           max_letters);
    return true;
}

static bool parse_binding(Settings *settings, const Setting *setting, const char *words,
                          Problem *cause)
{
    Source source;
    if (!binding_parse(words, &source))
        return refuse_words(setting, words, cause);
    if (!check_text(setting, source.device, DEVICE_ID_BYTES, cause))
        return false;
    setting_set_source(settings, setting, &source);
    return true;
}

bool setting_parse(Settings *settings, const Setting *setting, const char *words, Problem *cause)
{
    if (setting_is_list(setting))
        return parse_list(settings, setting, words, cause);
    if (setting->type == SETTING_BINDING)
        return parse_binding(settings, setting, words, cause);
    if (setting->type == SETTING_TEXT) {
        if (!check_text(setting, words, setting->max, cause))
            return false;
        setting_set_text(settings, setting, words);
        return true;
    }
    int value;
    if (!parse_int(setting, words, &value))
        return refuse_words(setting, words, cause);
    setting_set_int(settings, setting, value);
    return true;
}
