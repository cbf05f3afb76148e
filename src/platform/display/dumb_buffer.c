#include "platform/display/dumb_buffer.h"

#include <drm_fourcc.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

bool dumb_buffer_create(DumbBuffer *buffer, int fd, Size size)
{
    uint32_t width = (uint32_t)size.width, height = (uint32_t)size.height;
    uint32_t handles[4] = {}, pitches[4] = {}, offsets[4] = {};
    uint64_t bytes, map_offset;
    if (drmModeCreateDumbBuffer(fd, width, height, 32, 0, handles, pitches, &bytes) != 0)
        return false;
    buffer->handle = handles[0];
    if (drmModeAddFB2(fd, width, height, DRM_FORMAT_XRGB8888, handles, pitches, offsets,
                      &buffer->framebuffer, 0) != 0 ||
        drmModeMapDumbBuffer(fd, buffer->handle, &map_offset) != 0)
        return false;

    buffer->bytes = (size_t)bytes;
    void *pixels = mmap(nullptr, buffer->bytes, PROT_WRITE, MAP_SHARED, fd, (off_t)map_offset);
    if (pixels == MAP_FAILED)
        return false;
    buffer->mapped = (Canvas){pixels, size.width, size.height, (int)(pitches[0] / sizeof(Colour))};
    buffer->memory.viewport = (Viewport){};
    /* This also takes every page fault here, instead of in a frame. */
    canvas_fill(buffer->mapped, canvas_bounds(buffer->mapped), 0);
    return true;
}

void dumb_buffer_destroy(DumbBuffer *buffer, int fd)
{
    if (buffer->mapped.pixels)
        munmap(buffer->mapped.pixels, buffer->bytes);
    if (buffer->framebuffer)
        drmModeRmFB(fd, buffer->framebuffer);
    if (buffer->handle)
        drmModeDestroyDumbBuffer(fd, buffer->handle);
    buffer->mapped.pixels = nullptr;
    buffer->framebuffer = buffer->handle = 0;
}
