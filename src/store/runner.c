#include "store/runner.h"

#include <string.h>

#include "os/log.h"
#include "os/memory.h"
#include "store/backup.h"
#include "store/config.h"
#include "store/problem_file.h"
#include "store/saver.h"
#include "store/stick_job.h"
#include "store/wall_clock.h"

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
    Job stick;
    WallClock clock;   /* left zeroed in a simulation */
    unsigned problems; /* as the problem file has them */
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

static void start_stick_job(Runner *runner)
{
    StickWork *work = runner->stick.data;
    Cabinet *cabinet = &runner->cabinet;
    StickFacts *facts = &cabinet->facts.stick;
    work->options = runner->options;
    work->kind = cabinet->requests.stick_job;
    int chosen = clamp_int(cabinet->requests.stick_backup, 0, MAX_STICK_BACKUPS - 1);
    memcpy(work->backup_name, facts->backups[chosen].name, sizeof work->backup_name);
    work->saved = cabinet->saved;
    work->facts = *facts;
    facts->busy = true;
    job_start(&runner->stick);
}

static void follow_stick_jobs(Runner *runner)
{
    const StickWork *work = runner->stick.data;
    Cabinet *cabinet = &runner->cabinet;
    if (cabinet->requests.stick_job != STICK_NO_JOB && !runner->stick.running)
        start_stick_job(runner);
    if (!job_collect(&runner->stick, runner->options.is_simulated ? NO_DEADLINE : 0))
        return;
    cabinet->facts.stick = work->facts;
    if (!work->facts.failed && (work->kind == STICK_RESTORE || work->kind == STICK_COPY_SETTINGS)) {
        backup_apply(&cabinet->saved, &work->saved, work->kind == STICK_COPY_SETTINGS);
        cabinet->settings_unannounced = true;
    }
}

static void publish_problems(Runner *runner)
{
    unsigned problems = problem_file_survey(&runner->cabinet.facts);
    if (problems != runner->problems)
        problem_file_write(runner->options.runtime_dir, problems);
    runner->problems = problems;
}

static void destroy(Runner *runner)
{
    if (runner->options.runtime_dir)
        problem_file_remove(runner->options.runtime_dir);
    job_close(&runner->stick);
    wall_clock_close(&runner->clock);
    job_close(&runner->reload);
    saver_close(&runner->saver);
    free(runner);
}

Runner *runner_open(const RunnerOptions *options, Problem *problem)
{
    Runner *runner = memory_zeroed(sizeof *runner);
    runner->options = *options;
    saved_init(&runner->cabinet.saved);
    runner->problems = ~0U;
    /* The saver comes first, because it may fork, and a fork should find no other thread. */
    if (options->state_dir && !saver_open(&runner->saver, options, &runner->cabinet, problem)) {
        destroy(runner);
        return nullptr;
    }
    if (!options->is_simulated)
        wall_clock_open(&runner->clock);
    job_open(&runner->reload, "config", JOB_ON_THREAD, read_config_again, sizeof(ReloadJob));
    job_open(&runner->stick, "usb-stick", JOB_ON_THREAD, stick_job_run, sizeof(StickWork));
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
    follow_stick_jobs(runner);
    if (!runner->options.is_simulated)
        wall_clock_tick(&runner->clock, &runner->cabinet);
    if (runner->options.runtime_dir)
        publish_problems(runner);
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
