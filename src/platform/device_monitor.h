/* Hears from udev when a kind of device comes, goes or changes: a cue to look again. */
#pragma once

/* Zeroed, or after a failure, it hears nothing and may still be used. */
typedef struct {
    struct udev *udev;
    struct udev_monitor *monitor;
} DeviceMonitor;

/* `subsystem` is the kernel's, as in "sound". Returns 0, or an errno value. */
int device_monitor_open(DeviceMonitor *devices, const char *subsystem);
void device_monitor_close(DeviceMonitor *devices);

/* For poll(), which skips the -1 that it is when nothing can be heard. */
int device_monitor_descriptor(const DeviceMonitor *devices);

/* Whether anything has happened since it was last asked. Never waits. */
bool device_monitor_changed(DeviceMonitor *devices);
