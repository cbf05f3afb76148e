/*
 * Each tick is one byte of flags, then what they announce: a checksum of the game every
 * CHECK_TICKS, and for each player whose input changed, a mask of the changed bytes and those
 * bytes.
 */
#include "cabinet/recording.h"

/* A flag for each player whose input changed, and above those one for each who joins. */
constexpr int FLAG_JOINS = 1 << MAX_PLAYERS;
constexpr int CHECK_TICKS = 2 * TICKS_PER_SECOND;
constexpr int CHECK_BYTES = 2;

/* Buttons and roll, which change often, fill one mask; the rest take a second. */
constexpr int INPUT_BYTES = 11;
constexpr int FIRST_MASK_BYTES = 7;
constexpr int MASK_CONTINUES = 1 << FIRST_MASK_BYTES;
constexpr int LONGEST_TICK = 1 + CHECK_BYTES + MAX_PLAYERS * (2 + INPUT_BYTES);

typedef struct {
    uint8_t bytes[INPUT_BYTES];
} Packed;

static Packed pack(PlayerInput input)
{
    Packed packed = {{input.held, input.pressed, input.aiming}};
    const int16_t words[] = {input.roll_x, input.roll_y, input.aim_x, input.aim_y};
    for (int i = 0; i < COUNT_OF(words); i++) {
        packed.bytes[3 + 2 * i] = (uint8_t)words[i];
        packed.bytes[4 + 2 * i] = (uint8_t)((uint16_t)words[i] >> 8);
    }
    return packed;
}

static PlayerInput unpack(Packed packed)
{
    int16_t words[4];
    for (int i = 0; i < COUNT_OF(words); i++)
        words[i] = (int16_t)(packed.bytes[3 + 2 * i] | packed.bytes[4 + 2 * i] << 8);
    return (PlayerInput){packed.bytes[0], packed.bytes[1], packed.bytes[2] != 0, words[0], words[1],
                         words[2],        words[3]};
}

static unsigned changed_bytes(Packed before, Packed after)
{
    unsigned mask = 0;
    for (int i = 0; i < INPUT_BYTES; i++)
        mask |= (unsigned)(before.bytes[i] != after.bytes[i]) << i;
    return mask;
}

static unsigned checksum(const Game *game)
{
    return (unsigned)(game_hash(game, HASH_START) >> (64 - 8 * CHECK_BYTES));
}

static void put(Recording *recording, unsigned byte)
{
    recording->bytes[recording->length++] = (uint8_t)byte;
}

static void put_changes(Recording *recording, unsigned mask, Packed input)
{
    unsigned rest = mask >> FIRST_MASK_BYTES;
    put(recording, mask % MASK_CONTINUES | (rest ? MASK_CONTINUES : 0));
    if (rest)
        put(recording, rest);
    for (int i = 0; i < INPUT_BYTES; i++) {
        if (mask >> i & 1)
            put(recording, input.bytes[i]);
    }
}

void recording_start(Recording *recording, Playhead *head, const Game *game)
{
    recording->game = game->kind;
    recording->setup = game->setup;
    recording->players = game->setup.players;
    recording->score = 0;
    recording->length = 0;
    *head = (Playhead){};
}

void recording_add(Recording *recording, Playhead *head, const Game *game,
                   const PlayerInput inputs[MAX_PLAYERS], int newcomer)
{
    if (recording->length + LONGEST_TICK > RECORDING_BYTES)
        return;
    uint8_t *flags = &recording->bytes[recording->length];
    put(recording, newcomer == NOBODY ? 0 : (unsigned)FLAG_JOINS << newcomer);
    if (head->tick++ % CHECK_TICKS == 0) {
        unsigned sum = checksum(game);
        put(recording, sum);
        put(recording, sum >> 8);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        unsigned mask = changed_bytes(pack(head->inputs[player]), pack(inputs[player]));
        if (mask) {
            *flags |= (uint8_t)(1 << player);
            put_changes(recording, mask, pack(inputs[player]));
        }
        head->inputs[player] = inputs[player];
    }
}

static unsigned take(const Recording *recording, Playhead *head)
{
    return head->offset < recording->length ? recording->bytes[head->offset++] : 0;
}

static PlayerInput take_changes(const Recording *recording, Playhead *head, PlayerInput before)
{
    unsigned mask = take(recording, head);
    if (mask & MASK_CONTINUES)
        mask = mask % MASK_CONTINUES | take(recording, head) << FIRST_MASK_BYTES;
    Packed input = pack(before);
    for (int i = 0; i < INPUT_BYTES; i++) {
        if (mask >> i & 1)
            input.bytes[i] = (uint8_t)take(recording, head);
    }
    return unpack(input);
}

static bool checksum_matches(const Recording *recording, Playhead *head, const Game *game)
{
    unsigned low = take(recording, head);
    return (low | take(recording, head) << 8) == checksum(game);
}

/* One that filled up stops short of the game's end, so its score cannot be checked. */
static Playback judge_ending(const Recording *recording, const Game *game)
{
    bool filled_up = recording->length + LONGEST_TICK > RECORDING_BYTES;
    return filled_up || game_status(game).score == recording->score ? PLAYBACK_ENDED
                                                                    : PLAYBACK_STALE;
}

Playback recording_play(const Recording *recording, Playhead *head, Game *game, Cues *cues)
{
    if (head->offset >= recording->length || game_status(game).over)
        return judge_ending(recording, game);
    unsigned flags = take(recording, head);
    if (head->tick++ % CHECK_TICKS == 0 && !checksum_matches(recording, head, game))
        return PLAYBACK_STALE;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (flags >> player & 1)
            head->inputs[player] = take_changes(recording, head, head->inputs[player]);
        if (flags >> player & FLAG_JOINS && game_status(game).can_join)
            games[game->kind]->join(game->state, player);
    }
    game_tick(game, head->inputs, cues);
    return PLAYBACK_GOING;
}
