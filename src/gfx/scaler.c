/*
 * Works a line at a time. The canvas is turned, and shrunk where the screen has fewer pixels, into
 * a line of cells. The cells that differ from what the buffer holds are widened into a scratch
 * row, which is copied to each screen row that the line covers. Screen memory is uncached, so it
 * only ever sees those plain forward copies.
 */
#include "gfx/scaler.h"

#include <string.h>

/* One SSE2 or NEON register, at any pixel's address. */
typedef Colour Quad __attribute__((vector_size(16), aligned(4), may_alias));

enum {
    QUAD = 4,
    CHUNK = 8, /* cells that are compared, and rewritten, together */
    BAND_ROWS = 8,
    MAX_SPANS = CANVAS_MAX_SIDE / CHUNK / 2 + 1,
};

typedef struct {
    int from, to;
} Span;

typedef struct {
    const Colour *origin; /* of the turned canvas, which is walked in these steps */
    ptrdiff_t step_x, step_y;
    Size turned;
    Size cells; /* the turned canvas, or the target where that is smaller */
    Canvas target;
    int dark_rows;                  /* at the foot of each line, for scanlines */
    int edges[CANVAS_MAX_SIDE + 1]; /* each cell's first column in the target */
    _Alignas(64) Colour band[BAND_ROWS][CANVAS_MAX_SIDE];
    Colour row[VIEWPORT_MAX_SIDE + QUAD];
} Job;

/* The first of `length` pixels whose centre is not before this cell. */
static int cell_edge(int cell, int cells, int length)
{
    return (2 * cell * length + cells - 1) / (2 * cells);
}

static ptrdiff_t source_offset(Canvas source, const Viewport *viewport, Point turned)
{
    Point at = viewport_turn_back(viewport, canvas_size(source), turned);
    return (ptrdiff_t)at.y * source.stride + at.x;
}

static void job_plan(Job *job, Canvas target, Canvas source, const Viewport *viewport)
{
    ptrdiff_t origin = source_offset(source, viewport, (Point){0, 0});
    Size turned = viewport_turn(viewport, canvas_size(source));
    Size cells = {min_int(turned.width, target.width), min_int(turned.height, target.height)};
    *job = (Job){
        .origin = source.pixels + origin,
        .step_x = source_offset(source, viewport, (Point){1, 0}) - origin,
        .step_y = source_offset(source, viewport, (Point){0, 1}) - origin,
        .turned = turned,
        .cells = cells,
        .target = target,
        .dark_rows = viewport->scanlines ? (target.height / cells.height + 1) / 3 : 0,
    };
    for (int x = 0; x <= cells.width; x++)
        job->edges[x] = cell_edge(x, cells.width, target.width);
}

/* A few rows at a time, since for a quarter turn they come from the same cache lines. */
static void turn_band(Job *job, int top)
{
    ptrdiff_t across = job->step_x, down = job->step_y;
    int width = job->turned.width, rows = min_int(BAND_ROWS, job->turned.height - top);
    const Colour *corner = job->origin + top * down;
    int x = 0;
    for (; x + QUAD <= width; x += QUAD) {
        const Colour *at = corner + x * across;
        for (int y = 0; y < rows; y++, at += down)
            *(Quad *)&job->band[y][x] = (Quad){at[0], at[across], at[2 * across], at[3 * across]};
    }
    for (; x < width; x++)
        for (int y = 0; y < rows; y++)
            job->band[y][x] = corner[x * across + y * down];
}

/* Rows must be asked for in order, and each is good only until the next. */
static const Colour *turned_row(Job *job, int y)
{
    if (job->step_x == 1)
        return job->origin + y * job->step_y;
    if (y % BAND_ROWS == 0)
        turn_band(job, y);
    return job->band[y % BAND_ROWS];
}

/* Shrinking averages, so that no thin line or single grain drops out of the picture. */
static const Colour *shrink_rows(Job *job, int y, Colour *room)
{
    int first = cell_edge(y, job->cells.height, job->turned.height);
    int count = cell_edge(y + 1, job->cells.height, job->turned.height) - first;
    int width = job->turned.width;
    if (count == 1)
        return turned_row(job, first);
    memcpy(room, turned_row(job, first), (size_t)width * sizeof *room);
    for (int seen = 1; seen < count; seen++) {
        const Colour *next = turned_row(job, first + seen);
        for (int x = 0; x < width; x++)
            room[x] = colour_mix(room[x], next[x], OPAQUE / (seen + 1));
    }
    return room;
}

static const Colour *shrink_columns(const Job *job, const Colour *row, Colour *room)
{
    if (job->cells.width == job->turned.width)
        return row;
    int from = 0;
    for (int x = 0; x < job->cells.width; x++) {
        int to = cell_edge(x + 1, job->cells.width, job->turned.width);
        Colour mean = row[from];
        for (int seen = 1; from + seen < to; seen++)
            mean = colour_mix(mean, row[from + seen], OPAQUE / (seen + 1));
        room[x] = mean;
        from = to;
    }
    return room;
}

static bool chunk_differs(const Colour *line, const Colour *held)
{
    union {
        Quad quad;
        uint64_t halves[2];
    } bits = {(*(const Quad *)line ^ *(const Quad *)held) |
              (*(const Quad *)(line + QUAD) ^ *(const Quad *)(held + QUAD))};
    return bits.halves[0] | bits.halves[1];
}

static int find_changes(const Colour *line, const Colour *held, int width, Span *spans)
{
    if (!memcmp(line, held, (size_t)width * sizeof *line))
        return 0;
    int count = 0;
    int whole = width - width % CHUNK;
    for (int x = 0; x < whole; x += CHUNK) {
        int from = x;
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
    return count;
}

/* Each cell is written as whole quads, and the next cell overwrites the excess. */
static inline void widen_by(const Job *job, const Colour *line, Span span, Colour *row, int quads)
{
    for (int x = span.from; x < span.to; x++) {
        Quad *out = (Quad *)(row + job->edges[x]);
        Quad colour = {line[x], line[x], line[x], line[x]};
        for (int i = 0; i < quads; i++)
            out[i] = colour;
    }
}

static void widen(const Job *job, const Colour *line, Span span, Colour *row, int quads)
{
    /* A constant count unrolls; these two cover every screen up to 1080p. */
    if (quads == 1)
        widen_by(job, line, span, row, 1);
    else if (quads == 2)
        widen_by(job, line, span, row, 2);
    else
        widen_by(job, line, span, row, quads);
}

/* To five eighths. */
static void darken(Colour *row, Span columns)
{
    for (int x = columns.from; x < columns.to; x++)
        row[x] = (row[x] >> 1 & 0x7f7f7f) + (row[x] >> 3 & 0x1f1f1f);
}

/* Measured faster than memcpy: most spans are short, and long ones go to uncached memory. */
static inline void copy_span(Colour *to, const Colour *from, Span span)
{
    ptrdiff_t x = span.from, last = span.to - QUAD;
    if (x > last) {
        for (; x < span.to; x++)
            to[x] = from[x];
        return;
    }
    for (; x + 3 * QUAD <= last; x += 4 * QUAD) {
        const Quad *in = (const Quad *)(from + x);
        Quad a = in[0], b = in[1], c = in[2], d = in[3];
        Quad *out = (Quad *)(to + x);
        out[0] = a;
        out[1] = b;
        out[2] = c;
        out[3] = d;
    }
    for (; x < last; x += QUAD)
        *(Quad *)(to + x) = *(const Quad *)(from + x);
    *(Quad *)(to + last) = *(const Quad *)(from + last);
}

/* The spans come in counting cells, and are left counting columns. */
static void write_line(Job *job, int y, const Colour *line, Span *spans, int count)
{
    Colour *row = job->row;
    int quads = (job->target.width - 1) / (job->cells.width * QUAD) + 1;
    for (int i = 0; i < count; i++) {
        widen(job, line, spans[i], row, quads);
        spans[i] = (Span){job->edges[spans[i].from], job->edges[spans[i].to]};
    }
    int top = cell_edge(y, job->cells.height, job->target.height);
    int bottom = cell_edge(y + 1, job->cells.height, job->target.height);
    for (int screen_y = top; screen_y < bottom; screen_y++) {
        for (int i = 0; i < count; i++) {
            if (screen_y == bottom - job->dark_rows)
                darken(row, spans[i]);
            copy_span(canvas_row(job->target, screen_y), row, spans[i]);
        }
    }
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

    Job job;
    job_plan(&job, canvas_part(buffer, target), source, viewport);
    for (int y = 0; y < job.cells.height; y++) {
        Colour room[CANVAS_MAX_SIDE];
        const Colour *line = shrink_columns(&job, shrink_rows(&job, y, room), room);
        Colour *held = memory->shown.pixels + y * job.cells.width;
        Span spans[MAX_SPANS];
        spans[0] = (Span){0, job.cells.width};
        int count = known ? find_changes(line, held, job.cells.width, spans) : 1;
        for (int i = 0; i < count; i++)
            copy_span(held, line, spans[i]);
        write_line(&job, y, line, spans, count);
    }
}
