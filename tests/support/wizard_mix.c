#include "support/wizard_mix.h"

#include "cabinet/settings.h"
#include "games/wizard/wizard.h"
#include "support/take.h"
#include "synth/song.h"

static Cues tick(WizardState *game, WizardBot *bot)
{
    Cues cues = {};
    sand_wizard.tick(game, (PlayerInput[MAX_PLAYERS]){wizard_bot_think(bot, &game->world)}, &cues);
    return cues;
}

void wizard_mix_skip_to(WizardState *game, WizardBot *bot, int distance)
{
    while (game->world.fate == FATE_ALIVE && world_distance(&game->world) < distance)
        tick(game, bot);
}

static double loudness_of(Take take)
{
    double loudness = take_loudness(take);
    take_free(take);
    return loudness;
}

WizardMix wizard_mix_measure(WizardState *game, WizardBot *bot, int seconds)
{
    static Synth synth;
    Settings settings;
    settings_default(&settings);
    Song tune = *sand_wizard.status(game).song;
    Song accompaniment = tune;
    tune.parts[1] = (SongPart){};
    accompaniment.parts[0].from = INT16_MAX;

    Take effects = {};
    int intensity = 0;
    synth = (Synth){};
    take_record(&effects, &synth, (Cue){}, (Mix){FULL_VOLUME}, 1);
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        Cues cues = tick(game, bot);
        intensity = max_int(intensity, sand_wizard.status(game).intensity);
        for (int cue = 0; cue < cues.count; cue++)
            take_record(&effects, &synth, cues.items[cue], (Mix){FULL_VOLUME}, 0);
        take_record(&effects, &synth, (Cue){}, (Mix){FULL_VOLUME}, i % 3 ? 17 : 16);
    }
    Mix mix = {&tune, intensity, 100, settings.audio.music_volume};
    WizardMix result = {.tune = loudness_of(take_of((Cue){}, mix, seconds * 1000))};
    mix.song = &accompaniment;
    result.accompaniment = loudness_of(take_of((Cue){}, mix, seconds * 1000));
    result.effects = loudness_of(effects);
    return result;
}
