/* One piece of paperwork on a USB stick, from mounting it to unmounting it, as a Job. */
#pragma once

#include "cabinet/facts.h"
#include "cabinet/requests.h"
#include "cabinet/saved.h"
#include "store/runner_options.h"

typedef struct {
    RunnerOptions options;
    StickJob kind;
    char backup_name[FACT_BYTES]; /* to restore or copy from */
    Saved saved;                  /* the cabinet's; after a restore or a copy, the backup's */
    StickFacts facts;             /* the job sets the outcome, and fills in the list if asked */
} StickWork;

void stick_job_run(void *data);
