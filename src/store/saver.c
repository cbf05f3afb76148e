#include "store/saver.h"

#include <string.h>

#include "os/log.h"
#include "store/save_job.h"
#include "store/state_merge.h"

/* The gap lets a shower of coins or a held menu key share saves, and spares the card. */
constexpr Micros SAVE_GAP = 200 * MILLISECOND;
constexpr Micros CHECK_GAP = 10 * SECOND;
constexpr Micros STALL_TIME = 3 * SECOND;
/* The service waits no longer than this for its first load or last save. It has its cache. */
constexpr Micros SERVICE_PATIENCE = 8 * SECOND;

static Micros deadline_of(const Saver *saver)
{
    return saver->is_service ? clock_now() + SERVICE_PATIENCE : NO_DEADLINE;
}

static void copy_record(Recording *to, const Recording *from)
{
    memcpy(to, from, offsetof(Recording, bytes) + from->length);
}

static void report(Saver *saver, Facts *facts, bool failing, const Problem *problem)
{
    if (saver->failing && !failing)
        log_line("saving works again");
    if (problem_exists(problem) && strcmp(problem->text, facts->store_problem.text) != 0)
        log_line("%s", problem->text);
    facts->cannot_save = saver->failing = failing;
    facts->store_problem = *problem;
}

static void report_stall(Saver *saver, Facts *facts)
{
    if (!saver->failing)
        report(saver, facts, true, &(Problem){"cannot save: the state disk has stalled"});
}

static void note_change(Saver *saver, const Cabinet *cabinet)
{
    saver->latest.state.saved = cabinet->saved;
    saver->latest.unsaved = saver->changed = true;
    restart_cache_put(saver->cache, &saver->latest);
}

static void start(Saver *saver, const Cabinet *cabinet, bool only_load)
{
    SaveJob *job = saver->job.data;
    job->only_load = only_load;
    job->format_disk = saver->format_is_due;
    saver->format_is_due = false;
    job->state = saver->latest.state;
    job->changed_records = saver->changed_records;
    for (int game = 0; game < game_count; game++)
        if (game_set_has(saver->changed_records, game))
            copy_record(&job->records[game], &cabinet->records[game]);
    saver->changed = false;
    saver->changed_records = 0;
    saver->started = clock_now();
    job_start(&saver->job);
}

static void take_found(Saver *saver, Cabinet *cabinet)
{
    const SaveJob *job = saver->job.data;
    State *state = &saver->latest.state;
    if (job->found.identity && job->found.identity != state->identity) {
        state_merge(&cabinet->saved, &saver->latest.base, &job->found.saved);
        state->identity = job->found.identity;
        cabinet->settings_unannounced = true;
        note_change(saver, cabinet);
    }
    for (int game = 0; game < game_count; game++)
        if (job->records[game].score && !cabinet->records[game].score)
            copy_record(&cabinet->records[game], &job->records[game]);
}

static void take_result(Saver *saver, Cabinet *cabinet)
{
    const SaveJob *job = saver->job.data;
    saver->ended = clock_now();
    if (job->result == FOLDER_DONE && !job->only_load) {
        saver->latest.base = job->state.saved;
        saver->latest.unsaved = saver->changed;
        restart_cache_put(saver->cache, &saver->latest);
    } else {
        saver->changed_records |= job->changed_records;
    }
    cabinet->facts.state_disk_missing = job->folder.disk_missing;
    if (job->result == FOLDER_FOUND)
        take_found(saver, cabinet);
    /* Finding a state does not show that it can be saved. */
    if (job->result != FOLDER_FOUND || !saver->failing)
        report(saver, &cabinet->facts, job->result >= FOLDER_IN_USE, &job->problem);
}

/* The disk's word stands, unless the last run ended with changes that had not reached it. */
static void take_first_load(Saver *saver, Cabinet *cabinet)
{
    const SaveJob *job = saver->job.data;
    if (job->result < FOLDER_IN_USE && !saver->latest.unsaved) {
        cabinet->saved = saver->latest.state.saved = saver->latest.base = job->found.saved;
        saver->latest.state.identity =
            job->found.identity ? job->found.identity : state_new_identity();
    }
    take_result(saver, cabinet);
    saver->ended = 0;
}

bool saver_open(Saver *saver, const RunnerOptions *options, Cabinet *cabinet, Problem *problem)
{
    job_open(&saver->job, "saving", options->is_service ? JOB_IN_PROCESS : JOB_ON_THREAD,
             save_job_run, sizeof(SaveJob));
    SaveJob *job = saver->job.data;
    job->folder = state_folder_at(options->state_dir);
    job->has_root_helper = saver->is_service = options->is_service;
    saver->check_gap = CHECK_GAP;
    saver->latest.state = (State){cabinet->saved, state_new_identity()};
    saver->latest.base = cabinet->saved;
    saver->cache = restart_cache_open(options->runtime_dir);
    restart_cache_get(saver->cache, &saver->latest);
    cabinet->saved = saver->latest.state.saved;

    start(saver, cabinet, true);
    if (!job_collect(&saver->job, deadline_of(saver)))
        return true;
    /* The service plays on, since the lock may be its own last run's, stuck on a stalled disk. */
    if (job->result == FOLDER_IN_USE && !saver->is_service)
        return problem_set(problem, "%s", job->problem.text);
    take_first_load(saver, cabinet);
    return true;
}

/* These screens hold on to a place in a score table, which a merge could move. */
static bool is_entering_score(const Cabinet *cabinet)
{
    return cabinet->screen == SCREEN_GAME_OVER || cabinet->screen == SCREEN_INITIALS ||
           (cabinet->screen == SCREEN_PLAY &&
            result_best_board(&cabinet->visit.turn.solo_result) != BOARD_COUNT);
}

void saver_tick(Saver *saver, Cabinet *cabinet)
{
    const SaveJob *job = saver->job.data;
    saver->changed_records |= cabinet->requests.save_records;
    saver->format_is_due |= cabinet->requests.format_state_disk;
    if (cabinet->requests.save || cabinet->requests.save_records ||
        cabinet->requests.format_state_disk)
        note_change(saver, cabinet);

    if (job_collect(&saver->job, 0)) {
        if (job->result == FOLDER_FOUND && is_entering_score(cabinet)) {
            saver->changed_records |= job->changed_records;
            saver->ended = clock_now();
        } else {
            take_result(saver, cabinet);
        }
    }
    if (saver->job.running) {
        if (clock_now() > saver->started + STALL_TIME)
            report_stall(saver, &cabinet->facts);
    } else if (clock_now() >= saver->ended + (saver->changed ? SAVE_GAP : saver->check_gap)) {
        start(saver, cabinet, false);
    }
}

bool saver_flush(Saver *saver, Cabinet *cabinet, Problem *problem)
{
    const SaveJob *job = saver->job.data;
    Micros deadline = deadline_of(saver);
    while (saver->job.running || saver->changed) {
        if (!saver->job.running)
            start(saver, cabinet, false);
        if (!job_collect(&saver->job, deadline))
            return problem_set(problem, "cannot make the last save: the state disk has stalled");
        take_result(saver, cabinet);
    }
    return job->result == FOLDER_DONE || problem_set(problem, "%s", job->problem.text);
}

bool saver_finish(Saver *saver, Cabinet *cabinet, Problem *problem)
{
    note_change(saver, cabinet);
    return saver_flush(saver, cabinet, problem);
}

void saver_close(Saver *saver)
{
    SaveJob *job = saver->job.data;
    /* A process has descriptors of its own, which close when it ends. */
    if (job && saver->job.thread.started)
        state_folder_close(&job->folder);
    job_close(&saver->job);
    restart_cache_close(saver->cache);
}
