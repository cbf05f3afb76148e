/* The thread that finds, opens, grabs and closes nodes, all of which can be slow. */
#pragma once

#include "platform/controls/drain.h"
#include "platform/controls/roster.h"
#include "platform/controls/trouble.h"
#include "platform/plugs.h"

/* Starts zeroed. */
typedef struct {
    Sleeper sleeper;
    atomic_bool released;
    Trouble trouble;

    Drain *drain;
    Plugs plugs; /* libudev wants each object kept to one thread */
    Roster roster;
    LogLimit log_limit;
} Hotplug;

[[nodiscard]] bool hotplug_start(Hotplug *hotplug, Drain *drain, Problem *problem);
/* Closes every node. Also after a failed start, or none. */
void hotplug_stop(Hotplug *hotplug);
/* While released, no node is open. */
void hotplug_release(Hotplug *hotplug, bool released);
