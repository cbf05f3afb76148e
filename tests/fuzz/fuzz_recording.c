/* Whatever loads as a record run is safe to play and draw, in the real game. */
#include "fuzz/fuzz.h"
#include "store/record_format.h"

constexpr int MAX_TICKS = 20 * TICKS_PER_SECOND;

static void play(const Recording *recording)
{
    static Game game;
    static Picture picture;
    game_start(&game, recording->game, recording->setup);
    Playhead head = {};
    /* It plays on past a stale checksum, which would otherwise end nearly every input at once. */
    for (int i = 0; i < MAX_TICKS && head.offset < recording->length; i++) {
        Cues cues = {};
        recording_play(recording, &head, &game, &cues);
    }
    assert(head.offset <= recording->length && game_status(&game).score <= MAX_SCORE);
    const GameKind *kind = games[game.kind];
    Canvas canvas = picture_canvas(&picture, kind->canvas_size((Size){16, 9}));
    kind->draw(game.state, canvas, &(GameLook){.shake = true, .flash = true});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Recording recording;
    Bytes body = fuzz_bytes(data, size);
    if (record_read(body, &recording))
        play(&recording);
    free(body.data);
    return 0;
}
