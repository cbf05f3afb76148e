#include "games/sandtris/well.h"

#include <string.h>

#include "sand/grain_step.h"
#include "sand/region.h"

constexpr int DANGER_ROWS = 50;
constexpr int SLIDING_GRACE = 3;

void sandtris_well_start(Well *well, WellSetup setup)
{
    memset(well, 0, sizeof *well);
    well->mode = setup.mode;
    well->difficulty = setup.difficulty;
    well->drop_timer = setup.drop_timer;
    well->falling.dealer = (Dealer){.rng = {hash_noise(setup.seed)},
                                    .lesson = setup.lesson,
                                    .fifth_colour_from = well_pace(well).fifth_colour_from};
    well->sand_rng.state = hash_noise(~setup.seed);
    well->falling.aim = GRID_WIDTH / 2;
    well->falling.next = sandtris_dealer_deal(&well->falling.dealer);
    sandtris_falling_spawn(&well->falling, &well->sand);
}

int sandtris_well_timer_ticks(const Well *well)
{
    if (!mode_piece_waits(well->mode) || well->falling.state != PIECE_OFFERED)
        return 0;
    if (well->aiming.idle_ticks >= UNATTENDED_TICKS)
        return UNATTENDED_TIMER_TICKS;
    return well->drop_timer ? well_pace(well).timer_ticks : 0;
}

int sandtris_well_danger(const Well *well)
{
    int line = well_pace(well).line;
    int rows = min_int(DANGER_ROWS, GRID_HEIGHT - line);
    return clamp_int(100 - (grain_grid_summit(&well->sand) - line) * 100 / rows, 0, 100);
}

static void drop(Well *well, WellEvents *events)
{
    falling_set_state(&well->falling, PIECE_DROPPED);
    events->dropped = true;
}

static void steer(Well *well, const PlayerInput *input, WellEvents *events)
{
    FallingPiece *falling = &well->falling;
    int before = falling->aim;
    AimRequest request = sandtris_aiming_read(&well->aiming, input, before);
    if (well_is_steerable(well))
        sandtris_falling_slide(falling, &well->sand, request.aim);
    else if (request.aim != before)
        falling->aim = piece_aim_within_walls(falling->next, request.aim);
    events->moved = falling->aim != before;
    bool wants_drop = request.drop || well->early_drop_ticks;
    if (falling->state == PIECE_ABSENT) {
        well->early_drop_ticks =
            request.drop ? EARLY_DROP_TICKS : max_int(0, well->early_drop_ticks - 1);
    } else if (wants_drop && falling->state == PIECE_OFFERED) {
        well->early_drop_ticks = 0;
        well->last_hand_drop = falling->dealer.dealt;
        drop(well, events);
    }
}

static void advance_piece(Well *well, WellEvents *events)
{
    FallingPiece *falling = &well->falling;
    int ticks = ++falling->state_ticks;
    if (falling->state == PIECE_ABSENT) {
        if (ticks >= NEXT_PIECE_TICKS)
            sandtris_falling_spawn(falling, &well->sand);
    } else if (falling->state == PIECE_DROPPED) {
        Fixed speed = fixed_from(min_int(DROP_SPEED / 2 + ticks, DROP_SPEED));
        events->landed = sandtris_falling_descend(falling, &well->sand, speed);
    } else if (!mode_piece_waits(well->mode)) {
        events->landed = sandtris_falling_descend(falling, &well->sand, well_pace(well).fall_speed);
        if (!events->landed && well->aiming.idle_ticks >= UNATTENDED_TICKS)
            drop(well, events);
    } else if (sandtris_well_timer_ticks(well) && ticks >= sandtris_well_timer_ticks(well)) {
        drop(well, events);
    }
}

/* Gives the height of the tallest column, once what is clearing has gone from it. */
static int height_after_clear(const Well *well)
{
    uint8_t heights[GRID_WIDTH] = {};
    int tallest = 0;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (RowMask left = mask_without(well->sand.filled.rows[y], well->clearing.rows[y]);
             mask_any(left);)
            tallest = max_int(tallest, ++heights[mask_take_leftmost(&left)]);
    return tallest;
}

static ClearFacts describe_clear(const Well *well)
{
    int height = height_after_clear(well);
    return (ClearFacts){
        .lesson = well_in_lesson(well),
        .level = well_level(well),
        .blocks = well->blocks_since_clear,
        .colours = __builtin_popcount(well->cascade_colours),
        .grains_left = region_count(&well->sand.filled) - region_count(&well->clearing),
        .height = height,
        .rescue = well->overflow_ticks && GRID_HEIGHT - height >= well_pace(well).line,
    };
}

static void check_for_clear(Well *well, WellEvents *events)
{
    int groups = region_spanning(&well->clearing, &well->sand, CLEAR_LEAST_GRAINS);
    if (!groups)
        return;
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (mask_has(&well->clearing.rows[y], 0))
            well->cascade_colours |= 1U << grain_colour(well->sand.grains[y][0]);
    well->chain = min_int(well->chain + 1, MAX_CHAIN);
    well->chain_left = well_chain_length(well);
    well->clear_ticks_left = CLEAR_TICKS;
    events->cleared_grains = region_count(&well->clearing);
    events->points = (uint32_t)(events->cleared_grains * well->chain);
    for (int depth = 0; depth < CLEAR_GREY_DEPTH; depth++)
        region_grow(&well->clearing, grain_grid_colour(&well->sand, GRAIN_GREY));
    events->clear = describe_clear(well);
    well->score = score_add(well->score, events->points);
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        well->score = score_add(well->score, sandtris_bonus_points(bonus, &events->clear));
    well->clears += groups;
    well->blocks_since_clear = 0;
}

static void count_landing(Well *well, bool landed)
{
    if (landed) {
        well->blocks_since_clear++;
        well->cascade_colours = 0;
    }
    if (well->chain && (landed || !mode_piece_waits(well->mode)) && !--well->chain_left)
        well->chain = 0;
}

static bool clear_is_pending(const Well *well)
{
    Region found;
    return well->clear_ticks_left || region_spanning(&found, &well->sand, CLEAR_LEAST_GRAINS);
}

/* Sand that still slides may yet settle under the line, so it has longer, though not for ever. */
static void watch_line(Well *well, WellEvents *events)
{
    int line = well_pace(well).line;
    bool resting = grain_grid_is_at_rest(&well->sand) || well->sand.moving_top >= line;
    if (grain_grid_summit(&well->sand) >= line)
        well->overflow_ticks = 0;
    else if (resting || well->check_ticks % SLIDING_GRACE == 0)
        well->overflow_ticks++;
    if (well->overflow_ticks < OVERFLOW_TICKS)
        return;
    if (clear_is_pending(well))
        well->overflow_ticks = 0;
    else
        events->topped_out = true;
}

void sandtris_well_drain(Well *well)
{
    falling_set_state(&well->falling, PIECE_ABSENT);
    well->drain_ticks_left = DRAIN_TICKS;
    well->overflow_ticks = well->chain = 0;
}

void sandtris_well_settle(Well *well)
{
    if (well->clear_ticks_left) {
        if (!--well->clear_ticks_left) {
            grain_grid_remove(&well->sand, &well->clearing);
            well->overflow_ticks = 0;
        }
        return;
    }
    int trapdoor = well_trapdoor(well);
    for (int x = GRID_WIDTH / 2 - trapdoor; x < GRID_WIDTH / 2 + trapdoor; x++)
        grain_grid_set(&well->sand, x, GRID_HEIGHT - 1, 0);
    grain_step(&well->sand, &well->sand_rng);
    if (well->drain_ticks_left == 1)
        memset(&well->sand, 0, sizeof well->sand);
    well->drain_ticks_left -= well->drain_ticks_left > 0;
}

WellEvents sandtris_well_tick(Well *well, const PlayerInput *input)
{
    WellEvents events = {};
    steer(well, input, &events);
    bool paused = well->clear_ticks_left || well->drain_ticks_left;
    sandtris_well_settle(well);
    if (paused)
        return events;
    advance_piece(well, &events);
    count_landing(well, events.landed);
    well->check_ticks = (well->check_ticks + 1) % CHECK_TICKS;
    if (!well->check_ticks)
        check_for_clear(well, &events);
    watch_line(well, &events);
    return events;
}

Hash sandtris_well_hash(const Well *well, Hash hash)
{
    hash = grain_grid_hash(&well->sand, hash);
    const FallingPiece *falling = &well->falling;
    hash = sandtris_aiming_hash(&well->aiming, sandtris_dealer_hash(&falling->dealer, hash));
    hash = HASH_INTS(hash, falling->piece.shape, falling->piece.colour, falling->piece.seed,
                     falling->next.shape, falling->next.colour, falling->next.seed);
    return HASH_INTS(hash, well->mode, well->difficulty, well->drop_timer, well->sand_rng.state,
                     falling->aim, falling->state, falling->state_ticks, falling->x, falling->y,
                     well->check_ticks, well->clear_ticks_left, well->clears, well->chain,
                     well->chain_left, well->score, well->overflow_ticks, well->lost,
                     well->early_drop_ticks, well->last_hand_drop, well->blocks_since_clear,
                     well->cascade_colours, well->drain_ticks_left);
}
