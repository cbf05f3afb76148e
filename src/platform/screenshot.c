#include "platform/screenshot.h"

#include <png.h>
#include <stdlib.h>

bool screenshot_save(Canvas canvas, const char *path, Problem *problem)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = PNG_FORMAT_RGB};
    /* libpng's simple interface has no format with an unused fourth byte. */
    png_color *packed = malloc((size_t)canvas.width * (size_t)canvas.height * sizeof *packed);
    if (!packed)
        return problem_set(problem, "cannot write %s: out of memory", path);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Colour colour = canvas_row(canvas, y)[x];
            packed[y * canvas.width + x] =
                (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
        }
    }
    bool written = png_image_write_to_file(&image, path, 0, packed, 0, NULL);
    free(packed);
    return written || problem_set(problem, "cannot write %s: %s", path, image.message);
}
