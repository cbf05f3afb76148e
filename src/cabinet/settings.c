#include "cabinet/settings.h"

#include <stdio.h>
#include <string.h>

/* A game cannot know its place in the table, so its options are found by their rows' addresses. */
static size_t offset_of(const Setting *setting)
{
    for (int game = 0; game < game_count && !setting->offset; game++) {
        for (int i = 0; i < MAX_GAME_OPTIONS; i++) {
            if (setting == &games[game]->options[i])
                return offsetof(Settings, game_options) +
                       sizeof(int) * (size_t)(game * MAX_GAME_OPTIONS + i);
        }
    }
    return setting->offset;
}

static const void *field_of(const Settings *settings, const Setting *setting)
{
    return (const char *)settings + offset_of(setting);
}

static void *field_in(Settings *settings, const Setting *setting)
{
    return (char *)settings + offset_of(setting);
}

/* A game's options are all held as int, even its flags. */
static size_t size_of(const Setting *setting)
{
    return setting->size ? setting->size : sizeof(int);
}

void settings_default(Settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        if (setting->type == SETTING_LIST)
            setting_set_int(settings, setting, (2 << setting_max(setting)) - 1);
        else if (setting->initial)
            setting_set_int(settings, setting, setting->initial);
    }
}

ShortText setting_group(const Setting *setting)
{
    return short_text("%.*s", (int)strcspn(setting->path, "."), setting->path);
}

const char *setting_name(const Setting *setting)
{
    return strchr(setting->path, '.') + 1;
}

bool setting_is_in(const Setting *setting, const char *group)
{
    return !strncasecmp(setting->path, group, strlen(group)) && setting->path[strlen(group)] == '.';
}

int setting_max(const Setting *setting)
{
    int max = setting->max;
    while (setting->choice && setting->choice(max + 1))
        max++;
    return max;
}

int setting_int(const Settings *settings, const Setting *setting)
{
    const void *field = field_of(settings, setting);
    return setting->size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

void setting_set_int(Settings *settings, const Setting *setting, int value)
{
    if (setting->size == sizeof(bool))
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

static bool lists_equal(const IgnoredDevices *a, const IgnoredDevices *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; i < a->count; i++)
        equal &= ignored_devices_find(b, a->models[i]) >= 0 &&
                 ignored_devices_find(a, b->models[i]) >= 0;
    return equal;
}

bool setting_equal(const Settings *a, const Settings *b, const Setting *setting)
{
    const void *first = field_of(a, setting), *second = field_of(b, setting);
    if (setting->type == SETTING_TEXT)
        return strcmp(first, second) == 0;
    if (setting->type == SETTING_DEVICES)
        return lists_equal(first, second);
    if (setting->type == SETTING_BINDING)
        return source_equal(first, second);
    return memcmp(first, second, size_of(setting)) == 0;
}

void setting_copy(Settings *to, const Settings *from, const Setting *setting)
{
    memmove(field_in(to, setting), field_of(from, setting), size_of(setting));
}

Hash settings_hash(const Settings *settings, Hash hash)
{
    auto cabinet = &settings->cabinet;
    auto coins = &settings->coins;
    for (int game = 0; game < game_count; game++) {
        for (int i = 0; i < game_option_count(game); i++)
            hash = hash_int(hash, settings->game_options[game][i]);
    }
    for (int day = 0; day < DAYS_PER_WEEK; day++)
        hash = hash_int(hash, settings->hours.open[day]);
    hash = hash_bytes(hash, cabinet->blocked_initials, strlen(cabinet->blocked_initials));
    return HASH_INTS(hash, cabinet->games, cabinet->difficulty, cabinet->safe_seconds,
                     cabinet->initials, coins->free_play, coins->pulse_value[0],
                     coins->pulse_value[1], coins->pulses_per_credit, coins->bonus_every,
                     settings->attract.idle_minutes, settings->trackball.speed,
                     settings->trackball.reverse_x, settings->trackball.reverse_y,
                     settings->operator.hold_to_enter, settings->operator.clear_pin);
}

GameSetup settings_game_setup(const Settings *settings, int game, uint32_t seed)
{
    GameSetup setup = {.seed = seed,
                       .players = 1,
                       .difficulty = (Difficulty)settings->cabinet.difficulty,
                       .safe_ticks = settings->cabinet.safe_seconds * TICKS_PER_SECOND};
    memcpy(setup.options, settings->game_options[game], sizeof setup.options);
    return setup;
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
