#include "platform/device_monitor.h"

#include <errno.h>
#include <libudev.h>
#include <stddef.h>

int device_monitor_open(DeviceMonitor *devices, const char *subsystem)
{
    devices->udev = udev_new();
    devices->monitor =
        devices->udev ? udev_monitor_new_from_netlink(devices->udev, "udev") : nullptr;
    if (!devices->monitor)
        return errno;
    int result =
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, subsystem, nullptr);
    if (result >= 0)
        result = udev_monitor_enable_receiving(devices->monitor);
    if (result >= 0)
        return 0;
    device_monitor_close(devices);
    return -result;
}

void device_monitor_close(DeviceMonitor *devices)
{
    devices->monitor = udev_monitor_unref(devices->monitor);
    udev_unref(devices->udev);
    devices->udev = nullptr;
}

int device_monitor_descriptor(const DeviceMonitor *devices)
{
    return devices->monitor ? udev_monitor_get_fd(devices->monitor) : -1;
}

bool device_monitor_changed(DeviceMonitor *devices)
{
    bool changed = false;
    struct udev_device *event;
    while (devices->monitor && (event = udev_monitor_receive_device(devices->monitor))) {
        udev_device_unref(event);
        changed = true;
    }
    return changed;
}
