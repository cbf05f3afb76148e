#include "store/runner.h"

#include "os/log.h"
#include "os/memory.h"
#include "store/config.h"
#include "store/saver.h"

typedef struct {
    RunnerOptions options;
    Preferences last;
    Config config;
} ReloadJob;

struct Runner {
    Cabinet cabinet;
    RunnerOptions options;
    Saver saver; /* left zeroed if there is no state folder */
    Job reload;
    bool reload_is_due;
};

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

static void read_config_again(void *data)
{
    ReloadJob *job = data;
    const RunnerOptions *options = &job->options;
    if (config_load(&job->config, options->config, options->config_may_be_absent, &job->last))
        log_line("reloaded %s", options->config);
    faults_print(&job->config.faults);
}

static void follow_reloads(Runner *runner)
{
    ReloadJob *job = runner->reload.data;
    if (job_collect(&runner->reload, 0)) {
        runner->cabinet.facts.config_problem = job->config.faults.items[0];
        if (job->config.faults.count == 0)
            cabinet_reload(&runner->cabinet, &job->config.settings);
    }
    if (!runner->reload_is_due || runner->reload.running)
        return;
    runner->reload_is_due = false;
    job->options = runner->options;
    job->last = runner->cabinet.saved.preferences;
    job_start(&runner->reload);
}

static void destroy(Runner *runner)
{
    job_close(&runner->reload);
    saver_close(&runner->saver);
    free(runner);
}

Runner *runner_open(const RunnerOptions *options, Problem *problem)
{
    Runner *runner = memory_take(sizeof *runner, problem);
    if (!runner)
        return nullptr;
    runner->options = *options;
    saved_init(&runner->cabinet.saved);
    /* The saver comes first, because it may fork, and a fork should find no other thread. */
    if ((options->state_dir && !saver_open(&runner->saver, options, &runner->cabinet, problem)) ||
        !job_open(&runner->reload, "config", JOB_ON_THREAD, read_config_again, sizeof(ReloadJob),
                  problem)) {
        destroy(runner);
        return nullptr;
    }
    start_cabinet(&runner->cabinet, options);
    return runner;
}

bool runner_close(Runner *runner, Problem *problem)
{
    cabinet_stop(&runner->cabinet);
    bool saved =
        !runner->options.state_dir || saver_finish(&runner->saver, &runner->cabinet, problem);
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
    if (runner->options.state_dir)
        saver_tick(&runner->saver, &runner->cabinet);
    follow_reloads(runner);
    return &runner->cabinet.requests;
}

void runner_flush(Runner *runner)
{
    /* A failure has been reported already, and is tried again later. */
    if (runner->options.state_dir)
        (void)saver_flush(&runner->saver, &runner->cabinet, &(Problem){});
}

void runner_reload(Runner *runner)
{
    runner->reload_is_due = true;
}
