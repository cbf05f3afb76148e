#include "cabinet/settings.h"

#include <stdio.h>
#include <string.h>

static const void *field_of(const Settings *settings, const Setting *setting)
{
    return (const char *)settings + setting->offset;
}

static void *field_in(Settings *settings, const Setting *setting)
{
    return (char *)settings + setting->offset;
}

static bool holds_int(const Setting *setting)
{
    return setting->type != SETTING_TEXT && setting->type != SETTING_BINDING;
}

void settings_default(Settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (int i = 0; i < settings_count; i++) {
        if (holds_int(&settings_table[i]))
            setting_set_int(settings, &settings_table[i], settings_table[i].initial);
    }
}

const Setting *setting_named(const char *path)
{
    for (int i = 0; i < settings_count; i++) {
        if (strcmp(settings_table[i].path, path) == 0)
            return &settings_table[i];
    }
    return nullptr;
}

int setting_choice_count(const Setting *setting)
{
    int count = 0;
    while (setting->choice(count))
        count++;
    return count;
}

int setting_int(const Settings *settings, const Setting *setting)
{
    const void *field = field_of(settings, setting);
    return setting->type == SETTING_FLAG ? *(const bool *)field : *(const int *)field;
}

void setting_set_int(Settings *settings, const Setting *setting, int value)
{
    if (setting->type == SETTING_FLAG)
        *(bool *)field_in(settings, setting) = value != 0;
    else
        *(int *)field_in(settings, setting) = value;
}

const char *setting_text(const Settings *settings, const Setting *setting)
{
    return field_of(settings, setting);
}

void setting_set_text(Settings *settings, const Setting *setting, const char *text)
{
    snprintf(field_in(settings, setting), SETTING_TEXT_BYTES, "%s", text);
}

const Source *setting_source(const Settings *settings, const Setting *setting)
{
    return field_of(settings, setting);
}

void setting_set_source(Settings *settings, const Setting *setting, const Source *source)
{
    *(Source *)field_in(settings, setting) = *source;
}

bool setting_equal(const Settings *a, const Settings *b, const Setting *setting)
{
    if (holds_int(setting))
        return setting_int(a, setting) == setting_int(b, setting);
    if (setting->type == SETTING_TEXT)
        return strcmp(setting_text(a, setting), setting_text(b, setting)) == 0;
    return source_equal(setting_source(a, setting), setting_source(b, setting));
}

void setting_copy(Settings *to, const Settings *from, const Setting *setting)
{
    if (holds_int(setting))
        setting_set_int(to, setting, setting_int(from, setting));
    else if (setting->type == SETTING_TEXT)
        setting_set_text(to, setting, setting_text(from, setting));
    else
        setting_set_source(to, setting, setting_source(from, setting));
}

Viewport settings_viewport(const Settings *settings, Size pixels)
{
    static const Size aspects[] = {
        [ASPECT_4_3] = {4, 3}, [ASPECT_16_9] = {16, 9}, [ASPECT_SQUARE_PIXELS] = {0, 0}};
    return (Viewport){.pixels = pixels,
                      .aspect = aspects[settings->display.aspect],
                      .rotation = settings->display.rotation,
                      .mirror = settings->display.mirror,
                      .scaling = (Scaling)settings->display.scaling,
                      .overscan = settings->display.overscan,
                      .scanlines = settings->display.scanlines};
}
