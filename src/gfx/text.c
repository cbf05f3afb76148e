#include "gfx/text.h"

#include <string.h>

#include "base/variadic.h"
#include "gfx/theme_colours.h"

typedef struct {
    const char *next, *end;
} Span;

typedef struct {
    Colour colour;
    int scale;
    int spread; /* pixels added on every side, to make an outline */
} Pen;

static int scale_of(TextStyle style)
{
    return max_int(1, style.scale);
}

/* A byte that is not UTF-8 is drawn as a question mark. */
static Glyph take_glyph(Span *span, Font font)
{
    if ((unsigned char)*span->next < ASCII_COUNT)
        return font_glyph(font, (unsigned char)*span->next++);
    wchar_t character = 0;
    mbstate_t state = {};
    size_t available = (size_t)(span->end - span->next);
    size_t length = mbrtowc(&character, span->next, available, &state);
    bool valid = length >= 1 && length <= available;
    span->next += valid ? length : 1;
    return font_glyph(font, valid ? character : L'?');
}

static int glyph_advance(Glyph glyph, TextStyle style)
{
    return glyph.shape ? (font_shape_width(glyph.shape) + 1) * scale_of(style) : 0;
}

static int span_width(Span span, TextStyle style)
{
    int width = 0;
    while (span.next < span.end)
        width += glyph_advance(take_glyph(&span, style.font), style);
    return max_int(0, width - scale_of(style));
}

/* Most text is this plain, and a page of it is drawn every frame. */
static void draw_thin_shape(Canvas canvas, Point at, Shape shape, int width, Colour colour)
{
    for (int y = at.y;; y++, shape += width + 1) {
        Colour *row = canvas_row(canvas, y) + at.x;
#pragma GCC unroll 8
        for (int x = 0; x < width; x++) {
            if (shape[x] == '#')
                row[x] = colour;
        }
        if (!shape[width])
            return;
    }
}

/* Strokes are too short for canvas_fill() to pay for its set-up. This does not clip. */
static inline void draw_stroke(Canvas canvas, Rect stroke, Colour colour)
{
    Colour *corner = canvas_row(canvas, stroke.y) + stroke.x;
    if (stroke.height == 3) {
        for (ptrdiff_t x = 0, down = canvas.stride; x < stroke.width; x++)
            corner[x] = corner[x + down] = corner[x + 2 * down] = colour;
        return;
    }
    for (int x = 0; x < stroke.width; x++) {
        for (ptrdiff_t y = 0; y < stroke.height; y++)
            corner[x + y * canvas.stride] = colour;
    }
}

static void draw_shape(Canvas canvas, Point at, Shape shape, Pen pen)
{
    int width = font_shape_width(shape);
    Rect most = {at.x, at.y, width * pen.scale, SHAPE_MAX_ROWS * pen.scale};
    bool inside = canvas_holds(canvas, rect_inset(most, -pen.spread));
    if (inside && pen.scale == 1 && !pen.spread) {
        draw_thin_shape(canvas, at, shape, width, pen.colour);
        return;
    }
    for (;; at.y += pen.scale, shape += width + 1) {
        for (int x = 0; x < width; x++) {
            if (shape[x] != '#')
                continue;
            Rect stroke = {at.x + x * pen.scale, at.y, pen.scale, pen.scale};
            while (shape[++x] == '#')
                stroke.width += pen.scale;
            stroke = rect_inset(stroke, -pen.spread);
            if (inside)
                draw_stroke(canvas, stroke, pen.colour);
            else
                canvas_fill(canvas, stroke, pen.colour);
        }
        if (!shape[width])
            return;
    }
}

/* `letter` is the shape at `at` that the accent belongs to. */
static void draw_accent(Canvas canvas, Point at, Shape letter, Glyph glyph, Pen pen)
{
    int width = font_shape_width(letter);
    int letter_top = (int)strcspn(letter, "#") / (width + 1);
    at.x += (width - font_shape_width(glyph.accent) + 1) / 2 * pen.scale;
    at.y += (glyph.accent_below ? SMALL_HEIGHT : letter_top - 3) * pen.scale;
    draw_shape(canvas, at, glyph.accent, pen);
}

static void draw_glyphs(Canvas canvas, Point at, TextStyle style, Span span, Pen pen)
{
    Shape letter = ".";
    Point letter_at = at;
    while (span.next < span.end) {
        Glyph glyph = take_glyph(&span, style.font);
        if (glyph.shape) {
            letter = glyph.shape;
            letter_at = at;
            draw_shape(canvas, at, letter, pen);
        }
        if (glyph.accent)
            draw_accent(canvas, letter_at, letter, glyph, pen);
        at.x += glyph_advance(glyph, style);
    }
}

static void draw_span(Canvas canvas, Point at, TextStyle style, Span span)
{
    if (style.align != ALIGN_LEFT)
        at.x -= span_width(span, style) / (style.align == ALIGN_CENTRE ? 2 : 1);
    if (style.outline)
        draw_glyphs(canvas, at, style, span, (Pen){THEME_INK, scale_of(style), 1});
    draw_glyphs(canvas, at, style, span, (Pen){style.colour, scale_of(style), 0});
}

static Span whole(const char *text)
{
    return (Span){text, text + strlen(text)};
}

int text_width(TextStyle style, const char *text)
{
    return span_width(whole(text), style);
}

void text_draw(Canvas canvas, Point at, TextStyle style, const char *text)
{
    draw_span(canvas, at, style, whole(text));
}

void text_print(Canvas canvas, Point at, TextStyle style, const char *format, ...)
{
    char text[256];
    PRINT_ARGUMENTS(text, sizeof text, format);
    text_draw(canvas, at, style, text);
}

/* Takes as many words as fit, or as many letters if the first word does not. */
static Span take_line(Span *rest, TextStyle style, int limit)
{
    Span line = {rest->next, nullptr};
    const char *last_space = nullptr;
    int width = -scale_of(style);
    while (!line.end) {
        const char *here = rest->next;
        if (here == rest->end || *here == '\n') {
            line.end = here;
            break;
        }
        last_space = *here == ' ' ? here : last_space;
        width += glyph_advance(take_glyph(rest, style.font), style);
        if (width > limit && here > line.next)
            line.end = last_space ? last_space : here;
    }
    rest->next = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

int text_wrap(Canvas canvas, Rect box, TextStyle style, const char *text)
{
    bool small = style.font == FONT_SMALL;
    int line_height = (small ? SMALL_LINE : DISPLAY_LINE) * scale_of(style);
    int letter_height = (small ? SMALL_HEIGHT : DISPLAY_HEIGHT) * scale_of(style);
    const int anchors[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = box.width / 2, [ALIGN_RIGHT] = box.width};
    int height = 0;
    for (Span rest = whole(text); rest.next < rest.end; height += line_height) {
        Span line = take_line(&rest, style, box.width);
        if (height + letter_height <= box.height)
            draw_span(canvas, (Point){box.x + anchors[style.align], box.y + height}, style, line);
    }
    return height;
}
