#include "store/record_format.h"

#include <inttypes.h>
#include <string.h>

#include "cabinet/settings.h"
#include "parse/words.h"

void record_write(FILE *out, const void *subject)
{
    const Recording *recording = subject;
    const GameSetup *setup = &recording->setup;
    fprintf(out, "%s %" PRIu32 " %d %d %d", games[recording->game]->name, setup->seed,
            setup->players, (int)setup->difficulty, setup->options[0]);
    for (int i = 1; i < game_option_count(recording->game); i++)
        fprintf(out, ",%d", setup->options[i]);
    fprintf(out, " %d %" PRIu32 " %d\n", recording->players, recording->score, setup->safe_ticks);
    fwrite(recording->bytes, 1, recording->length, out);
}

static bool read_options(char *list, int game, int values[MAX_GAME_OPTIONS])
{
    for (int i = 0; i < MAX_GAME_OPTIONS && i < game_option_count(game); i++) {
        const Setting *option = &games[game]->options[i];
        if (!list || !words_int(strsep(&list, ","), option->min, setting_max(option), &values[i]))
            return false;
    }
    return true;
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
    int64_t seed, score;
    int difficulty, players;
    GameSetup setup = {};
    if (game < 0 || length > RECORDING_BYTES ||
        !words_number(words_next(&rest), 0, UINT32_MAX, &seed) ||
        !words_int(words_next(&rest), 1, games[game]->max_players, &setup.players) ||
        !words_int(words_next(&rest), 0, DIFFICULTY_COUNT - 1, &difficulty) ||
        !read_options(words_next(&rest), game, setup.options) ||
        !words_int(words_next(&rest), 1, games[game]->max_players, &players) ||
        !words_number(words_next(&rest), 1, MAX_SCORE, &score) ||
        !words_int(words_next(&rest), 0, MAX_SAFE_SECONDS * TICKS_PER_SECOND, &setup.safe_ticks))
        return false;
    setup.seed = (uint32_t)seed;
    setup.difficulty = (Difficulty)difficulty;
    recording->game = game;
    recording->setup = setup;
    recording->players = players;
    recording->score = (uint32_t)score;
    recording->length = (uint32_t)length;
    memcpy(recording->bytes, end, length);
    return true;
}
