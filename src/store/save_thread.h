/* The thread that saves and reloads the config, so that the frame loop never waits for a disk. */
#pragma once

#include "store/runner.h"
#include "store/state_folder.h"

typedef struct {
    bool save;
    GameSet records; /* a bit for each game */
    bool reload;
} SaveJobs;

typedef struct SaveThread SaveThread;

/* It has `folder`, which is nullptr to keep nothing, to itself until save_thread_finish(). */
[[nodiscard]] SaveThread *save_thread_start(StateFolder *folder, const RunnerOptions *options,
                                            Problem *problem);

/*
 * Hands over the jobs, clearing them, and gives the cabinet any new settings and problems. If
 * the thread happens to hold the lock it does neither, and the next tick's call will.
 */
void save_thread_exchange(SaveThread *worker, Cabinet *cabinet, SaveJobs *jobs);

/* Ends the thread and saves for the last time. False if that failed. */
[[nodiscard]] bool save_thread_finish(SaveThread *worker, const Cabinet *cabinet, SaveJobs jobs,
                                      Problem *problem);
