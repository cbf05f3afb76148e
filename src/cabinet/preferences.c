#include "cabinet/preferences.h"

void preferences_init(Preferences *preferences)
{
    preferences->has_file = false;
    settings_default(&preferences->file);
    preferences->effective = preferences->file;
}

void preferences_take_file(Preferences *preferences, const Settings *file)
{
    for (int i = 0; i < setting_count(); i++) {
        if (!setting_equal(&preferences->file, file, setting_at(i)))
            setting_copy(&preferences->effective, file, setting_at(i));
    }
    preferences->file = *file;
    preferences->has_file = true;
}

void preferences_lack_file(Preferences *preferences)
{
    if (preferences->has_file)
        return;
    Settings charging = preferences->file;
    charging.coins.free_play = false;
    preferences_take_file(preferences, &charging);
    preferences->has_file = false;
}
