/* The thread that saves and reloads the config, so that the frame loop never waits for a disk. */
#pragma once

#include "store/session.h"
#include "store/state_folder.h"

typedef struct {
    bool save;
    GameSet records; /* a bit for each game */
    bool reload;
} Errands;

typedef struct Worker Worker;

/* It has `folder`, which is nullptr to keep nothing, to itself until worker_finish(). */
[[nodiscard]] Worker *worker_start(StateFolder *folder, const SessionOptions *options,
                                   Problem *problem);

/*
 * Hands over the errands, clearing them, and gives the cabinet any new settings and problems. If
 * the thread happens to hold the lock it does neither, and the next tick's call will.
 */
void worker_exchange(Worker *worker, Cabinet *cabinet, Errands *errands);

/* Ends the thread and saves for the last time. False if that failed. */
[[nodiscard]] bool worker_finish(Worker *worker, const Cabinet *cabinet, Errands errands,
                                 Problem *problem);
