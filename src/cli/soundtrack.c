#include "cli/soundtrack.h"

#include "base/ticks.h"
#include "os/memory.h"
#include "platform/audio/wav.h"
#include "synth/synth.h"

constexpr int FRAMES_PER_TICK = SYNTH_RATE / TICKS_PER_SECOND;

struct Soundtrack {
    Synth synth;
    Wav wav;
};

Soundtrack *soundtrack_open(const char *path, Problem *problem)
{
    Soundtrack *soundtrack = memory_take(sizeof *soundtrack, problem);
    if (!soundtrack)
        return nullptr;
    synth_init(&soundtrack->synth);
    if (wav_open(&soundtrack->wav, path, problem))
        return soundtrack;
    free(soundtrack);
    return nullptr;
}

bool soundtrack_add_tick(Soundtrack *soundtrack, const Cues *cues, const Mix *mix, Problem *problem)
{
    int16_t stereo[2 * FRAMES_PER_TICK];
    synth_play(&soundtrack->synth, cues, mix);
    synth_render(&soundtrack->synth, stereo, FRAMES_PER_TICK);
    return wav_write(&soundtrack->wav, stereo, FRAMES_PER_TICK, problem);
}

bool soundtrack_close(Soundtrack *soundtrack, Problem *problem)
{
    bool closed = wav_close(&soundtrack->wav, problem);
    free(soundtrack);
    return closed;
}
