/* A dumb buffer that can be scanned out, with the scaler's memory of what it holds. */
#pragma once

#include "gfx/scaler.h"

typedef struct {
    uint32_t framebuffer, handle; /* 0 for none */
    size_t bytes;
    Canvas mapped; /* write-combined: never read it */
    ScalerMemory memory;
} DumbBuffer;

/* The new buffer is black. On failure errno says why, and the caller must still destroy it. */
[[nodiscard]] bool dumb_buffer_create(DumbBuffer *buffer, int fd, Size size);
void dumb_buffer_destroy(DumbBuffer *buffer, int fd);
