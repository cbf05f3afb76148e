#include "platform/display/port.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "platform/display/mode.h"

Port port_of(Card *card, drmModeConnector *connector)
{
    Port port = {.card = card, .connector = connector};
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(port.name, sizeof port.name, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
    return port;
}

static bool is_named(const Port *port, const char *wanted)
{
    return strcasecmp(port->name, wanted) == 0;
}

const char *port_why_unusable(const Port *port)
{
    if (port->connector->connection == DRM_MODE_DISCONNECTED)
        return "nothing is plugged in";
    if (!mode_choose(port->connector, "", nullptr))
        return "it offers no mode";
    return nullptr;
}

/* A plugged-in screen beats a built-in panel, which beats the kinds used for marquees. */
static int type_priority(uint32_t connector_type)
{
    switch (connector_type) {
    case DRM_MODE_CONNECTOR_DSI:
    case DRM_MODE_CONNECTOR_DPI:
    case DRM_MODE_CONNECTOR_eDP:
    case DRM_MODE_CONNECTOR_LVDS:
        return 2;
    case DRM_MODE_CONNECTOR_SPI:
    case DRM_MODE_CONNECTOR_USB:
    case DRM_MODE_CONNECTOR_Unknown: /* the firmware's framebuffer, until the driver loads */
        return 0;
    default:
        return mode_connector_is_tv_out(connector_type) ? 1 : 3;
    }
}

/* A composite port cannot sense a screen, even though a Pi 5's always says that it is connected. */
static bool senses_screen(const Port *port)
{
    return port->connector->connection == DRM_MODE_CONNECTED &&
           !mode_connector_is_tv_out(port->connector->connector_type);
}

static int priority(const Port *port, const char *wanted)
{
    return 8 * is_named(port, wanted) + 4 * senses_screen(port) +
           type_priority(port->connector->connector_type);
}

static bool outranks(const Port *a, const Port *b, const char *wanted)
{
    int lead = priority(a, wanted) - priority(b, wanted);
    return lead ? lead > 0 : strverscmp(a->name, b->name) < 0;
}

const Port *port_choose(const Port *ports, int count, const char *wanted, const char *last_used)
{
    const Port *best = nullptr;
    bool tv_is_off = false;
    for (const Port *port = ports; port < ports + count; port++) {
        if (port_why_unusable(port))
            tv_is_off |= is_named(port, last_used);
        else if (!best || outranks(port, best, wanted))
            best = port;
    }
    bool is_a_guess = best && !senses_screen(best) && !is_named(best, wanted);
    return tv_is_off && is_a_guess ? nullptr : best;
}

void port_explain_settings(const Port *port, const drmModeModeInfo *mode, const char *wanted_port,
                           const char *wanted_mode, Problem *problem)
{
    if (wanted_port[0] && !is_named(port, wanted_port))
        problem_set(problem, "display.connector: no screen is on \"%s\", so %s is used",
                    wanted_port, port->name);
    else if (wanted_mode[0] && !mode_matches(mode, wanted_mode))
        problem_set(problem, "display.mode: %s does not take \"%s\", so %s is used", port->name,
                    wanted_mode, mode_setting(mode).text);
}

int port_rotation(uint64_t panel_orientation)
{
    /* Which side of the panel is up: its top, bottom, left or right. */
    static const int turns[] = {0, 180, 270, 90};
    return panel_orientation < COUNT_OF(turns) ? turns[panel_orientation] : 0;
}
