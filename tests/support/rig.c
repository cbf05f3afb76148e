#include "support/rig.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

Settings rig_coin_settings()
{
    Settings settings;
    settings_default(&settings);
    settings.coins.free_play = false;
    return settings;
}

Rig *rig_new(const Settings *config)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    Settings defaults;
    settings_default(&defaults);
    Rig *rig = calloc(1, sizeof *rig);
    if (!rig)
        abort();
    saved_init(&rig->disk);
    rig_cut_power(rig, config ? config : &defaults);
    return rig;
}

void rig_cut_power(Rig *rig, const Settings *config)
{
    Cabinet *cabinet = &rig->cabinet;
    memset(cabinet, 0, sizeof *cabinet);
    rig->panel = (Panel){};
    rig->autoplayer.game_number = 0;
    cabinet->saved = rig->disk;
    cabinet->facts.display = (DisplayFacts){.lit = true, .shape = {1920, 1080}};
    cabinet->facts.controls =
        (ControlFacts){.device_count = 2, .kinds = {HAS_STICK | HAS_TRACKBALL, HAS_STICK}};
    cabinet_start(cabinet, config, 1);
}

void rig_wait(Rig *rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        cabinet_tick(&rig->cabinet, &rig->panel);
        panel_end_tick(&rig->panel);
        if (rig->cabinet.requests.save) {
            rig->disk = rig->cabinet.saved;
            rig->saves++;
        }
    }
}

void rig_press(Rig *rig, Control control)
{
    panel_set(&rig->panel, control, true);
    rig_wait(rig, 3);
    panel_set(&rig->panel, control, false);
    rig_wait(rig, 3);
}

void rig_roll(Rig *rig, int counts)
{
    rig->panel.roll[0].x = counts;
    rig_wait(rig, 1);
}

void rig_tap(Rig *rig, Point at)
{
    rig->panel.pointer = (Pointer){.at = at, .moved = true, .down = true, .touched = true};
    rig_wait(rig, 3);
    rig->panel.pointer.down = false;
    rig_wait(rig, 3);
}

bool rig_wait_for(Rig *rig, ScreenId screen, int ticks)
{
    for (int i = 0; i < ticks && rig->cabinet.screen != screen; i++)
        rig_wait(rig, 1);
    return rig->cabinet.screen == screen;
}

void rig_autoplay(Rig *rig, int ticks)
{
    for (int i = 0; i < ticks && rig->cabinet.screen == SCREEN_PLAY; i++) {
        autoplay_tick(&rig->cabinet, &rig->autoplayer, 0, &rig->panel);
        rig_wait(rig, 1);
    }
    memset(rig->panel.held, 0, sizeof rig->panel.held);
}

Canvas rig_draw(Rig *rig)
{
    return cabinet_draw(&rig->cabinet, &rig->picture);
}
