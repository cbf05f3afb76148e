#include "platform/controls/controls.h"

#include "os/memory.h"
#include "platform/controls/hotplug.h"
#include "platform/controls/leds.h"

struct Controls {
    FdStore store;
    InputThread reader;
    Hotplug hotplug;
    Leds leds;
};

static void apply_settings(Controls *controls, const Settings *settings)
{
    input_mapper_configure(input_thread_lock(&controls->reader), settings);
    input_thread_unlock(&controls->reader);
    leds_configure(&controls->leds, settings);
}

Controls *controls_start(const ControlsSetup *setup)
{
    Controls *controls = memory_zeroed(sizeof *controls);
    if (setup->under_service)
        fd_store_open(&controls->store);
    controls->reader.mapper.state.listener = setup->listener;
    controls->reader.mapper.coin_door = setup->coin_door;
    input_thread_start(&controls->reader, &controls->hotplug.thread, &controls->store);
    leds_start(&controls->leds, LED_FOLDER);
    apply_settings(controls, setup->settings);
    hotplug_start(&controls->hotplug, &controls->reader, &controls->store);
    return controls;
}

/* The grabs go last, so that no key reaches the console while the meter catches up. */
void controls_stop(Controls *controls)
{
    leds_stop(&controls->leds);
    thread_stop(&controls->hotplug.thread);
    input_thread_hand_over(&controls->reader);
    hotplug_close_nodes(&controls->hotplug);
    input_thread_close(&controls->reader);
    fd_store_close(&controls->store);
    free(controls);
}

void controls_configure(Controls *controls, const Settings *settings)
{
    apply_settings(controls, settings);
    thread_wake(&controls->hotplug.thread);
}

void controls_set_coin_door(Controls *controls, const CoinDoorRules *rules)
{
    input_mapper_set_coin_door(input_thread_lock(&controls->reader), rules);
    input_thread_unlock(&controls->reader);
}

void controls_grab(Controls *controls, bool grab)
{
    controls->hotplug.released = !grab;
    thread_wake(&controls->hotplug.thread);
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
