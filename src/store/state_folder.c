#include "store/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <mntent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "os/log.h"
#include "parse/words.h"
#include "store/record_format.h"

/* They are saved in this order, so that a power cut cannot keep a change without its PIN. */
typedef enum { PIN_FILE, SETTINGS_FILE, MAIN_FILE, FILE_COUNT } FileId;

static const StateFile files[FILE_COUNT] = {
    [PIN_FILE] = {{"pin", "pin.previous"}, 0600, state_write_pin, state_read_pin},
    [SETTINGS_FILE] = {{"settings"}, 0644, state_write_settings, state_read},
    [MAIN_FILE] = {{"state", "state.previous"}, 0644, state_write, state_read},
};

Problem state_folder_warning_for(const char *path, uint32_t file_system)
{
    Problem warning = {""};
    if (file_system == TMPFS_MAGIC || file_system == RAMFS_MAGIC)
        problem_set(&warning,
                    "%s is in memory (tmpfs): credits and scores will not outlive a reboot", path);
    else if (file_system == OVERLAYFS_SUPER_MAGIC)
        problem_set(&warning, "%s is on an overlay: credits and scores may not outlive a reboot",
                    path);
    return warning;
}

bool state_folder_is_in_fstab(const char *path, const char *fstab)
{
    FILE *table = setmntent(fstab, "re");
    if (!table)
        return false;
    bool listed = false;
    struct mntent entry;
    char line[PATH_MAX];
    while (!listed && getmntent_r(table, &entry, line, sizeof line)) {
        size_t length = strlen(path);
        listed = strncmp(entry.mnt_dir, path, length) == 0 &&
                 !entry.mnt_dir[length + strspn(entry.mnt_dir + length, "/")];
    }
    endmntent(table);
    return listed;
}

StateFolder state_folder_at(const char *path)
{
    return (StateFolder){.folder = {&disk_real, -1, path, "draft"}};
}

void state_folder_close(StateFolder *folder)
{
    if (folder->folder.descriptor >= 0)
        close(folder->folder.descriptor);
    folder->folder.descriptor = -1;
}

/* Works like mkdir -p, and leaves errno set if it fails. */
static bool make_folders(const char *path)
{
    for (const char *end = path; *end;) {
        end = strchrnul(end + 1, '/');
        char part[PATH_MAX];
        snprintf(part, sizeof part, "%.*s", (int)(end - path), path);
        if (mkdir(part, 0755) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static bool lacks_its_disk(StateFolder *folder, Problem *problem)
{
    const char *path = folder->folder.path;
    struct statx status;
    bool mounted =
        statx(AT_FDCWD, path, 0, 0, &status) == 0 && status.stx_attributes & STATX_ATTR_MOUNT_ROOT;
    folder->is_mount |= mounted;
    folder->disk_missing =
        !mounted && (folder->is_mount || state_folder_is_in_fstab(path, _PATH_MNTTAB));
    if (folder->disk_missing)
        problem_set(problem, "cannot save: the disk for %s is missing, or is not mounted", path);
    return folder->disk_missing;
}

static bool is_still_open(const Folder *folder)
{
    struct stat named, held;
    return folder->descriptor >= 0 && stat(folder->path, &named) == 0 &&
           fstat(folder->descriptor, &held) == 0 && named.st_dev == held.st_dev &&
           named.st_ino == held.st_ino;
}

static FolderResult open_and_lock(StateFolder *state, Problem *problem)
{
    Folder *folder = &state->folder;
    if (is_still_open(folder))
        return FOLDER_DONE;
    state_folder_close(state);
    if (lacks_its_disk(state, problem))
        return FOLDER_FAILED;
    /* Even a mkdir() that has nothing to do would wait for a stalled disk. */
    if (access(folder->path, F_OK) == 0 || make_folders(folder->path))
        folder->descriptor = disk_open_folder(folder->path).descriptor;
    /* Locking the folder itself works on a read-only disk, and leaves nothing behind. */
    if (folder->descriptor >= 0 && flock(folder->descriptor, LOCK_EX | LOCK_NB) == 0) {
        struct statfs system = {};
        fstatfs(folder->descriptor, &system);
        state->warning = state_folder_warning_for(folder->path, (uint32_t)system.f_type);
        return FOLDER_DONE;
    }
    bool in_use = errno == EWOULDBLOCK;
    if (in_use)
        problem_set(problem, "the state folder %s is in use: another Sandcade is running",
                    folder->path);
    else
        problem_set(problem, "nothing is being saved: cannot open the state folder %s: %s",
                    folder->path, strerror(errno));
    state_folder_close(state);
    return in_use ? FOLDER_IN_USE : FOLDER_FAILED;
}

/* The main file has all that the settings file has, and so replaces it if it loads. */
static void load_files(const Folder *folder, FileId first, State *found,
                       FileSurvey surveys[FILE_COUNT])
{
    state_init(found);
    for (FileId id = first; id < FILE_COUNT; id++)
        surveys[id] = state_file_load(&files[id], folder, found);
}

static void warn(Problem *warning, const Problem *more)
{
    if (!strstr(warning->text, more->text))
        WORDS_APPEND(warning->text, "%s%s", problem_exists(warning) ? ". " : "", more->text);
}

FolderResult state_folder_load(StateFolder *folder, State *found, Problem *problem)
{
    FolderResult result = open_and_lock(folder, problem);
    if (result != FOLDER_DONE)
        return result;
    FileSurvey surveys[FILE_COUNT];
    load_files(&folder->folder, PIN_FILE, found, surveys);
    for (FileId id = 0; id < FILE_COUNT; id++) {
        if (surveys[id].loaded)
            result = FOLDER_FOUND;
        else if (id != SETTINGS_FILE && !surveys[id].newer)
            warn(&folder->warning, &surveys[id].warning);
    }
    return result;
}

static bool may_write(const Folder *folder, const FileSurvey surveys[FILE_COUNT], Problem *problem)
{
    for (FileId id = 0; id < FILE_COUNT; id++)
        if (surveys[id].newer)
            return problem_set(problem, "nothing is being saved: %s", surveys[id].warning.text);
    return faccessat(folder->descriptor, ".", W_OK, 0) == 0 ||
           problem_set(problem, "cannot save in %s: %s", folder->path, strerror(errno));
}

bool state_folder_may_write(const StateFolder *folder, Problem *problem)
{
    State found;
    FileSurvey surveys[FILE_COUNT];
    load_files(&folder->folder, PIN_FILE, &found, surveys);
    return may_write(&folder->folder, surveys, problem);
}

/* A coin matters more than the other files, so the main one is tried even if they fail. */
static bool save_files(StateFolder *folder, FileSurvey surveys[FILE_COUNT], const State *state,
                       Problem *problem)
{
    bool saved = true;
    for (FileId id = 0; id < FILE_COUNT; id++) {
        FileSurvey *survey = &surveys[id];
        bool damaged = problem_exists(&survey->warning);
        if (id == PIN_FILE && !state->saved.lock.pin[0] && !survey->loaded && !damaged)
            continue;
        if (folder->last_failed)
            memset(survey->content, 0, sizeof survey->content);
        if (!state_file_save(&files[id], &folder->folder, survey, state, problem))
            saved = false;
        else if (damaged)
            log_line("%s; it has been set aside and written anew", survey->warning.text);
    }
    return saved;
}

FolderResult state_folder_save(StateFolder *folder, const State *state, State *found,
                               Problem *problem)
{
    FolderResult result = open_and_lock(folder, problem);
    if (result != FOLDER_DONE)
        return result;
    FileSurvey surveys[FILE_COUNT];
    load_files(&folder->folder, PIN_FILE, found, surveys);
    if (found->identity && found->identity != state->identity)
        return FOLDER_FOUND;
    folder->last_failed = !may_write(&folder->folder, surveys, problem) ||
                          !save_files(folder, surveys, state, problem);
    return folder->last_failed ? FOLDER_FAILED : FOLDER_DONE;
}

static ShortText record_name(int game)
{
    return short_text("record-%s", games[game]->name);
}

void state_folder_load_record(const StateFolder *folder, int game, Recording *recording)
{
    Bytes bytes;
    FileBody body;
    if (file_read(folder->folder.descriptor, record_name(game).text, CHECKED_MAX_MEGABYTES, &bytes,
                  &(Problem){}) != FILE_READ ||
        checked_file_open(bytes, "record", &body) != FILE_SOUND ||
        !record_read(body.bytes, recording) || recording->game != game)
        recording->score = 0;
    free(bytes.data);
}

void state_folder_save_record(const StateFolder *folder, int game, const Recording *recording)
{
    ShortText name = record_name(game);
    Bytes content =
        recording->score ? checked_file_make("record", record_write, recording) : (Bytes){};
    if (!content.data || disk_replace(&folder->folder, name.text, 0644, content) != 0)
        folder->folder.disk->remove(folder->folder.descriptor, name.text, 0);
    free(content.data);
}

bool state_folder_peek(const char *path, Saved *saved, Problem *warning)
{
    saved_init(saved);
    problem_clear(warning);
    StateFolder folder = state_folder_at(path);
    if (lacks_its_disk(&folder, warning))
        return false;
    folder.folder = disk_open_folder(path);
    if (folder.folder.descriptor < 0)
        return errno != ENOENT &&
               problem_set(warning, "cannot open the state folder %s: %s", path, strerror(errno));
    State found;
    FileSurvey surveys[FILE_COUNT];
    load_files(&folder.folder, SETTINGS_FILE, &found, surveys);
    state_folder_close(&folder);
    *saved = found.saved;
    *warning = surveys[MAIN_FILE].warning;
    return surveys[MAIN_FILE].loaded;
}

bool state_folder_peek_pin(const char *path, Saved *saved, Problem *problem)
{
    StateFolder folder = {.folder = disk_open_folder(path)};
    if (folder.folder.descriptor < 0)
        return true;
    State found = {};
    FileSurvey survey = state_file_load(&files[PIN_FILE], &folder.folder, &found);
    state_folder_close(&folder);
    memcpy(saved->lock.pin, found.saved.lock.pin, sizeof saved->lock.pin);
    *problem = survey.warning;
    return survey.loaded || !problem_exists(problem);
}
