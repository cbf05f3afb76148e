#include "cabinet/demos.h"

static void start_demo(Demos *demos, int game)
{
    Demo *demo = &demos->live[game];
    uint32_t seed = hash_noise(rng_next(&demos->seeds));
    game_start(&demo->game, game, game_default_setup(game, seed));
    bot_start(&demo->bot, &demo->game,
              (BotSetup){.seed = ~seed, .skill = SKILL_GOOD, .trackball = true});
}

void demos_start(Demos *demos, uint32_t seed)
{
    demos->seeds = (Rng){seed};
    for (int game = 0; game < game_count; game++)
        start_demo(demos, game);
}

void demos_tick(Demos *demos, int game, Cues *cues)
{
    Demo *demo = &demos->live[game];
    if (game_status(&demo->game).over)
        start_demo(demos, game);
    const PlayerInput inputs[MAX_PLAYERS] = {bot_think(&demo->bot, &demo->game)};
    game_tick(&demo->game, inputs, cues);
}

void demos_tick_first(Demos *demos, const GameOrder *order, int count)
{
    for (int i = 0; i < min_int(count, order->count); i++)
        demos_tick(demos, order->kinds[i], &(Cues){});
}

Playback demos_replay(Demos *demos, const Recording *record, Cues *cues)
{
    Replay *replay = &demos->replays[record->game];
    if (!replay->under_way) {
        game_start(&replay->game, record->game, record->setup);
        replay->head = (Playhead){};
    }
    Playback playback = recording_play(record, &replay->head, &replay->game, cues);
    replay->under_way = playback == PLAYBACK_GOING;
    return playback;
}

void demos_restart_replays(Demos *demos, GameSet changed)
{
    for (int game = 0; game < game_count; game++)
        demos->replays[game].under_way &= !game_set_has(changed, game);
}

Hash demos_hash(const Demos *demos, Hash hash)
{
    for (int game = 0; game < game_count; game++)
        hash = game_hash(&demos->live[game].game, hash_int(hash, demos->replays[game].head.tick));
    return hash;
}
