#include "window/desktop_sound.h"

#include "os/log.h"

constexpr int BUFFER_FRAMES = 512;

static void render(void *context, Uint8 *stereo, int bytes)
{
    DesktopSound *sound = context;
    cue_queue_deliver(&sound->cues, &sound->synth);
    synth_render(&sound->synth, (int16_t *)stereo, bytes / (int)(2 * sizeof(int16_t)));
}

void desktop_sound_open(DesktopSound *sound, SoundFacts *facts)
{
    SDL_AudioSpec format = {.freq = SYNTH_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = render,
                            .userdata = sound};
    sound->cues = (CueQueue)CUE_QUEUE_EMPTY;
    sound->synth = (Synth){};
    bool has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    sound->device = has_driver ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
    if (!sound->device) {
        problem_set(&facts->problem, "cannot play sound: %s", SDL_GetError());
        log_line("sandcade: %s", facts->problem.text);
        return;
    }
    snprintf(facts->in_use, sizeof facts->in_use, "The desktop's (%s)",
             SDL_GetCurrentAudioDriver());
    SDL_PauseAudioDevice(sound->device, 0);
}

void desktop_sound_close(DesktopSound *sound)
{
    SDL_CloseAudioDevice(sound->device);
}
