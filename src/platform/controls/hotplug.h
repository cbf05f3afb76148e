/* The thread that finds, opens, grabs and closes nodes, all of which can be slow. */
#pragma once

#include "platform/controls/device_list.h"
#include "platform/controls/input_thread.h"
#include "platform/controls/shared_problem.h"
#include "platform/device_monitor.h"

/* A Hotplug starts zeroed. */
typedef struct {
    Thread thread;        /* waking it starts a scan, which looks at controls.ignore again */
    atomic_bool released; /* while set, a scan closes every node so that others can have them */
    SharedProblem problem;

    InputThread *reader;
    FdStore *store;
    DeviceMonitor monitor; /* libudev wants each object kept to one thread */
    DeviceList list;
    RateLimit scans;
    LogLimit log_limit;
} Hotplug;

void hotplug_start(Hotplug *hotplug, InputThread *reader, FdStore *store);
/* Call this once the thread has stopped. The nodes stay in the store, for the next process. */
void hotplug_close_nodes(Hotplug *hotplug);
