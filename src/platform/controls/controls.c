#include "platform/controls/controls.h"

#include "os/memory.h"
#include "platform/controls/hotplug.h"
#include "platform/controls/leds.h"

struct Controls {
    Drain drain;
    Hotplug hotplug;
    Leds leds;
};

static bool start(Controls *controls, const Settings *settings, Problem *problem)
{
    if (!drain_start(&controls->drain, problem) ||
        !leds_start(&controls->leds, LED_FOLDER, problem))
        return false;
    controls_configure(controls, settings);
    return hotplug_start(&controls->hotplug, &controls->drain, problem);
}

Controls *controls_listen(const Settings *settings, const ControlsListener *listener,
                          Problem *problem)
{
    Controls *controls = memory_take(sizeof *controls, problem);
    if (!controls)
        return nullptr;
    controls->drain.deck.tally.listener = listener;
    if (start(controls, settings, problem))
        return controls;
    controls_close(controls);
    return nullptr;
}

Controls *controls_open(const Settings *settings, Problem *problem)
{
    return controls_listen(settings, nullptr, problem);
}

/* The grabs go last, so that no key reaches the console while the meter catches up. */
void controls_close(Controls *controls)
{
    leds_stop(&controls->leds);
    hotplug_stop(&controls->hotplug);
    drain_stop(&controls->drain);
    free(controls);
}

void controls_configure(Controls *controls, const Settings *settings)
{
    deck_configure(drain_lock(&controls->drain), settings);
    drain_unlock(&controls->drain);
    leds_configure(&controls->leds, settings);
}

void controls_grab(Controls *controls, bool grab)
{
    hotplug_release(&controls->hotplug, !grab);
}

void controls_read(Controls *controls, ControlsReading *reading)
{
    tally_take(&drain_lock(&controls->drain)->tally, reading);
    drain_unlock(&controls->drain);
}

void controls_facts(Controls *controls, ControlFacts *facts)
{
    *facts = drain_lock(&controls->drain)->facts;
    drain_unlock(&controls->drain);
    trouble_get(&controls->hotplug.trouble, &facts->problem);
    trouble_get(&controls->leds.trouble, &facts->problem);
}

void controls_drive_leds(Controls *controls, const Requests *requests)
{
    leds_drive(&controls->leds, requests);
}
