#include "platform/display/mode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/ticks.h"
#include "gfx/viewport.h"

constexpr int LARGEST_WANTED_AREA = 1920 * 1080; /* more costs time, and shows nothing more */
constexpr int SMALL_PANEL_AREA = 1280 * 800;
constexpr int LOWEST_SMOOTH_HERTZ = 48;
constexpr int TUBE_LINES = 288; /* the most that a 15 kHz tube shows without interlace */

static bool is_interlaced(const drmModeModeInfo *mode)
{
    return mode->flags & DRM_MODE_FLAG_INTERLACE;
}

static int area_of(const drmModeModeInfo *mode)
{
    return min_int(mode->hdisplay, VIEWPORT_MAX_SIDE) * mode->vdisplay;
}

double mode_hertz(const drmModeModeInfo *mode)
{
    double pixels = (double)mode->htotal * mode->vtotal * max_int(1, mode->vscan);
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        pixels *= 2;
    return pixels > 0 ? mode->clock * (is_interlaced(mode) ? 2e3 : 1e3) / pixels : 0;
}

int mode_blank_us(const drmModeModeInfo *mode)
{
    double hertz = mode_hertz(mode);
    int blank_lines = max_int(0, mode->vtotal - mode->vdisplay);
    return hertz >= 1 ? (int)lround(1e6 / hertz * blank_lines / mode->vtotal) : 0;
}

bool mode_connector_is_tv_out(uint32_t connector_type)
{
    return connector_type == DRM_MODE_CONNECTOR_Composite ||
           connector_type == DRM_MODE_CONNECTOR_SVIDEO || connector_type == DRM_MODE_CONNECTOR_TV;
}

static ShortText size_name(const drmModeModeInfo *mode)
{
    return short_text("%dx%d%s", mode->hdisplay, mode->vdisplay, is_interlaced(mode) ? "i" : "");
}

ShortText mode_name(const drmModeModeInfo *mode)
{
    return short_text("%s %.2f Hz", size_name(mode).text, mode_hertz(mode));
}

ShortText mode_setting(const drmModeModeInfo *mode)
{
    return short_text("%s@%.4g", size_name(mode).text, mode_hertz(mode));
}

bool mode_equal(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->clock == b->clock && a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay &&
           a->htotal == b->htotal && a->vtotal == b->vtotal && a->flags == b->flags;
}

static double wanted_hertz(const char *wanted)
{
    const char *at = strchr(wanted, '@');
    return at ? strtod(at + 1, nullptr) : TICKS_PER_SECOND;
}

bool mode_matches(const drmModeModeInfo *mode, const char *wanted)
{
    ShortText size = size_name(mode);
    size_t length = strcspn(wanted, "@");
    if (length != strlen(size.text) || strncasecmp(wanted, size.text, length) != 0)
        return false;
    return !wanted[length] || fabs(mode_hertz(mode) - wanted_hertz(wanted)) < 0.5;
}

/* The kernel lists preferred modes first, and then the largest. */
static const drmModeModeInfo *preferred_mode(const drmModeConnector *connector)
{
    for (int i = 0; i < connector->count_modes; i++)
        if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return &connector->modes[i];
    return &connector->modes[0];
}

/*
 * A Pi 5's composite port prefers a cropped mode, whose field of 216 lines is too few for a game.
 * A tube's own size is that of the fullest mode in the preferred television standard.
 */
static const drmModeModeInfo *native_mode(const drmModeConnector *connector)
{
    const drmModeModeInfo *native = preferred_mode(connector);
    if (!mode_connector_is_tv_out(connector->connector_type))
        return native;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (mode->vtotal == native->vtotal && mode->vdisplay > native->vdisplay)
            native = mode;
    }
    return native;
}

/* One field of an interlaced standard counts, which keeps a PAL tube at 50 Hz. */
static bool has_native_size(const drmModeModeInfo *mode, const drmModeModeInfo *native)
{
    return mode->hdisplay == native->hdisplay &&
           (mode->vdisplay == native->vdisplay ||
            (is_interlaced(native) && 2 * mode->vdisplay == native->vdisplay));
}

static bool has_native_shape(const drmModeModeInfo *mode, const drmModeModeInfo *native)
{
    double ours = (double)mode->hdisplay * native->vdisplay;
    return fabs(ours - (double)native->hdisplay * mode->vdisplay) < 0.03 * ours;
}

/* Modes are compared on these criteria in order, and the first that differs decides. */
typedef struct {
    double criteria[14];
} Rank;

static Rank rank_of(const drmModeConnector *connector, const drmModeModeInfo *mode,
                    const char *wanted)
{
    const drmModeModeInfo *native = native_mode(connector);
    double hertz = mode_hertz(mode);
    bool matches = mode_matches(mode, wanted);
    return (Rank){{
        matches,
        matches ? -fabs(hertz - wanted_hertz(wanted)) : 0,
        (mode->type & DRM_MODE_TYPE_USERDEF) != 0, /* named by the kernel's video= */
        !is_interlaced(mode),
        hertz >= LOWEST_SMOOTH_HERTZ,
        -max_int(area_of(mode), LARGEST_WANTED_AREA),
        area_of(native) <= SMALL_PANEL_AREA && has_native_size(mode, native),
        area_of(mode) <= area_of(native),
        has_native_shape(mode, native),
        fabs(hertz - TICKS_PER_SECOND) < 1,
        area_of(mode),
        -fabs(hertz - TICKS_PER_SECOND),
        (mode->type & DRM_MODE_TYPE_PREFERRED) != 0,
        (double)(connector->modes - mode),
    }};
}

static bool outranks(const Rank *a, const Rank *b)
{
    for (int i = 0; i < COUNT_OF(a->criteria); i++)
        if (a->criteria[i] != b->criteria[i])
            return a->criteria[i] > b->criteria[i];
    return false;
}

static bool is_drawable(const drmModeModeInfo *mode)
{
    return min_int(mode->hdisplay, mode->vdisplay) > 0 &&
           max_int(mode->hdisplay, mode->vdisplay) <= VIEWPORT_MAX_SIDE;
}

const drmModeModeInfo *mode_choose(const drmModeConnector *connector, const char *wanted,
                                   const drmModeModeInfo *refused)
{
    Rank ceiling = refused ? rank_of(connector, refused, wanted) : (Rank){{INFINITY}};
    Rank best_rank = {{-INFINITY}};
    const drmModeModeInfo *best = nullptr;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        Rank rank = rank_of(connector, mode, wanted);
        if (is_drawable(mode) && outranks(&ceiling, &rank) && outranks(&rank, &best_rank)) {
            best = mode;
            best_rank = rank;
        }
    }
    return best;
}

static bool is_for_a_tube(Size size, uint32_t connector_type)
{
    if (mode_connector_is_tv_out(connector_type) ||
        (connector_type == DRM_MODE_CONNECTOR_VGA && size.height <= TUBE_LINES))
        return true;
    bool standard_definition = size.width % 720 == 0 && (size.height == 480 || size.height == 576);
    return standard_definition || (size.height <= TUBE_LINES && size.width > 2 * size.height);
}

Size mode_aspect(const drmModeModeInfo *mode, uint32_t connector_type)
{
    uint32_t declared = mode->flags & DRM_MODE_FLAG_PIC_AR_MASK;
    if (declared == DRM_MODE_FLAG_PIC_AR_16_9)
        return (Size){16, 9};
    if (declared == DRM_MODE_FLAG_PIC_AR_4_3 || is_for_a_tube(mode_size(mode), connector_type))
        return (Size){4, 3};
    return (Size){0, 0};
}
