#include "store/stick_job.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/log.h"
#include "os/root_helper.h"
#include "parse/words.h"
#include "store/backup.h"
#include "store/disk.h"
#include "store/reports.h"

#define MOUNT_POINT "/run/sandcade-stick"

constexpr size_t LONGEST_PREFIX = 32;

/* Keeps the letters and digits that every computer accepts, and ends each word with a dash. */
static ShortText plain_words(const char *text)
{
    ShortText name = {""};
    for (size_t length = 0; *text && length < LONGEST_PREFIX; text++) {
        if (!isalnum((unsigned char)*text))
            continue;
        name.text[length++] = *text;
        if (!isalnum((unsigned char)text[1]))
            name.text[length++] = '-';
    }
    return name;
}

/* Files are named for the venue, or else for the machine. */
static ShortText name_for(const Saved *saved, const char *what)
{
    ShortText name = plain_words(saved->preferences.effective.cabinet.venue);
    char host[HOST_NAME_MAX + 1];
    if (!name.text[0] && gethostname(host, sizeof host) == 0)
        name = plain_words(host);
    WORDS_APPEND(name.text, "%s", what);
    return name;
}

/* Takes over `content`. It never replaces a file, and gives the name that it chose. */
static bool add_file(const Folder *stick, ShortText *name, const char *extension, Bytes content,
                     Problem *problem)
{
    *name = disk_unused_name(stick, name->text, extension);
    int error = disk_replace(stick, name->text, 0600, content);
    free(content.data);
    return !error ||
           problem_set(problem, "cannot write %s to the stick: %s", name->text, strerror(error));
}

static Bytes csv_of(ReportWriter *write, const Saved *saved)
{
    Bytes csv;
    FILE *out = memory_stream(&csv);
    /* Without a byte-order mark, Excel garbles the currency sign. */
    if (write == reports_collections)
        fputs("\xef\xbb\xbf", out);
    write(out, saved, REPORT_AS_CSV);
    fclose(out);
    return csv;
}

static bool export_books(const Folder *stick, const Saved *saved, Problem *message)
{
    static const struct {
        const char *what;
        ReportWriter *write;
    } reports[] = {{"scores", reports_scores},
                   {"days", reports_days},
                   {"collections", reports_collections},
                   {"audits", reports_audits}};
    ShortText name;
    for (int i = 0; i < COUNT_OF(reports); i++) {
        name = name_for(saved, reports[i].what);
        if (!add_file(stick, &name, ".csv", csv_of(reports[i].write, saved), message))
            return false;
    }
    problem_set(message, "Saved %s, with the collections, days and scores.", name.text);
    return true;
}

static bool back_up(const Folder *stick, const StickWork *work, const char *what, ShortText *name,
                    Problem *message)
{
    *name = name_for(&work->saved, what);
    if (!add_file(stick, name, BACKUP_EXTENSION, backup_make(&work->saved, work->options.config),
                  message))
        return false;
    problem_set(message, "Saved %s.", name->text);
    return true;
}

/* A backup is known by its name or by its first words, so an owner may call it anything. */
static bool looks_like_backup(const Folder *stick, const char *name)
{
    if (name[0] == '.' || strlen(name) >= FACT_BYTES)
        return false;
    char start[sizeof BACKUP_START] = "";
    int file = openat(stick->descriptor, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    bool readable = read(file, start, sizeof start - 1) >= 0;
    close(file);
    return readable && (strcmp(start, BACKUP_START) == 0 || words_match("[.]sandcade$", name));
}

static void list_backup(const Folder *stick, const char *name, StickFacts *facts)
{
    if (facts->backup_count == MAX_STICK_BACKUPS || !looks_like_backup(stick, name))
        return;
    BackupFact *fact = &facts->backups[facts->backup_count++];
    *fact = (BackupFact){};
    snprintf(fact->name, sizeof fact->name, "%s", name);
    Backup backup;
    if (backup_load(&backup, stick->descriptor, name, &fact->problem)) {
        fact->credits = backup.state.saved.credits.whole;
        fact->coins = audits_pulses(&backup.state.saved.audits);
        fact->scores = scores_count(&backup.state.saved.scores);
    }
    backup_free(&backup);
}

/* The list is short, so this cabinet's own backups come first, and the highest numbers first. */
static bool list_backups(const Folder *stick, const Saved *saved, StickFacts *facts)
{
    struct dirent **entries;
    int count = scandirat(stick->descriptor, ".", &entries, nullptr, versionsort);
    if (count < 0)
        return problem_set(&facts->message, "cannot read the stick: %s", strerror(errno));
    ShortText own = name_for(saved, "backup");
    for (int pass = 0; pass < 2; pass++)
        for (int i = count - 1; i >= 0; i--)
            if (words_start(entries[i]->d_name, own.text) == (pass == 0))
                list_backup(stick, entries[i]->d_name, facts);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free((void *)entries);
    return facts->backup_count || problem_set(&facts->message, "there is no backup on the stick");
}

static bool fetch_backup(const Folder *stick, StickWork *work, Problem *message)
{
    Backup backup;
    ShortText kept;
    bool fetched = backup_load(&backup, stick->descriptor, work->backup_name, message) &&
                   back_up(stick, work, "before-restore", &kept, message);
    if (fetched) {
        work->saved = backup.state.saved;
        problem_set(message, "%s %s. What was here is kept in %s.",
                    work->kind == STICK_RESTORE ? "Restored" : "Copied the settings of",
                    work->backup_name, kept.text);
    }
    backup_free(&backup);
    return fetched;
}

static bool work_in(const char *path, StickWork *work)
{
    Problem *message = &work->facts.message;
    Folder stick = disk_open_others_folder(path);
    if (stick.descriptor < 0)
        return problem_set(message, "cannot open the stick: %s", strerror(errno));
    bool done;
    if (work->kind == STICK_EXPORT_BOOKS)
        done = export_books(&stick, &work->saved, message);
    else if (work->kind == STICK_BACK_UP)
        done = back_up(&stick, work, "backup", &(ShortText){}, message);
    else if (work->kind == STICK_LIST_BACKUPS)
        done = list_backups(&stick, &work->saved, &work->facts);
    else
        done = fetch_backup(&stick, work, message);
    close(stick.descriptor);
    return done;
}

static bool mount_and_work(StickWork *work)
{
    if (work->options.stick_dir)
        return work_in(work->options.stick_dir, work);
    if (!work->options.is_service)
        return problem_set(&work->facts.message,
                           "only the service can mount a stick; use sandcade backup and restore");
    if (!root_helper_ask("mount-stick", &work->facts.message))
        return false;
    bool done = work_in(MOUNT_POINT, work);
    /* Every file has been synced already, so a failure here loses nothing. */
    (void)root_helper_ask("unmount-stick", &(Problem){});
    return done;
}

void stick_job_run(void *data)
{
    StickWork *work = data;
    problem_clear(&work->facts.message);
    if (work->kind == STICK_LIST_BACKUPS)
        work->facts.backup_count = 0;
    work->facts.failed = !mount_and_work(work);
    if (problem_exists(&work->facts.message))
        log_line("stick: %s", work->facts.message.text);
}
