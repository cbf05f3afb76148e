#include "games/sandtris/well.h"

#include <string.h>

#include "games/sandtris/falling.h"
#include "sand/regions.h"
#include "sand/tumble.h"

constexpr int DANGER_ROWS = 50;
constexpr int SLIDING_GRACE = 3;

void well_start(Well *well, SandtrisMode mode, const GameSetup *setup)
{
    memset(well, 0, sizeof *well);
    well->mode = mode;
    well->difficulty = setup->difficulty;
    well->drop_timer = mode != MODE_CLASSIC || setup->options[OPTION_DROP_TIMER];
    well->dealer.rng.state = hash_noise(setup->seed);
    well->dealer.fifth_colour_from = well_pace(well).fifth_colour_from;
    well->sand_rng.state = hash_noise(~setup->seed);
    well->aim = HEAP_WIDTH / 2;
    well->next = dealer_deal(&well->dealer);
    well->state_ticks = NEXT_PIECE_TICKS;
    falling_advance(well, &(WellEvents){});
}

int well_timer_ticks(const Well *well)
{
    if (well->mode != MODE_CLASSIC || well->state != PIECE_OFFERED)
        return 0;
    if (well->helm.idle_ticks >= ABANDONED_TICKS)
        return ABANDONED_TIMER_TICKS;
    return well->drop_timer ? well_pace(well).timer_ticks : 0;
}

int well_danger(const Well *well)
{
    int line = well_pace(well).line;
    int rows = min_int(DANGER_ROWS, HEAP_HEIGHT - line);
    return clamp_int(100 - (heap_summit(&well->heap) - line) * 100 / rows, 0, 100);
}

static void check_for_clear(Well *well, WellEvents *events)
{
    int groups = region_spanning(&well->clearing, &well->heap, CLEAR_LEAST_GRAINS);
    if (!groups)
        return;
    well->clears += groups;
    well->chain = min_int(well->chain + 1, MAX_CHAIN);
    well->chain_left = well_chain_length(well);
    well->clear_ticks_left = CLEAR_TICKS;
    events->cleared_grains = region_count(&well->clearing);
    events->points = (uint32_t)(events->cleared_grains * well->chain);
    well->score = score_add(well->score, events->points);
    for (int depth = 0; depth < CLEAR_GREY_DEPTH; depth++)
        region_grow(&well->clearing, heap_colour(&well->heap, GRAIN_GREY));
}

static void age_chain(Well *well, bool landed)
{
    if (well->chain && (landed || well->mode != MODE_CLASSIC) && !--well->chain_left)
        well->chain = 0;
}

static bool clear_is_pending(const Well *well)
{
    Region found;
    return well->clear_ticks_left || region_spanning(&found, &well->heap, CLEAR_LEAST_GRAINS);
}

/* Sand that still slides may yet settle under the line, so it has longer, though not for ever. */
static void watch_line(Well *well)
{
    int line = well_pace(well).line;
    bool resting = heap_is_at_rest(&well->heap) || well->heap.restless_top >= line;
    if (heap_summit(&well->heap) >= line)
        well->overflow_ticks = 0;
    else if (resting || well->check_ticks % SLIDING_GRACE == 0)
        well->overflow_ticks++;
    if (well->overflow_ticks < OVERFLOW_TICKS)
        return;
    if (clear_is_pending(well))
        well->overflow_ticks = 0;
    else
        well->lost = true;
}

WellEvents well_tick(Well *well, const PlayerInput *input)
{
    WellEvents events = {};
    falling_steer(well, input, &events);
    if (well->clear_ticks_left) {
        if (!--well->clear_ticks_left) {
            heap_remove(&well->heap, &well->clearing);
            well->overflow_ticks = 0;
        }
        return events;
    }
    tumble_step(&well->heap, &well->sand_rng);
    falling_advance(well, &events);
    age_chain(well, events.landed);
    well->check_ticks = (well->check_ticks + 1) % CHECK_TICKS;
    if (!well->check_ticks)
        check_for_clear(well, &events);
    watch_line(well);
    return events;
}

static Hash piece_hash(Piece piece, Hash hash)
{
    return HASH_INTS(hash, piece.shape, piece.colour, piece.seed);
}

Hash well_hash(const Well *well, Hash hash)
{
    hash = heap_hash(&well->heap, hash);
    hash = dealer_hash(&well->dealer, hash);
    hash = helm_hash(&well->helm, hash);
    hash = piece_hash(well->next, piece_hash(well->piece, hash));
    return HASH_INTS(hash, well->mode, well->difficulty, well->drop_timer, well->sand_rng.state,
                     well->aim, well->state, well->state_ticks, well->piece_x, well->piece_y,
                     well->check_ticks, well->clear_ticks_left, well->clears, well->chain,
                     well->chain_left, well->score, well->overflow_ticks, well->lost);
}
