/*
 * The scaler works a line of cells at a time, where a cell is a canvas pixel. The cells that differ
 * from what the buffer holds are widened into a scratch row, which is copied to each screen row
 * that the line covers. Screen memory is uncached and takes a whole cache line for the price of a
 * part, so it only ever sees forward copies of whole, aligned blocks.
 */
#include "gfx/scaler.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "gfx/scaler_lines.h"

constexpr int CHUNK = 2 * QUAD; /* cells that are compared together */
constexpr int BLOCK = 4 * QUAD; /* pixels in a cache line */
constexpr int MAX_SPANS = CANVAS_MAX_SIDE / CHUNK / 2 + 1;

typedef struct {
    ptrdiff_t from, to;
} Span;

typedef struct {
    Canvas target;
    Size cells;
    int quads;     /* that cover the widest cell */
    int dark_rows; /* at the foot of each line, for scanlines */
    int phase;     /* how far into a block the target's first column is */
    int reach;     /* the most cells that rounding a span to blocks can add at each end */
    int edges[CANVAS_MAX_SIDE + 1]; /* each cell's first column in the target */
    alignas(64) Colour row[VIEWPORT_MAX_SIDE + QUAD];
} Job;

static void job_plan(Job *job, Canvas target, Size cells, bool scanlines)
{
    job->target = target;
    job->cells = cells;
    job->quads = (target.width - 1) / (cells.width * QUAD) + 1;
    job->dark_rows = scanlines ? (target.height / cells.height + 1) / 3 : 0;
    job->phase = (int)((uintptr_t)target.pixels / sizeof(Colour) % BLOCK);
    job->reach = (BLOCK - 2) / (target.width / cells.width) + 1;
    for (int x = 0; x <= cells.width; x++)
        job->edges[x] = scaler_cell_edge(x, cells.width, target.width);
}

static inline bool chunk_differs(const Colour *line, const Colour *held)
{
    union {
        PixelQuad quad;
        uint64_t halves[2];
    } bits = {(*(const PixelQuadAt *)line ^ *(const PixelQuadAt *)held) |
              (*(const PixelQuadAt *)(line + QUAD) ^ *(const PixelQuadAt *)(held + QUAD))};
    return bits.halves[0] | bits.halves[1];
}

/* Finds the runs of cells that differ from `held`. Each begins and ends with one that does. */
static int find_changes(const Colour *line, const Colour *held, int width, Span *spans)
{
    if (!memcmp(line, held, (size_t)width * sizeof *line))
        return 0;
    int count = 0;
    ptrdiff_t whole = width - width % CHUNK;
    for (ptrdiff_t x = 0; x < whole;) {
        while (x < whole && !chunk_differs(line + x, held + x))
            x += CHUNK;
        ptrdiff_t from = x;
        while (x < whole && chunk_differs(line + x, held + x))
            x += CHUNK;
        if (x > from)
            spans[count++] = (Span){from, x};
    }
    if (memcmp(line + whole, held + whole, (size_t)(width - whole) * sizeof *line) != 0) {
        if (!count || spans[count - 1].to != whole)
            spans[count++].from = whole;
        spans[count - 1].to = width;
    }
    for (Span *span = spans; span < spans + count; span++) {
        while (line[span->from] == held[span->from])
            span->from++;
        while (line[span->to - 1] == held[span->to - 1])
            span->to--;
    }
    return count;
}

/* A cell is written as whole quads, and the next cell overwrites the excess. */
static inline void fill_cell(Colour *at, Colour colour, int quads)
{
    for (int i = 0; i < quads; i++)
        ((PixelQuadAt *)at)[i] = quad_of(colour);
}

static inline void widen_by(Job *job, const Colour *line, Span span, int quads)
{
    ptrdiff_t x = span.from;
    for (; x + QUAD <= span.to; x += QUAD) {
        PixelQuad cells = *(const PixelQuadAt *)(line + x);
        fill_cell(job->row + job->edges[x], (Colour)cells[0], quads);
        fill_cell(job->row + job->edges[x + 1], (Colour)cells[1], quads);
        fill_cell(job->row + job->edges[x + 2], (Colour)cells[2], quads);
        fill_cell(job->row + job->edges[x + 3], (Colour)cells[3], quads);
    }
    for (; x < span.to; x++)
        fill_cell(job->row + job->edges[x], line[x], quads);
}

static void widen(Job *job, const Colour *line, Span span)
{
    /* A constant count unrolls; these two cover every screen up to 1080p. */
    if (job->quads == 1)
        widen_by(job, line, span, 1);
    else if (job->quads == 2)
        widen_by(job, line, span, 2);
    else
        widen_by(job, line, span, job->quads);
}

/*
 * Widens the spans of cells into the scratch row, and turns them into spans of columns that are
 * rounded out to whole blocks. Returns how many are left once those that meet have been joined.
 */
static int widen_to_blocks(Job *job, const Colour *line, Span *spans, int count)
{
    int joined = 0;
    for (int i = 0; i < count; i++) {
        Span cells = spans[i];
        int from = job->edges[cells.from], to = job->edges[cells.to];
        from = max_int(0, from - ((from + job->phase) & (BLOCK - 1)));
        to = min_int(job->target.width, to + (-(to + job->phase) & (BLOCK - 1)));
        widen(job, line,
              (Span){max_int(0, (int)cells.from - job->reach),
                     min_int(job->cells.width, (int)cells.to + job->reach)});
        if (!joined || spans[joined - 1].to < from)
            spans[joined++].from = from;
        spans[joined - 1].to = to;
    }
    return joined;
}

/* A scanline has five eighths of the brightness. */
static void darken(Colour *row, Span columns)
{
    for (ptrdiff_t x = columns.from; x < columns.to; x++)
        row[x] = (row[x] >> 1 & 0x7f7f7f) + (row[x] >> 3 & 0x1f1f1f);
}

/* On a PC this goes past the cache, as every write to a Pi's screen memory does. */
static inline void stream_quad(Colour *aligned, PixelQuad quad)
{
#ifdef __SSE2__
    _mm_stream_si128((__m128i *)aligned, (__m128i)quad);
#else
    *(PixelQuadAt *)aligned = quad;
#endif
}

static inline void finish_streaming()
{
#ifdef __SSE2__
    _mm_sfence();
#endif
}

/* Single pixels are left over only at the picture's edges, or where the pitch is unusual. */
static inline void copy_to_screen(Colour *to, const Colour *from, Span span)
{
    ptrdiff_t x = span.from;
    for (; (uintptr_t)(to + x) % sizeof(PixelQuad) && x < span.to; x++)
        to[x] = from[x];
    for (; x + BLOCK <= span.to; x += BLOCK) {
#pragma GCC unroll 4
        for (int i = 0; i < BLOCK; i += QUAD)
            stream_quad(to + x + i, *(const PixelQuadAt *)(from + x + i));
    }
    for (; x + QUAD <= span.to; x += QUAD)
        stream_quad(to + x, *(const PixelQuadAt *)(from + x));
    for (; x < span.to; x++)
        to[x] = from[x];
}

static void write_rows(const Job *job, int top, int bottom, const Span *spans, int count)
{
    for (int y = top; y < bottom; y++) {
        Colour *screen = canvas_row(job->target, y);
        for (int i = 0; i < count; i++)
            copy_to_screen(screen, job->row, spans[i]);
    }
}

static void write_line(Job *job, int y, const Colour *line, Span *spans, int count)
{
    count = widen_to_blocks(job, line, spans, count);
    int top = scaler_cell_edge(y, job->cells.height, job->target.height);
    int bottom = scaler_cell_edge(y + 1, job->cells.height, job->target.height);
    write_rows(job, top, bottom - job->dark_rows, spans, count);
    if (!job->dark_rows)
        return;
    for (int i = 0; i < count; i++)
        darken(job->row, spans[i]);
    write_rows(job, bottom - job->dark_rows, bottom, spans, count);
}

static void clear_borders(Canvas buffer, Rect target)
{
    int right = target.x + target.width;
    int bottom = target.y + target.height;
    canvas_fill(buffer, (Rect){0, 0, buffer.width, target.y}, 0);
    canvas_fill(buffer, (Rect){0, target.y, target.x, target.height}, 0);
    canvas_fill(buffer, (Rect){right, target.y, buffer.width - right, target.height}, 0);
    canvas_fill(buffer, (Rect){0, bottom, buffer.width, buffer.height - bottom}, 0);
}

void scaler_draw(ScalerMemory *memory, Canvas buffer, Canvas source, const Viewport *viewport)
{
    Rect target = viewport_target(viewport, canvas_size(source));
    bool known = viewport_equal(&memory->viewport, viewport) &&
                 memory->shown.size.width == source.width &&
                 memory->shown.size.height == source.height;
    if (!known) {
        clear_borders(buffer, target);
        memory->viewport = *viewport;
        memory->shown.size = canvas_size(source);
    }

    ScalerLines lines;
    Job job;
    scaler_lines_start(&lines, source, viewport, (Size){target.width, target.height});
    job_plan(&job, canvas_part(buffer, target), lines.cells, viewport->scanlines);
    for (int y = 0; y < job.cells.height; y++) {
        const Colour *line = scaler_lines_get(&lines, y);
        Colour *held = memory->shown.pixels + y * job.cells.width;
        Span spans[MAX_SPANS];
        spans[0] = (Span){0, job.cells.width};
        int count = known ? find_changes(line, held, job.cells.width, spans) : 1;
        if (!count)
            continue;
        memcpy(held + spans[0].from, line + spans[0].from,
               (size_t)(spans[count - 1].to - spans[0].from) * sizeof *line);
        write_line(&job, y, line, spans, count);
    }
    finish_streaming();
}
