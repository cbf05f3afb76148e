/* The connectors of every card, and which of them to use. Nothing here touches a device. */
#pragma once

#include <xf86drmMode.h>

#include "base/problem.h"

typedef struct {
    char path[32];
    int fd;
    int error; /* why it would not open, or 0 */
    bool held; /* by another program */
} Card;

typedef struct {
    char name[32]; /* as in "HDMI-A-1" */
    Card *card;
    drmModeConnector *connector;
} Port;

Port port_of(Card *card, drmModeConnector *connector);

/* Returns the reason why the port can show no picture, or nullptr if it can. */
const char *port_why_unusable(const Port *port);

/*
 * Returns the best port, or nullptr. `wanted` is display.connector, and `last_used` last had the
 * picture. While that port's TV is off we wait for it rather than move to composite, which cannot
 * tell whether anything is plugged in.
 */
const Port *port_choose(const Port *ports, int count, const char *wanted, const char *last_used);

/* Sets the problem if this port and mode are not what the two settings ask for. */
void port_explain_settings(const Port *port, const drmModeModeInfo *mode, const char *wanted_port,
                           const char *wanted_mode, Problem *problem);

/* Degrees clockwise that undo this value of the "panel orientation" property. */
int port_rotation(uint64_t panel_orientation);
