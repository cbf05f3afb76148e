/* The cabinet's sound, synthesised a tick at a time into a WAV file. */
#pragma once

#include "base/problem.h"
#include "synth/cue.h"

typedef struct Soundtrack Soundtrack;

/* `path` must outlive it. */
[[nodiscard]] Soundtrack *soundtrack_open(const char *path, Problem *problem);
[[nodiscard]] bool soundtrack_add_tick(Soundtrack *soundtrack, const Cues *cues, const Mix *mix,
                                       Problem *problem);
[[nodiscard]] bool soundtrack_close(Soundtrack *soundtrack, Problem *problem);
