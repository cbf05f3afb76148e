/*
 * Plays the real cabinet through a scene, with a bot at the panel, and hands over a fair sample of
 * its frames. tools/time_scene.c is also built against the first release, so this uses only what
 * that release already had.
 */
#pragma once

#include "support/rig.h"

typedef struct {
    ScreenId screen;
    const char *game; /* the only one on offer; nullptr for all */
    int seconds;      /* 0 for as long as the screen lasts, which for a game is the whole of it */
    Viewport viewport;
    uint32_t seed;
} Scene;

/*
 * Called to run one tick of the rig and draw it. Frames come in short runs spread over the scene.
 * The first two of each run only bring the screen buffers up to date, so they do not count.
 */
typedef void SceneFrame(void *context, Rig *rig, bool counts);

void scene_play(const Scene *scene, SceneFrame *frame, void *context);

/* Returns the mean seconds to tick, draw and scale a frame. The bot's thinking is not timed. */
double scene_frame_seconds(const Scene *scene);
