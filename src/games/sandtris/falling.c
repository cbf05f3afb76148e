#include "games/sandtris/falling.h"

static void set_state(Well *well, PieceState state)
{
    well->state = state;
    well->state_ticks = 0;
}

/* All sand but grey that is still raining down, which would pin a piece that it fell past. */
static void find_obstacles(const Heap *heap, Region *obstacles)
{
    heap_supported(heap, obstacles);
    const Region *grey = heap_colour(heap, GRAIN_GREY);
    for (int y = 0; y < HEAP_HEIGHT; y++)
        obstacles->rows[y] =
            mask_or(obstacles->rows[y], mask_without(heap->filled.rows[y], grey->rows[y]));
}

static int half_width(Piece piece)
{
    return piece_size(piece).width / 2;
}

static int aim_within_walls(Piece piece, int aim)
{
    return clamp_int(aim, half_width(piece), HEAP_WIDTH - half_width(piece));
}

static void sweep_towards(Well *well, int aim)
{
    int goal = aim_within_walls(well->piece, aim) - half_width(well->piece);
    if (goal == well->piece_x)
        return;
    Region obstacles;
    find_obstacles(&well->heap, &obstacles);
    while (well->piece_x != goal) {
        Point next = well_piece_at(well);
        next.x += sign_int(goal - next.x);
        if (piece_overlaps(well->piece, next, &obstacles))
            break;
        well->piece_x = next.x;
    }
    well->aim = well->piece_x + half_width(well->piece);
}

static void drop(Well *well, WellEvents *events)
{
    set_state(well, PIECE_DROPPED);
    events->dropped = true;
}

void falling_steer(Well *well, const PlayerInput *input, WellEvents *events)
{
    int before = well->aim;
    Steer steer = helm_read(&well->helm, input, well->aim);
    if (well_is_steerable(well))
        sweep_towards(well, steer.aim);
    else if (steer.aim != well->aim)
        well->aim = aim_within_walls(well->next, steer.aim);
    events->moved = well->aim != before;
    if (steer.drop && well->state == PIECE_OFFERED)
        drop(well, events);
}

/* The left edge nearest to the aim at which the next piece has room, or -1. */
static int room_for_next(const Well *well)
{
    Region obstacles;
    find_obstacles(&well->heap, &obstacles);
    int wanted = aim_within_walls(well->next, well->aim) - half_width(well->next);
    for (int tried = 0; tried < 2 * HEAP_WIDTH; tried++) {
        int x = wanted + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
        if (x >= 0 && x + piece_size(well->next).width <= HEAP_WIDTH &&
            !piece_overlaps(well->next, (Point){x, 0}, &obstacles))
            return x;
    }
    return -1;
}

static void offer_next(Well *well)
{
    int x = room_for_next(well);
    if (x < 0)
        return;
    well->piece = well->next;
    well->next = dealer_deal(&well->dealer);
    well->piece_x = x;
    well->piece_y = 0;
    well->aim = x + half_width(well->piece);
    set_state(well, PIECE_OFFERED);
}

static void fall(Well *well, Fixed distance, WellEvents *events)
{
    Region supported;
    heap_supported(&well->heap, &supported);
    int lowest = HEAP_HEIGHT - piece_size(well->piece).height;
    Point at = well_piece_at(well);
    well->piece_y += distance;
    for (; at.y < fixed_floor(well->piece_y); at.y++) {
        if (at.y < lowest && !piece_overlaps(well->piece, (Point){at.x, at.y + 1}, &supported))
            continue;
        well->piece_y = fixed_from(at.y);
        piece_shatter(well->piece, at, &well->heap);
        set_state(well, PIECE_ABSENT);
        events->landed = true;
    }
}

void falling_advance(Well *well, WellEvents *events)
{
    well->state_ticks++;
    if (well->state == PIECE_ABSENT) {
        if (well->state_ticks >= NEXT_PIECE_TICKS)
            offer_next(well);
    } else if (well->state == PIECE_DROPPED) {
        fall(well, fixed_from(min_int(DROP_SPEED / 2 + well->state_ticks, DROP_SPEED)), events);
    } else if (well->mode != MODE_CLASSIC) {
        fall(well, well_pace(well).fall_speed, events);
        if (well->state == PIECE_OFFERED && well->helm.idle_ticks >= ABANDONED_TICKS)
            drop(well, events);
    } else if (well_timer_ticks(well) && well->state_ticks >= well_timer_ticks(well)) {
        drop(well, events);
    }
}
