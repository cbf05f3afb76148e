/* A pipeline is one plane, CRTC and connector. These are the atomic commits that drive it. */
#pragma once

#include <xf86drmMode.h>

#include "base/geometry.h"

constexpr int PLACEMENT_PROPERTIES = 10;

typedef struct {
    int fd;
    uint32_t connector, crtc, plane;
    uint32_t placement_ids[PLACEMENT_PROPERTIES];
    uint32_t filter_id; /* 0 unless the plane offers nearest-neighbour scaling */
    uint64_t nearest_filter;
} Pipeline;

/* The top left `source` pixels of a framebuffer, stretched over `target` on the screen. */
typedef struct {
    uint32_t framebuffer;
    Size source;
    Rect target;
} Placement;

/* Each of these leaves the cause of a failure in errno. */

[[nodiscard]] bool pipeline_find(Pipeline *pipeline, int fd, const drmModeConnector *connector);

/* Sets the mode, and turns off all else that the card was showing. Slow. */
[[nodiscard]] bool pipeline_start(const Pipeline *pipeline, const drmModeModeInfo *mode,
                                  Placement placement);

/* Stops or restarts the signal. Slow. */
[[nodiscard]] bool pipeline_set_active(const Pipeline *pipeline, bool active);

/* Asks whether the driver would accept the placement, and changes nothing. */
[[nodiscard]] bool pipeline_accepts(const Pipeline *pipeline, Placement placement);

/* Returns at once. The card's descriptor gets an event, with `token`, when it is on screen. */
[[nodiscard]] bool pipeline_flip(const Pipeline *pipeline, Placement placement, void *token);
