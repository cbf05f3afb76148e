#include "platform/controls/device_list.h"

#include <errno.h>
#include <libudev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/memory.h"

static const char *attribute(struct udev_device *input, const char *name)
{
    const char *value = udev_device_get_sysattr_value(input, name);
    return value ? value : "";
}

static int hex_attribute(struct udev_device *input, const char *name)
{
    return (int)strtol(attribute(input, name), nullptr, 16);
}

/* The PlayStation driver leaves phys empty, but the HID device above it knows the port. */
static const char *phys_of(struct udev_device *input)
{
    const char *phys = attribute(input, "phys");
    struct udev_device *hid = udev_device_get_parent_with_subsystem_devtype(input, "hid", nullptr);
    const char *hid_phys = hid ? udev_device_get_property_value(hid, "HID_PHYS") : nullptr;
    return *phys || !hid_phys ? phys : hid_phys;
}

/* This reads sysfs, so that a node which cannot be opened yet keeps its twin number. */
static Identity identify(struct udev_device *input)
{
    return identity_of(&(NodeLabel){.bus = hex_attribute(input, "id/bustype"),
                                    .vendor = hex_attribute(input, "id/vendor"),
                                    .product = hex_attribute(input, "id/product"),
                                    .name = attribute(input, "name"),
                                    .phys = phys_of(input),
                                    .uniq = attribute(input, "uniq")});
}

/* Adds nothing if the node has already been unplugged again. */
static void add(DeviceList *list, struct udev *udev, const char *syspath)
{
    struct udev_device *event = udev_device_new_from_syspath(udev, syspath);
    if (!event)
        return;
    struct udev_device *input = udev_device_get_parent(event); /* freed with its child */
    const char *path = udev_device_get_devnode(event);
    if (input && path) {
        DeviceEntry *entry = &list->entries[list->count++];
        *entry = (DeviceEntry){.identity = identify(input)};
        snprintf(entry->syspath, sizeof entry->syspath, "%s", syspath);
        snprintf(entry->path, sizeof entry->path, "%s", path);
    }
    udev_device_unref(event);
}

static bool knows(const DeviceList *list, const char *syspath)
{
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->entries[i].syspath, syspath))
            return true;
    return false;
}

static bool id_is_taken(const DeviceList *list, int index)
{
    for (int i = 0; i < index; i++)
        if (!strcmp(list->entries[i].identity.id, list->entries[index].identity.id))
            return true;
    return false;
}

static int compare_syspaths(const void *a, const void *b)
{
    return strverscmp(((const DeviceEntry *)a)->syspath, ((const DeviceEntry *)b)->syspath);
}

/* The kernel numbers twin nodes in the order of the device's descriptor, which never changes. */
static void number_twins(DeviceList *list, int first_new)
{
    qsort(list->entries + first_new, (size_t)(list->count - first_new), sizeof(DeviceEntry),
          compare_syspaths);
    for (int i = first_new; i < list->count; i++)
        while (id_is_taken(list, i))
            identity_next_twin(&list->entries[i].identity);
}

static bool add_new(DeviceList *list, struct udev *udev, struct udev_list_entry *found)
{
    int first_new = list->count;
    bool room = true;
    for (; found && room; found = udev_list_entry_get_next(found)) {
        if (knows(list, udev_list_entry_get_name(found)))
            continue;
        room = list->count < MAX_INPUT_DEVICES;
        if (room)
            add(list, udev, udev_list_entry_get_name(found));
    }
    number_twins(list, first_new);
    return room;
}

static bool lists(struct udev_list_entry *found, const char *syspath)
{
    while (found && strcmp(udev_list_entry_get_name(found), syspath) != 0)
        found = udev_list_entry_get_next(found);
    return found;
}

static int scan(struct udev_enumerate *search)
{
    int error = udev_enumerate_add_match_subsystem(search, "input");
    if (error >= 0)
        error = udev_enumerate_add_match_sysname(search, "event*");
    return error < 0 ? error : udev_enumerate_scan_devices(search);
}

static void drop_missing(DeviceList *list, struct udev_list_entry *found,
                         void (*gone)(void *, DeviceEntry *), void *context)
{
    int kept = 0;
    for (DeviceEntry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (lists(found, entry->syspath))
            list->entries[kept++] = *entry;
        else
            gone(context, entry);
    list->count = kept;
}

bool device_list_update(DeviceList *list, void (*gone)(void *, DeviceEntry *), void *context,
                        Problem *problem)
{
    struct udev *udev = memory_check(udev_new());
    struct udev_enumerate *search = memory_check(udev_enumerate_new(udev));
    int error = scan(search);
    bool room = true;
    if (error >= 0) {
        drop_missing(list, udev_enumerate_get_list_entry(search), gone, context);
        room = add_new(list, udev, udev_enumerate_get_list_entry(search));
    }
    udev_enumerate_unref(search);
    udev_unref(udev);
    if (error < 0)
        return problem_set(problem, "cannot look for controls: %s", strerror(-error));
    return room ||
           problem_set(problem, "only the first %d input devices are used", MAX_INPUT_DEVICES);
}

/* The kernel removes a node's syspath before it frees its number, so it is checked afterwards. */
int device_entry_open(const DeviceEntry *entry, EvdevNode **opened)
{
    int error = evdev_node_open(entry->path, &entry->identity, opened);
    if (error || access(entry->syspath, F_OK) == 0)
        return error;
    evdev_node_close(*opened);
    *opened = nullptr;
    return ENODEV;
}
