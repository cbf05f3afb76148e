/* The make and model of an input device, and the list of those that are plugged in. */
#pragma once

#include <stdint.h>

/* The kernel's numbers for a device. Two boards of the same kind have the same model. */
typedef struct {
    uint16_t bus, vendor, product;
} DeviceModel;

static inline bool device_model_equal(DeviceModel a, DeviceModel b)
{
    return a.bus == b.bus && a.vendor == b.vendor && a.product == b.product;
}

constexpr int MAX_DEVICE_MODELS = 32;

/* The setting controls.ignore. It names no bus, so each `bus` is 0. */
typedef struct {
    DeviceModel models[MAX_DEVICE_MODELS];
    int count;
} IgnoredDevices;

/* Gives the place of the model's vendor and product in the list, or -1. */
int ignored_devices_find(const IgnoredDevices *ignored, DeviceModel model);

typedef struct {
    DeviceModel model;
    char name[80];
    bool has_door_inputs; /* it has a coin, service or test input, built in or bound */
} AttachedDevice;

/* Lists each model once, sorted by vendor and product, with those that controls.ignore names. */
typedef struct {
    AttachedDevice devices[MAX_DEVICE_MODELS];
    int count;
    bool complete; /* whatever was plugged in at boot has had time to appear */
} AttachedDevices;

/* Adds a node's model unless the list is full. Nodes of one model share the shortest name. */
void attached_devices_add(AttachedDevices *attached, DeviceModel model, const char *name,
                          bool has_door_inputs);
