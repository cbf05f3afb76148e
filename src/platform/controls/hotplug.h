/* The thread that finds, opens, grabs and closes nodes, all of which can be slow. */
#pragma once

#include "platform/controls/device_list.h"
#include "platform/controls/input_thread.h"
#include "platform/controls/shared_problem.h"
#include "platform/device_monitor.h"

/* A Hotplug starts zeroed. */
typedef struct {
    Thread thread;
    atomic_bool released;
    SharedProblem problem;

    InputThread *reader;
    DeviceMonitor monitor; /* libudev wants each object kept to one thread */
    DeviceList list;
    LogLimit log_limit;
} Hotplug;

[[nodiscard]] bool hotplug_start(Hotplug *hotplug, InputThread *reader, Problem *problem);
/* Closes every node. This is also safe after a failed start, or with no start. */
void hotplug_stop(Hotplug *hotplug);
/* Closes every node while `released` is true, so that another program can have them. */
void hotplug_release(Hotplug *hotplug, bool released);
