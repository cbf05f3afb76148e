#include "platform/display/scanout.h"

#include <errno.h>
#include <string.h>

#include "platform/display/mode.h"

static bool create_pair(DumbBuffer *pair, int fd, Size size)
{
    return dumb_buffer_create(&pair[0], fd, size) && dumb_buffer_create(&pair[1], fd, size);
}

static Placement whole_screen(const DumbBuffer *buffer)
{
    return (Placement){buffer->framebuffer, canvas_size(buffer->mapped),
                       canvas_bounds(buffer->mapped)};
}

bool scanout_start(Scanout *scanout, int fd, const drmModeConnector *connector,
                   const drmModeModeInfo *mode, bool hardware_scaling)
{
    if (!pipeline_find(&scanout->pipeline, fd, connector) ||
        !create_pair(scanout->screen_sized, fd, mode_size(mode)) ||
        !pipeline_start(&scanout->pipeline, mode, whole_screen(&scanout->screen_sized[0]))) {
        int cause = errno;
        scanout_stop(scanout);
        errno = cause;
        return false;
    }
    scanout->back = 1;
    scanout->tested = (Placement){};
    /* Without these buffers, scaling stays in software. */
    if (hardware_scaling && scanout->pipeline.filter_id)
        create_pair(scanout->canvas_sized, fd, (Size){CANVAS_MAX_SIDE, CANVAS_MAX_SIDE});
    return true;
}

void scanout_stop(Scanout *scanout)
{
    for (int i = 0; i < 2; i++) {
        dumb_buffer_destroy(&scanout->screen_sized[i], scanout->pipeline.fd);
        dumb_buffer_destroy(&scanout->canvas_sized[i], scanout->pipeline.fd);
    }
}

/* A plane cannot draw scanlines, and would shrink by dropping whole lines. */
static bool plane_will_scale(Scanout *scanout, Placement placement, const Viewport *viewport)
{
    if (!scanout_can_scale(scanout) || viewport->scanlines ||
        placement.target.width < placement.source.width ||
        placement.target.height < placement.source.height)
        return false;
    Placement *tested = &scanout->tested;
    if (memcmp(&tested->source, &placement.source, sizeof tested->source) != 0 ||
        memcmp(&tested->target, &placement.target, sizeof tested->target) != 0) {
        *tested = placement;
        scanout->accepted = pipeline_accepts(&scanout->pipeline, placement);
    }
    return scanout->accepted;
}

/* Planes cannot make a quarter turn, so the turning and mirroring are still ours. */
static bool write_for_plane(Scanout *scanout, Canvas canvas, const Viewport *viewport)
{
    DumbBuffer *buffer = &scanout->canvas_sized[scanout->back];
    Size turned = viewport_turn(viewport, canvas_size(canvas));
    scanout->written =
        (Placement){buffer->framebuffer, turned, viewport_target(viewport, canvas_size(canvas))};
    if (!plane_will_scale(scanout, scanout->written, viewport))
        return false;
    Viewport unscaled = {
        .pixels = turned, .rotation = viewport->rotation, .mirror = viewport->mirror};
    Canvas corner = canvas_part(buffer->mapped, (Rect){0, 0, turned.width, turned.height});
    scaler_draw(&buffer->memory, corner, canvas, &unscaled);
    return true;
}

void scanout_write(Scanout *scanout, Canvas canvas, const Viewport *viewport)
{
    scanout->canvas = canvas;
    scanout->viewport = *viewport;
    if (write_for_plane(scanout, canvas, viewport))
        return;
    DumbBuffer *buffer = &scanout->screen_sized[scanout->back];
    scaler_draw(&buffer->memory, buffer->mapped, canvas, viewport);
    scanout->written = whole_screen(buffer);
}

bool scanout_flip(Scanout *scanout, void *token)
{
    bool queued = pipeline_flip(&scanout->pipeline, scanout->written, token);
    /* A driver may pass a scaled plane's test and still refuse its flip. */
    if (!queued &&
        scanout->written.framebuffer == scanout->canvas_sized[scanout->back].framebuffer) {
        scanout->accepted = false;
        scanout_write(scanout, scanout->canvas, &scanout->viewport);
        queued = pipeline_flip(&scanout->pipeline, scanout->written, token);
    }
    scanout->back ^= queued;
    return queued;
}
