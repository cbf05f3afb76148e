/* Shows two buffers in turn on a screen, with the picture enlarged by us or by the plane. */
#pragma once

#include "platform/display/dumb_buffer.h"
#include "platform/display/pipeline.h"

/* Starts zeroed. */
typedef struct {
    Pipeline pipeline;
    DumbBuffer screen_sized[2];
    DumbBuffer canvas_sized[2]; /* only if the plane may scale */
    int back;
    Placement tested; /* what the plane was last asked to scale, and its answer */
    bool accepted;

    /* These say what was last written to the hidden buffer, and where it will be shown. */
    Canvas canvas;
    Viewport viewport;
    Placement written;
} Scanout;

/* Sets the mode and shows black, slowly. On failure errno says why, and nothing is left open. */
[[nodiscard]] bool scanout_start(Scanout *scanout, int fd, const drmModeConnector *connector,
                                 const drmModeModeInfo *mode, bool hardware_scaling);
void scanout_stop(Scanout *scanout);

static inline bool scanout_can_scale(const Scanout *scanout)
{
    return scanout->canvas_sized[1].mapped.pixels;
}

/* Draws into the hidden buffer. The canvas must stay as it is until the flip or the next write. */
void scanout_write(Scanout *scanout, Canvas canvas, const Viewport *viewport);

/* Queues the flip of what was last written, as pipeline_flip() does. */
[[nodiscard]] bool scanout_flip(Scanout *scanout, void *token);
