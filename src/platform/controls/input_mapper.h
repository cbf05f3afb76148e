/* Maps all attached devices to one Panel. It makes no system call and owns none of them. */
#pragma once

#include "cabinet/facts.h"
#include "platform/controls/bindings.h"
#include "platform/controls/coin_guard.h"
#include "platform/controls/player_slots.h"

/* Drivers, and the programs that stand in for them, may still be starting this long after boot. */
constexpr Micros BOOT_TIME = 30 * SECOND;

/* What a scan of the devices has found, apart from the nodes that it attached. */
typedef struct {
    AttachedDevices ignored; /* those that controls.ignore names */
    bool finished;           /* every node that is there has been opened, or given up on */
    bool boot_is_over;
} ScanResult;

/* Each kind is shared out by itself, so a spinner and a trackball are both player 1's. */
typedef enum { SLOT_STICK, SLOT_BALL, SLOT_SPINNER, SLOT_KINDS } SlotKind;

/* An InputMapper starts zeroed. */
typedef struct {
    Decoder *devices[MAX_INPUT_DEVICES];
    int count;
    PlayerSlots slots[SLOT_KINDS];
    Settings settings;
    CoinDoorRules coin_door;
    ScanResult scan;
    InputState state;
    ControlFacts facts; /* without a problem */
} InputMapper;

void input_mapper_configure(InputMapper *mapper, const Settings *settings);
void input_mapper_set_coin_door(InputMapper *mapper, const CoinDoorRules *rules);
void input_mapper_set_scan(InputMapper *mapper, const ScanResult *scan);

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
