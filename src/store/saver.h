/*
 * The frame loop's half of saving. It decides when to save, hands a copy of the state to the save
 * job, and tells the cabinet how that went. It never waits for the disk between open and close.
 */
#pragma once

#include "cabinet/cabinet.h"
#include "os/job.h"
#include "store/restart_cache.h"
#include "store/runner_options.h"

/* A Saver starts zeroed. */
typedef struct {
    Job job; /* its data is a SaveJob */
    RestartCache *cache;
    CachedState latest;
    bool is_service;
    bool changed; /* since the last save began */
    bool failing;
    bool format_is_due;
    GameSet changed_records;
    Micros started, ended; /* the last job */
    Micros check_gap;      /* after so long a failed save is tried again, and a good one checked */
} Saver;

/*
 * Loads the cabinet's state and record runs. A bad disk is not fatal, and shows in the cabinet's
 * facts. It is false if another Sandcade has the folder.
 */
[[nodiscard]] bool saver_open(Saver *saver, const RunnerOptions *options, Cabinet *cabinet,
                              Problem *problem);

/* Call this after every tick. */
void saver_tick(Saver *saver, Cabinet *cabinet);

/* The first waits for any save that is due, and the second makes the last one. */
[[nodiscard]] bool saver_flush(Saver *saver, Cabinet *cabinet, Problem *problem);
[[nodiscard]] bool saver_finish(Saver *saver, Cabinet *cabinet, Problem *problem);

/* A saver must be closed whether or not saver_open() succeeded. */
void saver_close(Saver *saver);
