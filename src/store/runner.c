#include "store/runner.h"

#include "os/log.h"
#include "os/memory.h"
#include "store/config.h"
#include "store/save_thread.h"

struct Runner {
    Cabinet cabinet;
    StateFolder folder;
    SaveThread *worker;
    SaveJobs jobs; /* not yet handed to the worker */
};

static bool load_state(Runner *runner, const char *path, Problem *problem)
{
    Cabinet *cabinet = &runner->cabinet;
    saved_init(&cabinet->saved);
    runner->folder.folder.descriptor = -1;
    if (!path)
        return true;
    if (!state_folder_open(&runner->folder, path, &cabinet->saved, problem))
        return false;
    for (int game = 0; game < game_count; game++)
        state_folder_load_record(&runner->folder, game, &cabinet->records[game]);
    cabinet->facts.store_problem = *state_folder_news(&runner->folder);
    if (problem_exists(&cabinet->facts.store_problem))
        log_line("%s", cabinet->facts.store_problem.text);
    return true;
}

static void start_cabinet(Cabinet *cabinet, const RunnerOptions *options)
{
    Config config;
    bool good = config_load(&config, options->config, options->config_may_be_absent,
                            &cabinet->saved.preferences);
    faults_print(&config.faults);
    if (!good && options->state_dir)
        log_line("running on %s", cabinet->saved.preferences.has_file
                                      ? "the last good settings"
                                      : "the default settings, without free play");
    cabinet->facts.config_problem = config.faults.items[0];
    cabinet_start(cabinet, good ? &config.settings : nullptr, options->seed);
}

static void destroy(Runner *runner)
{
    state_folder_close(&runner->folder);
    free(runner);
}

Runner *runner_open(const RunnerOptions *options, Problem *problem)
{
    Runner *runner = memory_take(sizeof *runner, problem);
    if (!runner)
        return nullptr;
    if (load_state(runner, options->state_dir, problem))
        runner->worker =
            save_thread_start(options->state_dir ? &runner->folder : nullptr, options, problem);
    if (!runner->worker) {
        destroy(runner);
        return nullptr;
    }
    start_cabinet(&runner->cabinet, options);
    return runner;
}

bool runner_close(Runner *runner, Problem *problem)
{
    cabinet_stop(&runner->cabinet);
    bool saved = save_thread_finish(runner->worker, &runner->cabinet, runner->jobs, problem);
    destroy(runner);
    return saved;
}

Cabinet *runner_cabinet(Runner *runner)
{
    return &runner->cabinet;
}

const Requests *runner_tick(Runner *runner, const Panel *panel)
{
    cabinet_tick(&runner->cabinet, panel);
    runner->jobs.save |= runner->cabinet.requests.save;
    runner->jobs.records |= runner->cabinet.requests.save_records;
    save_thread_exchange(runner->worker, &runner->cabinet, &runner->jobs);
    return &runner->cabinet.requests;
}

void runner_reload(Runner *runner)
{
    runner->jobs.reload = true;
}
