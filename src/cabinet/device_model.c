#include "cabinet/device_model.h"

#include <stdio.h>
#include <string.h>

int ignored_devices_find(const IgnoredDevices *ignored, DeviceModel model)
{
    for (int i = 0; i < ignored->count; i++)
        if (ignored->models[i].vendor == model.vendor &&
            ignored->models[i].product == model.product)
            return i;
    return -1;
}

static uint64_t sort_key(DeviceModel model)
{
    return (uint64_t)model.vendor << 32 | (uint64_t)model.product << 16 | model.bus;
}

void attached_devices_add(AttachedDevices *attached, DeviceModel model, const char *name,
                          bool has_door_inputs)
{
    AttachedDevice *place = attached->devices, *end = place + attached->count;
    while (place < end && sort_key(place->model) < sort_key(model))
        place++;
    if (place == end || !device_model_equal(place->model, model)) {
        if (attached->count == MAX_DEVICE_MODELS)
            return;
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        *place = (AttachedDevice){.model = model};
        attached->count++;
    }
    if (!place->name[0] || strlen(name) < strlen(place->name))
        snprintf(place->name, sizeof place->name, "%s", name);
    place->has_door_inputs |= has_door_inputs;
}
