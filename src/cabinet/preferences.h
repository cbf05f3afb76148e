/*
 * The config file's settings with the operator menu's changes over them. The later change wins: a
 * menu change lapses when the file's value that it replaced is edited.
 */
#pragma once

#include "cabinet/settings.h"

typedef struct {
    bool has_file;       /* false until a config has once loaded */
    Settings file;       /* as the config last loaded without a fault */
    Settings effective;  /* differs from `file` just where the menu changed it */
    GameSet newer_games; /* those that an upgrade has added since `file` was loaded */
} Preferences;

void preferences_init(Preferences *preferences);

/* Takes a config that has just loaded without a fault. */
void preferences_take_file(Preferences *preferences, const Settings *file);

/*
 * The config has a fault, so the last good settings stand. With none, nobody knows whether this
 * cabinet takes coins, and it must not give games away: it charges.
 */
void preferences_lack_file(Preferences *preferences);
