#include "store/save_thread.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "os/log.h"
#include "os/memory.h"
#include "store/config.h"

/* The gap lets a shower of coins or a held menu key share saves, and spares the card. */
constexpr Micros SAVE_GAP = 200 * MILLISECOND;
constexpr Micros RETRY_GAP = 30 * SECOND;

struct SaveThread {
    StateFolder *folder;
    RunnerOptions options;
    pthread_t thread;
    pthread_cond_t wake;

    pthread_mutex_t mutex; /* guards the rest, and is never held across a call to the disk */
    bool stopping;
    SaveJobs jobs;
    Saved saved;
    Recording records[MAX_GAMES];
    bool has_news, config_read;
    Problem store_problem, config_problem;
    Settings settings;
};

static bool has_jobs(const SaveJobs *jobs)
{
    return jobs->save || jobs->records || jobs->reload;
}

/* From here to run(), each function is entered and left with the mutex held. */

static void reload(SaveThread *worker)
{
    worker->jobs.reload = false;
    Preferences last = worker->saved.preferences;
    pthread_mutex_unlock(&worker->mutex);
    Config config;
    if (config_load(&config, worker->options.config, worker->options.config_may_be_absent, &last))
        log_line("reloaded %s", worker->options.config);
    faults_print(&config.faults);
    pthread_mutex_lock(&worker->mutex);
    worker->config_problem = config.faults.items[0];
    worker->settings = config.settings;
    worker->has_news = worker->config_read = true;
}

static bool save(SaveThread *worker)
{
    worker->jobs.save = false;
    Saved saved = worker->saved;
    Problem before = worker->store_problem;
    pthread_mutex_unlock(&worker->mutex);
    Problem now = worker->folder->warning;
    bool done = state_folder_save(worker->folder, &saved, &now);
    if (strcmp(before.text, now.text) != 0)
        log_line("%s", done ? "saving works again" : now.text);
    pthread_mutex_lock(&worker->mutex);
    worker->store_problem = now;
    worker->has_news = true;
    return done;
}

static void save_one_record(SaveThread *worker)
{
    int game = __builtin_ctz((unsigned)worker->jobs.records);
    worker->jobs.records &= ~game_set_of(game);
    Bytes content = state_folder_pack_record(&worker->records[game]);
    pthread_mutex_unlock(&worker->mutex);
    state_folder_save_record(worker->folder, game, content);
    pthread_mutex_lock(&worker->mutex);
}

/* True if the whole time passed. */
static bool rest(SaveThread *worker, Micros length, bool until_job)
{
    struct timespec end = clock_timespec(clock_now() + length);
    while (!worker->stopping && !(until_job && has_jobs(&worker->jobs)))
        if (pthread_cond_clockwait(&worker->wake, &worker->mutex, CLOCK_MONOTONIC, &end) ==
            ETIMEDOUT)
            return true;
    return false;
}

static void *run(void *argument)
{
    SaveThread *worker = argument;
    bool behind = false;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        if (worker->jobs.reload) {
            reload(worker);
        } else if (worker->jobs.save) {
            behind = !save(worker);
            rest(worker, SAVE_GAP, false);
        } else if (worker->jobs.records) {
            save_one_record(worker);
        } else if (behind) {
            if (rest(worker, RETRY_GAP, true))
                worker->jobs.save = true;
        } else {
            pthread_cond_wait(&worker->wake, &worker->mutex);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return nullptr;
}

static void destroy(SaveThread *worker)
{
    pthread_cond_destroy(&worker->wake);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

SaveThread *save_thread_start(StateFolder *folder, const RunnerOptions *options, Problem *problem)
{
    SaveThread *worker = memory_take(sizeof *worker, problem);
    if (!worker)
        return nullptr;
    worker->folder = folder;
    worker->options = *options;
    if (folder)
        worker->store_problem = *state_folder_news(folder);
    pthread_mutex_init(&worker->mutex, nullptr);
    pthread_cond_init(&worker->wake, nullptr);

    int error = pthread_create(&worker->thread, nullptr, run, worker);
    if (!error)
        return worker;
    problem_set(problem, "cannot start saving: %s", strerror(error));
    destroy(worker);
    return nullptr;
}

static void take_jobs(SaveThread *worker, const Cabinet *cabinet, SaveJobs jobs)
{
    worker->saved = cabinet->saved;
    worker->jobs.reload |= jobs.reload;
    if (!worker->folder)
        return;
    worker->jobs.save |= jobs.save;
    worker->jobs.records |= jobs.records;
    for (int game = 0; game < game_count; game++)
        if (game_set_has(jobs.records, game))
            memcpy(&worker->records[game], &cabinet->records[game],
                   offsetof(Recording, bytes) + cabinet->records[game].length);
}

static void give_news(SaveThread *worker, Cabinet *cabinet)
{
    cabinet->facts.store_problem = worker->store_problem;
    if (worker->config_read)
        cabinet->facts.config_problem = worker->config_problem;
    if (worker->config_read && !problem_exists(&worker->config_problem))
        cabinet_reload(cabinet, &worker->settings);
    worker->has_news = worker->config_read = false;
}

void save_thread_exchange(SaveThread *worker, Cabinet *cabinet, SaveJobs *jobs)
{
    if (pthread_mutex_trylock(&worker->mutex) != 0)
        return;
    if (worker->has_news)
        give_news(worker, cabinet);
    if (has_jobs(jobs)) {
        take_jobs(worker, cabinet, *jobs);
        *jobs = (SaveJobs){};
        pthread_cond_signal(&worker->wake);
    }
    pthread_mutex_unlock(&worker->mutex);
}

bool save_thread_finish(SaveThread *worker, const Cabinet *cabinet, SaveJobs jobs, Problem *problem)
{
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, nullptr);

    bool done = true;
    if (worker->folder) {
        done = state_folder_save(worker->folder, &cabinet->saved, problem);
        for (int game = 0; game < game_count; game++)
            if ((jobs.records | worker->jobs.records) >> game & 1)
                state_folder_save_record(worker->folder, game,
                                         state_folder_pack_record(&cabinet->records[game]));
    }
    destroy(worker);
    return done;
}
