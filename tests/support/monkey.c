#include "support/monkey.h"

#include <string.h>

enum { MOOD_AWAY, MOOD_MASHING, MOOD_FIDDLING, MOOD_PLAYING_WELL, MOODS };

static void change_mood(Monkey *monkey, Panel *panel)
{
    monkey->mood = rng_below(&monkey->rng, MOODS);
    monkey->mood_ticks = rng_between(&monkey->rng, 1, 40 * TICKS_PER_SECOND);
    memset(panel->held, 0, sizeof panel->held);
    panel->pointer.down = false;
}

static void flip_switch(Monkey *monkey, Panel *panel)
{
    Control control = (Control)rng_below(&monkey->rng, CONTROL_COUNT);
    bool for_staff = control == CONTROL_TEST || control == CONTROL_SERVICE;
    if (panel->held[control] || !for_staff ||
        (rng_chance(&monkey->rng, 5) && (monkey->has_test_switch || control != CONTROL_TEST)))
        panel_set(panel, control, !panel->held[control]);
}

static void touch(Monkey *monkey, Rig *rig)
{
    Size size = cabinet_canvas_size(&rig->cabinet);
    Pointer *pointer = &rig->panel.pointer;
    pointer->at.x = rng_below(&monkey->rng, size.width);
    pointer->at.y = rng_below(&monkey->rng, size.height);
    pointer->moved = true;
    pointer->down = !pointer->down;
    pointer->touched = pointer->down;
}

static void act(Monkey *monkey, Rig *rig)
{
    int choice = rng_below(&monkey->rng, 10);
    if (choice < 7) {
        flip_switch(monkey, &rig->panel);
    } else if (choice < 9) {
        rig->panel.roll[choice - 7].x = rng_between(&monkey->rng, -90, 90);
        rig->panel.roll[choice - 7].y = rng_between(&monkey->rng, -90, 90);
    } else {
        touch(monkey, rig);
    }
}

void monkey_tick(Monkey *monkey, Rig *rig)
{
    if (--monkey->mood_ticks < 0)
        change_mood(monkey, &rig->panel);
    if (monkey->mood == MOOD_PLAYING_WELL)
        autoplay_tick(&rig->cabinet, &rig->autoplayer, 0, &rig->panel);
    else if (monkey->mood != MOOD_AWAY &&
             rng_chance(&monkey->rng, monkey->mood == MOOD_MASHING ? 80 : 8))
        act(monkey, rig);
    for (int chute = 0; chute < 2; chute++)
        monkey->pulses[chute] += (Count)rig->panel.presses[CONTROL_COIN1 + chute];
    rig_wait(rig, 1);
}

bool ledger_balances(const Saved *saved)
{
    const Count *total = saved->audits.lifetime;
    return total[AUDIT_PAID_CREDITS] + total[AUDIT_BONUS_CREDITS] + total[AUDIT_SERVICE_CREDITS] +
               total[AUDIT_REFUNDED_CREDITS] ==
           saved->credits.whole + total[AUDIT_SPENT_CREDITS] + total[AUDIT_CLEARED_CREDITS];
}
