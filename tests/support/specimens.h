/* Real input devices as data, for the decoder in the unit tests and for uinput in the guest. */
#pragma once

#include "platform/controls/decoder.h"

/*
 * `declares` lists evdev names and ranges of key codes: "KEY_UP 288-299 ABS_X=0:255:127", where
 * an axis has its minimum, maximum and first reading.
 *
 * `plays` is "EVENTS>LINES; ...", with the lines that `devices --watch` must print for them. Commas
 * part both reports and lines. A bare key stands for a press and a release, and a bare control for
 * its "down" and "up": "KEY_UP>p1-up; ABS_X=0,ABS_X=127>p1-left; REL_X=1 REL_Y=2>roll 1 2".
 */
typedef struct {
    const char *name;
    const char *phys; /* on USB, what follows the port; empty for a device that has no port */
    const char *declares, *plays;
    bool left_alone; /* must not be grabbed */
} SpecimenNode;

constexpr int MAX_SPECIMEN_NODES = 6;

typedef struct {
    const char *label;
    int bus, vendor, product;
    SpecimenNode nodes[MAX_SPECIMEN_NODES + 1]; /* up to one with no name */
} Specimen;

/* Up to one with no label. */
extern const Specimen specimens[];

/* These abort on a mistake in what they are given. */
const Specimen *specimen_labelled(const char *label);
Capabilities specimen_capabilities(const SpecimenNode *node);
/* Good until the next call. */
const char *specimen_phys(const Specimen *specimen, const SpecimenNode *node, int port);

typedef void EventSink(void *context, int type, int code, int value);

/* Sends EVENTS, each report ending with SYN_REPORT. */
void specimen_send(const char *events, EventSink *sink, void *context);
/* Sends all of a node's plays. */
void specimen_play(const SpecimenNode *node, EventSink *sink, void *context);
/* The lines that they must give, each ending with a comma. Good until the next call. */
const char *specimen_expected(const SpecimenNode *node);
