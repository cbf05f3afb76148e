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
    FdStore *store;
    DeviceMonitor monitor; /* libudev wants each object kept to one thread */
    DeviceList list;
    RateLimit scans;
    LogLimit log_limit;
} Hotplug;

void hotplug_start(Hotplug *hotplug, InputThread *reader, FdStore *store);
/* Stops the thread, and leaves the nodes open. */
void hotplug_stop(Hotplug *hotplug);
/* Call this after hotplug_stop(). The nodes stay in the store, for the next process. */
void hotplug_close_nodes(Hotplug *hotplug);
/* Has the thread look at controls.ignore again. */
void hotplug_rescan(Hotplug *hotplug);
/* Closes every node while `released` is true, so that another program can have them. */
void hotplug_release(Hotplug *hotplug, bool released);
