/* The background half of saving: one load or one save of the state folder, as a Job. */
#pragma once

#include "store/state_folder.h"

typedef struct {
    StateFolder folder;
    bool has_root_helper; /* which can mount the disk again, or make it writable */

    /* The saver sets these before each call. */
    bool only_load;
    bool format_disk; /* first, if the folder's own disk will not mount */
    State state;
    GameSet changed_records;
    Recording records[MAX_GAMES]; /* those to save; or with FOLDER_FOUND, all that were found */

    /* The job sets these. */
    FolderResult result;
    State found;
    Problem problem; /* why it failed; else any standing warning */
} SaveJob;

void save_job_run(void *data);
