#include "cabinet/coin_intake.h"

#include "cabinet/sounds.h"

/* Only a damaged or hand-made state could leave more than this waiting. */
constexpr int MOST_METER_PULSES = 1 << 20;

/* Returns how many pulses were taken. */
static int take_coins(const Panel *panel, Saved *saved, bool refuses_all)
{
    int taken = 0;
    int refused = 0;
    for (int chute = 0; chute < COIN_CHUTES; chute++) {
        int pulses = panel->presses[CONTROL_COIN1 + chute];
        int accepted = refuses_all ? 0 : pulses;
        for (int i = 0; i < accepted; i++)
            credits_insert_pulse(&saved->credits, &saved->audits, chute);
        taken += accepted;
        refused += panel->refused[CONTROL_COIN1 + chute] + pulses - accepted;
    }
    /* A refusal asks for no save, so that a visitor's keyboard cannot wear out the card. */
    audits_add(&saved->audits, AUDIT_REFUSED_COINS, (Count)refused);
    return taken;
}

bool coin_intake_tick(CoinIntake intake, const Panel *panel, Saved *saved, Requests *requests)
{
    Count credits_before = saved->credits.whole;
    int pulses = take_coins(panel, saved, intake.refuses_coins);
    int service = intake.refuses_service ? 0 : panel->presses[CONTROL_SERVICE];
    for (int i = 0; i < service; i++)
        credits_add_service(&saved->credits, &saved->audits);
    Count paid = 0;
    if (!intake.delays_coins)
        paid = credits_exchange(&saved->credits, &saved->audits, &saved->preferences.effective);
    requests->meter_pulses = paid < MOST_METER_PULSES ? (int)paid : MOST_METER_PULSES;
    bool gained = saved->credits.whole > credits_before;
    if (!pulses && !service && !paid && !gained)
        return false;
    cues_add(&requests->cues, (Cue){.effect = gained ? &sound_credit : &sound_coin});
    requests->save = true;
    return true;
}
