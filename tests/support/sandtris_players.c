#include "support/sandtris_players.h"

constexpr int NO_BLOCK = -1;
constexpr int MOST_MISS = 5;
constexpr int NEAR_ENOUGH = 2;
constexpr int HAND_SPEED = 2; /* grains a tick, for a ball or a finger */

static void pick_errors(Follower *follower)
{
    follower->lag = rng_between(&follower->rng, FOLLOWER_LEAST_LAG, FOLLOWER_MOST_LAG);
    follower->miss = rng_between(&follower->rng, -MOST_MISS, MOST_MISS);
}

Follower follower_start(HandKind hand, uint32_t seed)
{
    Follower follower = {.hand = hand, .rng = {hash_noise(seed)}, .finger_x = GRID_WIDTH / 2};
    for (int i = 0; i < COUNT_OF(follower.seen); i++)
        follower.seen[i] = NO_BLOCK;
    pick_errors(&follower);
    return follower;
}

/*
 * Does as the lesson taught. It gives the end of the widest patch of that colour on the surface
 * that is further from a wall, or with no such patch, the lower wall.
 */
static int end_of_own_colour(const GrainGrid *grid, int colour)
{
    int tops[GRID_WIDTH];
    grain_grid_surface(grid, tops);
    int widest = SQUARE_GRAINS / 2;
    int end = tops[0] >= tops[GRID_WIDTH - 1] ? 0 : GRID_WIDTH;
    for (int x = 0, run = 0; x < GRID_WIDTH; x++) {
        bool own = tops[x] < GRID_HEIGHT && grain_colour(grid->grains[tops[x]][x]) == colour;
        run = own ? run + 1 : 0;
        if (run > widest) {
            widest = run;
            end = x - run / 2 < GRID_WIDTH / 2 ? x + SQUARE_GRAINS : x - run - SQUARE_GRAINS;
        }
    }
    return end;
}

static int read_screen(const SandtrisState *game)
{
    const Well *well = &game->match.wells[0];
    const Guide *guide = &game->feedback.wells[0].guide;
    if (game->match.phase != PHASE_PLAYING || well->falling.state != PIECE_OFFERED)
        return NO_BLOCK;
    return guide->shown ? guide->arrow : end_of_own_colour(&well->sand, well->falling.piece.colour);
}

static PlayerInput move_hand(Follower *follower, int distance)
{
    int step = abs(distance) <= NEAR_ENOUGH ? 0 : clamp_int(distance, -HAND_SPEED, HAND_SPEED);
    if (follower->hand == HAND_BALL)
        return (PlayerInput){.roll_x = (int16_t)(step * ROLL_PER_CELL)};
    if (follower->hand == HAND_STICK)
        return (PlayerInput){.held = step < 0 ? BUTTON_LEFT : step > 0 ? BUTTON_RIGHT : 0};
    follower->finger_x = clamp_int(follower->finger_x + step, 0, GRID_WIDTH - 1);
    return (PlayerInput){
        .held = BUTTON_FINGER, .aiming = true, .aim_x = (int16_t)follower->finger_x};
}

PlayerInput follower_think(void *player, const Game *game)
{
    Follower *follower = player;
    const FallingPiece *falling = &sandtris_state_of(game)->match.wells[0].falling;
    constexpr int MEMORY = COUNT_OF(follower->seen);
    follower->seen[follower->ticks % MEMORY] = read_screen(sandtris_state_of(game));
    int target = follower->seen[wrap_int(follower->ticks++ - follower->lag, MEMORY)];
    PlayerInput input = {};
    if (target == NO_BLOCK) {
        follower->steady_ticks = 0;
    } else if (follower->steady_ticks >= 0) {
        int distance =
            piece_aim_within_walls(falling->piece, target + follower->miss) - falling->aim;
        follower->steady_ticks += abs(distance) <= NEAR_ENOUGH;
        input = move_hand(follower, distance);
    }
    if (follower->steady_ticks > follower->lag) {
        input = (PlayerInput){.held = follower->hand == HAND_FINGER ? 0 : BUTTON_A};
        follower->steady_ticks = -1;
        pick_errors(follower);
    }
    input.pressed = input.held & ~follower->held;
    follower->held = input.held;
    return input;
}

PlayerInput wall_to_wall_think(void *ticks, const Game *)
{
    constexpr int BLOCK_TICKS = 90;
    constexpr int DROP_AT = 60;
    int tick = (*(int *)ticks)++;
    uint8_t side = tick / BLOCK_TICKS % 2 ? BUTTON_RIGHT : BUTTON_LEFT;
    uint8_t pressed = tick % BLOCK_TICKS == 0 ? side : tick % BLOCK_TICKS == DROP_AT ? BUTTON_A : 0;
    return (PlayerInput){.held = side | pressed, .pressed = pressed};
}

PlayerInput never_drop_think(void *ticks, const Game *game)
{
    int second = (*(int *)ticks)++ / TICKS_PER_SECOND;
    int column = (int)(hash_noise_at(second, (int)game->setup.seed) % GRID_WIDTH);
    return (PlayerInput){.aiming = true, .aim_x = (int16_t)column};
}

GameSetup sandtris_test_setup(uint32_t seed)
{
    return (GameSetup){.seed = seed,
                       .players = 1,
                       .difficulty = DIFFICULTY_NORMAL,
                       .safe_ticks = 45 * TICKS_PER_SECOND,
                       .options = {[OPTION_DROP_TIMER] = true}};
}
