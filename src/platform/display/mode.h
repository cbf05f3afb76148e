/* Video modes: what each one is, and which to use. Nothing here touches a device. */
#pragma once

#include <xf86drmMode.h>

#include "base/geometry.h"
#include "base/short_text.h"

static inline Size mode_size(const drmModeModeInfo *mode)
{
    return (Size){mode->hdisplay, mode->vdisplay};
}

/* Vertical blanks a second, from the pixel clock and the totals. */
double mode_hertz(const drmModeModeInfo *mode);

/* Returns the length of the vertical blank, in microseconds. */
int mode_blank_us(const drmModeModeInfo *mode);

/* Returns true for composite and the other connectors that only a television tube takes. */
bool mode_connector_is_tv_out(uint32_t connector_type);

/* As in "1920x1080 59.94 Hz" or "720x480i 59.94 Hz". */
ShortText mode_name(const drmModeModeInfo *mode);

/* As display.mode spells it: "1920x1080@59.94". */
ShortText mode_setting(const drmModeModeInfo *mode);

/* Compares two modes' timings, and ignores their names and origins. */
bool mode_equal(const drmModeModeInfo *a, const drmModeModeInfo *b);

/* `wanted` is the display.mode setting: WIDTHxHEIGHT, then "i" if interlaced, then maybe @HZ. */
bool mode_matches(const drmModeModeInfo *mode, const char *wanted);

/* Returns the best mode, or the best below `refused` if that is given, or nullptr if none. */
const drmModeModeInfo *mode_choose(const drmModeConnector *connector, const char *wanted,
                                   const drmModeModeInfo *refused);

/* Returns the physical shape of the screen in this mode, or zero if its pixels are square. */
Size mode_aspect(const drmModeModeInfo *mode, uint32_t connector_type);
