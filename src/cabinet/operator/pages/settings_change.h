/* Every change of settings passes through here, in case it would shut the operator out. */
#pragma once

#include "cabinet/operator/menu.h"

typedef struct {
    Settings wanted;
    bool loses_test_switch;
    bool rebinds;       /* it comes from the control set-up */
    const char *notice; /* for when it is done; may be nullptr */
} SettingsChange;

/* Applies the change at once, or first offers to set a PIN. */
void settings_change_make(PageContext *context, const SettingsChange *change);
/* `setting` is an index for setting_at(). */
void settings_change_int(PageContext *context, int setting, int value);
void settings_change_text(PageContext *context, int setting, const char *text);
