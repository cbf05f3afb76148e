#include "platform/plugs.h"

#include <errno.h>
#include <libudev.h>
#include <stddef.h>

int plugs_watch(Plugs *plugs, const char *subsystem)
{
    plugs->udev = udev_new();
    plugs->monitor = plugs->udev ? udev_monitor_new_from_netlink(plugs->udev, "udev") : nullptr;
    if (!plugs->monitor)
        return errno;
    int result =
        udev_monitor_filter_add_match_subsystem_devtype(plugs->monitor, subsystem, nullptr);
    if (result >= 0)
        result = udev_monitor_enable_receiving(plugs->monitor);
    if (result >= 0)
        return 0;
    plugs_close(plugs);
    return -result;
}

void plugs_close(Plugs *plugs)
{
    plugs->monitor = udev_monitor_unref(plugs->monitor);
    udev_unref(plugs->udev);
    plugs->udev = nullptr;
}

int plugs_descriptor(const Plugs *plugs)
{
    return plugs->monitor ? udev_monitor_get_fd(plugs->monitor) : -1;
}

bool plugs_changed(Plugs *plugs)
{
    bool changed = false;
    struct udev_device *event;
    while (plugs->monitor && (event = udev_monitor_receive_device(plugs->monitor))) {
        udev_device_unref(event);
        changed = true;
    }
    return changed;
}
