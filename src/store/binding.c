#include "store/binding.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    unsigned type;
    const char *unnamed;
} kinds[] = {
    [SOURCE_KEY] = {EV_KEY, "KEY_0x"},
    [SOURCE_AXIS] = {EV_ABS, "ABS_0x"},
    [SOURCE_ROLL] = {EV_REL, "REL_0x"},
};

/* Below zero if no code of that kind has that name. */
static int code_named(SourceKind kind, const char *name)
{
    size_t prefix = strlen(kinds[kind].unnamed);
    if (strncasecmp(name, kinds[kind].unnamed, prefix) != 0)
        return libevdev_event_code_from_name(kinds[kind].type, name);
    char *end;
    unsigned long code = strtoul(name + prefix, &end, 16);
    bool valid = isxdigit((unsigned char)name[prefix]) && !*end &&
                 code <= (unsigned long)libevdev_event_type_get_max(kinds[kind].type);
    return valid ? (int)code : -1;
}

static bool parse_code(const char *text, size_t length, Source *source)
{
    char name[64] = "";
    if (length == 0 || length >= sizeof name)
        return false;
    if (text[length - 1] == '+' || text[length - 1] == '-')
        source->sign = text[--length] == '+' ? 1 : -1;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)toupper((unsigned char)text[i]);
    for (source->kind = SOURCE_KEY; source->kind <= SOURCE_ROLL; source->kind++) {
        source->code = code_named(source->kind, name);
        if (source->code >= 0)
            return (source->kind == SOURCE_KEY) == (source->sign == 0);
    }
    return false;
}

bool binding_parse(const char *text, Source *source)
{
    *source = (Source){.kind = SOURCE_NONE};
    if (!*text)
        return true;
    const char *at = strchrnul(text, '@');
    if (*at) {
        if (!at[1] || strlen(at + 1) >= sizeof source->device)
            return false;
        snprintf(source->device, sizeof source->device, "%s", at + 1);
    }
    return parse_code(text, (size_t)(at - text), source);
}

void binding_spell(const Source *source, char *text, size_t size)
{
    if (source->kind == SOURCE_NONE) {
        text[0] = '\0';
        return;
    }
    ShortText number = short_text("%s%x", kinds[source->kind].unnamed, (unsigned)source->code);
    const char *name =
        libevdev_event_code_get_name(kinds[source->kind].type, (unsigned)source->code);
    const char *sign = source->sign > 0 ? "+" : "-";
    snprintf(text, size, "%s%s%s%s", name ? name : number.text,
             source->kind == SOURCE_KEY ? "" : sign, source->device[0] ? "@" : "", source->device);
}
