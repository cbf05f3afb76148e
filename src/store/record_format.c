#include "store/record_format.h"

#include <inttypes.h>
#include <string.h>

#include "parse/words.h"

void record_write(FILE *out, const void *subject)
{
    const Recording *recording = subject;
    const GameSetup *setup = &recording->setup;
    fprintf(out, "%s %" PRIu32 " %d %d %d %d %" PRIu32 "\n", games[recording->game]->name,
            setup->seed, setup->players, (int)setup->difficulty, setup->drop_timer,
            recording->players, recording->score);
    fwrite(recording->bytes, 1, recording->length, out);
}

bool record_read(Bytes body, Recording *recording)
{
    char *rest = body.data;
    char *end = strchr(rest, '\n');
    if (!end)
        return false;
    *end++ = '\0';
    size_t length = body.length - (size_t)(end - body.data);

    int game = game_named(words_next(&rest));
    int64_t seed, starters, difficulty, drop_timer, players, score;
    if (game < 0 || length > RECORDING_BYTES ||
        !words_number(words_next(&rest), 0, UINT32_MAX, &seed) ||
        !words_number(words_next(&rest), 1, games[game]->max_players, &starters) ||
        !words_number(words_next(&rest), 0, DIFFICULTY_COUNT - 1, &difficulty) ||
        !words_number(words_next(&rest), 0, 1, &drop_timer) ||
        !words_number(words_next(&rest), 1, games[game]->max_players, &players) ||
        !words_number(words_next(&rest), 1, MAX_SCORE, &score))
        return false;

    recording->game = game;
    recording->setup = (GameSetup){.seed = (uint32_t)seed,
                                   .players = (int)starters,
                                   .difficulty = (Difficulty)difficulty,
                                   .drop_timer = drop_timer != 0};
    recording->players = (int)players;
    recording->score = (uint32_t)score;
    recording->length = (uint32_t)length;
    memcpy(recording->bytes, end, length);
    return true;
}
