#include "cabinet/preferences.h"

void preferences_init(Preferences *preferences)
{
    preferences->has_file = false;
    preferences->newer_games = 0;
    settings_default(&preferences->file);
    preferences->effective = preferences->file;
}

void preferences_take_file(Preferences *preferences, const Settings *file)
{
    /* A list that only gained an upgrade's games was not edited, so the menu's choice stands. */
    GameSet *last = &preferences->file.cabinet.games;
    if (preferences->effective.cabinet.games != *last &&
        (file->cabinet.games & ~preferences->newer_games) == *last)
        *last = file->cabinet.games;
    preferences->newer_games = 0;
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
