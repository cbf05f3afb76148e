/* Tells a caller that udev has added, removed or changed a device, so that it can scan again. */
#pragma once

/* A monitor that is zeroed, or that failed to open, is safe to use and reports nothing. */
typedef struct {
    struct udev *udev;
    struct udev_monitor *monitor;
} DeviceMonitor;

/* `subsystem` is the kernel's, as in "sound". Returns 0, or an errno value. */
[[nodiscard]] int device_monitor_open(DeviceMonitor *devices, const char *subsystem);
void device_monitor_close(DeviceMonitor *devices);

/* Returns a descriptor for poll(), or -1, which poll() skips, if the monitor is not open. */
int device_monitor_descriptor(const DeviceMonitor *devices);

/* Returns true if any event has come since the last call. It never waits. */
bool device_monitor_changed(DeviceMonitor *devices);
