/* A setting's value as words, which is how the config and the saved state both hold it. */
#pragma once

#include "base/problem.h"
#include "cabinet/settings.h"

typedef struct {
    char text[4 * SETTING_TEXT_BYTES + 4]; /* room for quotes, and an escape for every byte */
} Spelling;

bool setting_is_list(const Setting *setting);

/* Bare words: true, 80, fit, a list with commas between, or the text itself. */
Spelling setting_spell(const Settings *settings, const Setting *setting);
/* The reverse. It leaves the setting as it was if the words are not allowed. */
[[nodiscard]] bool setting_parse(Settings *settings, const Setting *setting, const char *words,
                                 Problem *cause);

/* The value as a config file has it. */
Spelling setting_spell_libconfig(const Settings *settings, const Setting *setting);

/* As in "a whole number from 0 to 100". */
Spelling setting_allowed(const Setting *setting);
/* Says that `value` will not do for this setting, and what would. Always false. */
[[nodiscard]] bool setting_refuse(const Setting *setting, const char *value, Problem *cause);
