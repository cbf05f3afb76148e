/* The make and model of an input device, and the list of those that are plugged in. */
#pragma once

#include <stdint.h>

/* These are the kernel's numbers. Two boards of the same kind have the same model. */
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
static inline int ignored_devices_find(const IgnoredDevices *ignored, DeviceModel model)
{
    for (int i = 0; i < ignored->count; i++)
        if (ignored->models[i].vendor == model.vendor &&
            ignored->models[i].product == model.product)
            return i;
    return -1;
}

typedef struct {
    DeviceModel model;
    char name[80];
    bool has_door_inputs; /* its built-in layout has a coin, service or test input */
} AttachedDevice;

/* Each model is listed once, in the order found. Those that controls.ignore names are included. */
typedef struct {
    AttachedDevice devices[MAX_DEVICE_MODELS];
    int count;
    bool complete; /* whatever was plugged in at boot has had time to appear */
} AttachedDevices;
