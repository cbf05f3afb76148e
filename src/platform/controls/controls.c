#include "platform/controls/controls.h"

#include "os/memory.h"
#include "platform/controls/hotplug.h"
#include "platform/controls/leds.h"

struct Controls {
    InputThread reader;
    Hotplug hotplug;
    Leds leds;
};

static bool start(Controls *controls, const Settings *settings, Problem *problem)
{
    if (!input_thread_start(&controls->reader, problem) ||
        !leds_start(&controls->leds, LED_FOLDER, problem))
        return false;
    controls_configure(controls, settings);
    return hotplug_start(&controls->hotplug, &controls->reader, problem);
}

Controls *controls_listen(const Settings *settings, const ControlsListener *listener,
                          Problem *problem)
{
    Controls *controls = memory_take(sizeof *controls, problem);
    if (!controls)
        return nullptr;
    controls->reader.mapper.state.listener = listener;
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
    input_thread_stop(&controls->reader);
    free(controls);
}

void controls_configure(Controls *controls, const Settings *settings)
{
    input_mapper_configure(input_thread_lock(&controls->reader), settings);
    input_thread_unlock(&controls->reader);
    leds_configure(&controls->leds, settings);
}

void controls_grab(Controls *controls, bool grab)
{
    hotplug_release(&controls->hotplug, !grab);
}

void controls_read(Controls *controls, ControlsReading *reading)
{
    input_state_take(&input_thread_lock(&controls->reader)->state, reading);
    input_thread_unlock(&controls->reader);
}

void controls_facts(Controls *controls, ControlFacts *facts)
{
    *facts = input_thread_lock(&controls->reader)->facts;
    input_thread_unlock(&controls->reader);
    shared_problem_get(&controls->hotplug.problem, &facts->problem);
    shared_problem_get(&controls->leds.problem, &facts->problem);
}

void controls_drive_leds(Controls *controls, const Requests *requests)
{
    leds_drive(&controls->leds, requests);
}
