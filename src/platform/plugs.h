/* The former names of device_monitor.h, until its callers have moved. */
#pragma once

#include "platform/device_monitor.h"

typedef DeviceMonitor Plugs;
#define plugs_watch device_monitor_open
#define plugs_close device_monitor_close
#define plugs_changed device_monitor_changed
#define plugs_descriptor device_monitor_descriptor
