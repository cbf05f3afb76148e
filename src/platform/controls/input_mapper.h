/* Maps all attached devices to one Panel. It makes no system call and owns none of them. */
#pragma once

#include "cabinet/facts.h"
#include "platform/controls/bindings.h"
#include "platform/controls/player_slots.h"

/* An InputMapper starts zeroed. */
typedef struct {
    Decoder *devices[MAX_INPUT_DEVICES];
    int count;
    PlayerSlots sticks, balls;
    Settings settings;
    InputState state;
    ControlFacts facts; /* without a problem */
} InputMapper;

void input_mapper_configure(InputMapper *mapper, const Settings *settings);

/*
 * Call this before devices come or go, with the time since boot. Devices that have a player slot
 * keep it. Those attached before the next call share out the rest, as if they had come together.
 */
void input_mapper_keep_slots(InputMapper *mapper, Micros uptime);
/* The mapper must have fewer than MAX_INPUT_DEVICES devices. */
void input_mapper_attach(InputMapper *mapper, Decoder *device);
void input_mapper_detach(InputMapper *mapper, Decoder *device);

void input_mapper_event(InputMapper *mapper, Decoder *device, EvdevEvent event);
/* Returns when input_mapper_settle() is next needed, or NO_DEADLINE. */
Micros input_mapper_deadline(const InputMapper *mapper);
/* Ends the bounces that are over. Every event from before `now` must have been passed in. */
void input_mapper_settle(InputMapper *mapper, Micros now);
