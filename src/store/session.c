#include "store/session.h"

#include "os/log.h"
#include "os/memory.h"
#include "store/config.h"
#include "store/worker.h"

struct Session {
    Cabinet cabinet;
    StateFolder folder;
    Worker *worker;
    Errands errands; /* not yet handed to the worker */
};

static bool load_state(Session *session, const char *path, Problem *problem)
{
    Cabinet *cabinet = &session->cabinet;
    saved_init(&cabinet->saved);
    session->folder.folder.descriptor = -1;
    if (!path)
        return true;
    if (!state_folder_open(&session->folder, path, &cabinet->saved, problem))
        return false;
    for (int game = 0; game < game_count; game++)
        state_folder_load_record(&session->folder, game, &cabinet->records[game]);
    cabinet->facts.store_problem = *state_folder_news(&session->folder);
    if (problem_exists(&cabinet->facts.store_problem))
        log_line("%s", cabinet->facts.store_problem.text);
    return true;
}

static void start_cabinet(Cabinet *cabinet, const SessionOptions *options)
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

static void destroy(Session *session)
{
    state_folder_close(&session->folder);
    free(session);
}

Session *session_open(const SessionOptions *options, Problem *problem)
{
    Session *session = memory_take(sizeof *session, problem);
    if (!session)
        return nullptr;
    if (load_state(session, options->state_dir, problem))
        session->worker =
            worker_start(options->state_dir ? &session->folder : nullptr, options, problem);
    if (!session->worker) {
        destroy(session);
        return nullptr;
    }
    start_cabinet(&session->cabinet, options);
    return session;
}

bool session_close(Session *session, Problem *problem)
{
    cabinet_stop(&session->cabinet);
    bool saved = worker_finish(session->worker, &session->cabinet, session->errands, problem);
    destroy(session);
    return saved;
}

Cabinet *session_cabinet(Session *session)
{
    return &session->cabinet;
}

const Requests *session_tick(Session *session, const Panel *panel)
{
    cabinet_tick(&session->cabinet, panel);
    session->errands.save |= session->cabinet.requests.save;
    session->errands.records |= session->cabinet.requests.save_records;
    worker_exchange(session->worker, &session->cabinet, &session->errands);
    return &session->cabinet.requests;
}

void session_reload(Session *session)
{
    session->errands.reload = true;
}
