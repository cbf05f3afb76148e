#include "store/save_job.h"

#include "os/log.h"
#include "os/root_helper.h"

static FolderResult load_or_save(SaveJob *job)
{
    return job->only_load
               ? state_folder_load(&job->folder, &job->found, &job->problem)
               : state_folder_save(&job->folder, &job->state, &job->found, &job->problem);
}

void save_job_run(void *data)
{
    SaveJob *job = data;
    Problem cause;
    if (job->format_disk && job->has_root_helper && !root_helper_ask("format-state-disk", &cause))
        log_line("cannot make the state disk anew: %s", cause.text);
    job->result = load_or_save(job);
    if (job->result == FOLDER_FAILED && job->has_root_helper && !job->only_load &&
        root_helper_ask("mend-state-disk", &(Problem){}))
        job->result = load_or_save(job);

    if (job->result == FOLDER_DONE || job->result == FOLDER_FOUND)
        job->problem = job->folder.warning;
    for (int game = 0; game < game_count; game++) {
        if (job->result == FOLDER_FOUND)
            state_folder_load_record(&job->folder, game, &job->records[game]);
        else if (job->result == FOLDER_DONE && game_set_has(job->changed_records, game))
            state_folder_save_record(&job->folder, game, &job->records[game]);
    }
}
