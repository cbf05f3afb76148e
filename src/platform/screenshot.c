#include "platform/screenshot.h"

#include <errno.h>
#include <png.h>
#include <string.h>

#include "os/memory.h"

/* libpng's simple interface has no format with an unused fourth byte. */
static png_color *pack(Canvas canvas)
{
    png_color *packed = memory_zeroed((size_t)(canvas.width * canvas.height) * sizeof *packed);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Colour colour = canvas_row(canvas, y)[x];
            packed[y * canvas.width + x] =
                (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
        }
    }
    return packed;
}

/* Not png_image_write_to_file(), which on failure removes whatever the path names. */
bool screenshot_save(Canvas canvas, const char *path, Problem *problem)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = PNG_FORMAT_RGB};
    png_color *packed = pack(canvas);
    FILE *file = fopen(path, "we");
    bool written = file && png_image_write_to_stdio(&image, file, 0, packed, 0, nullptr);
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    free(packed);
    return written;
}
