#include "store/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "parse/words.h"
#include "store/record_format.h"
#include "store/state_format.h"

static const StateFileKind state_kind = {
    {"state", "state.previous"}, 0644, state_write, state_read};
static const StateFileKind pin_kind = {
    {"pin", "pin.previous"}, 0600, state_write_pin, state_read_pin};

static Folder open_folder(const char *path)
{
    return (Folder){&disk_real, open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), path};
}

/* Like mkdir -p. Returns 0, or the errno of the first step that fails. */
static int make_folders(const char *path)
{
    for (const char *end = path; *end;) {
        end = strchrnul(end + 1, '/');
        char part[PATH_MAX];
        snprintf(part, sizeof part, "%.*s", (int)(end - path), path);
        if (mkdir(part, 0755) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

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

static void load(StateFolder *state, Saved *saved)
{
    struct statfs system;
    if (fstatfs(state->folder.descriptor, &system) == 0)
        state->warning = state_folder_warning_for(state->folder.path, (uint32_t)system.f_type);
    StateFile *files[] = {&state->pin, &state->state};
    for (int i = 0; i < COUNT_OF(files); i++) {
        state_file_load(files[i], &state->folder, saved);
        if (files[i]->newer)
            problem_set(&state->refusal, "nothing is being saved: %s", files[i]->warning.text);
        else if (problem_exists(&files[i]->warning))
            words_append(state->warning.text, sizeof state->warning.text, "%s%s",
                         problem_exists(&state->warning) ? ". " : "", files[i]->warning.text);
    }
    memcpy(state->saved_pin, saved->lock.pin, sizeof state->saved_pin);
}

bool state_folder_open(StateFolder *state, const char *path, Saved *saved, Problem *problem)
{
    int error = make_folders(path);
    *state = (StateFolder){.state.kind = &state_kind, .pin.kind = &pin_kind};
    state->folder = open_folder(path);
    if (state->folder.descriptor < 0) {
        /* Never tried again: a folder that turned up later would hold an unread state. */
        problem_set(&state->refusal, "nothing is being saved: cannot open the state folder %s: %s",
                    path, strerror(error ? error : errno));
        return true;
    }
    /* Locking the folder itself works on a read-only disk, and leaves nothing behind. */
    error = flock(state->folder.descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    if (error == EWOULDBLOCK) {
        state_folder_close(state);
        return problem_set(problem, "the state folder %s is in use: another Sandcade is running",
                           path);
    }
    if (error)
        problem_set(&state->refusal, "nothing is being saved: cannot lock the state folder %s: %s",
                    path, strerror(error));
    load(state, saved);
    return true;
}

void state_folder_close(StateFolder *state)
{
    if (state->folder.descriptor >= 0)
        close(state->folder.descriptor);
    state->folder.descriptor = -1;
}

static bool save_pin(StateFolder *state, const Saved *saved, Problem *problem)
{
    bool damaged = state->pin.damaged[COPY_CURRENT] || state->pin.damaged[COPY_PREVIOUS];
    if (!damaged && strcmp(state->saved_pin, saved->lock.pin) == 0)
        return true;
    /* A failed save may leave either PIN on the disk, so until one succeeds this matches none. */
    snprintf(state->saved_pin, sizeof state->saved_pin, "?");
    /* Both copies get it, or damage to one would bring back the old PIN, or none. */
    for (int copy = 0; copy < COPY_COUNT; copy++)
        if (!state_file_save(&state->pin, &state->folder, saved, problem))
            return false;
    memcpy(state->saved_pin, saved->lock.pin, sizeof state->saved_pin);
    return true;
}

bool state_folder_save(StateFolder *state, const Saved *saved, Problem *problem)
{
    if (problem_exists(&state->refusal)) {
        *problem = state->refusal;
        return false;
    }
    /* The PIN goes first, so that a power cut cannot keep a change that needs it without it. */
    bool pin_saved = save_pin(state, saved, problem);
    return state_file_save(&state->state, &state->folder, saved, problem) && pin_saved;
}

typedef struct {
    char text[64];
} RecordName;

static RecordName record_name(int game)
{
    RecordName name;
    snprintf(name.text, sizeof name.text, "record-%s", games[game]->name);
    return name;
}

void state_folder_load_record(const StateFolder *state, int game, Recording *recording)
{
    Bytes bytes, body;
    Problem ignored;
    if (file_read(state->folder.descriptor, record_name(game).text, CHECKED_MAX_MEGABYTES, &bytes,
                  &ignored) != FILE_READ)
        return;
    if (checked_file_open(bytes, "record", &body) == FILE_SOUND && record_read(body, recording) &&
        recording->game != game)
        recording->score = 0;
    free(bytes.data);
}

Bytes state_folder_pack_record(const Recording *recording)
{
    return recording->score ? checked_file_make("record", record_write, recording) : (Bytes){};
}

void state_folder_save_record(const StateFolder *state, int game, Bytes content)
{
    const Folder *folder = &state->folder;
    RecordName name = record_name(game);
    if (!problem_exists(&state->refusal) &&
        (!content.data || disk_replace(folder, name.text, nullptr, 0644, content) != 0))
        folder->disk->remove(folder->descriptor, name.text, 0);
    free(content.data);
}

bool state_folder_peek(const char *path, Saved *saved, Problem *warning)
{
    saved_init(saved);
    problem_clear(warning);
    Folder folder = open_folder(path);
    if (folder.descriptor < 0 && errno == ENOENT)
        return false;
    if (folder.descriptor < 0)
        return problem_set(warning, "cannot open the state folder %s: %s", path, strerror(errno));
    StateFile file = {.kind = &state_kind};
    state_file_load(&file, &folder, saved);
    close(folder.descriptor);
    *warning = file.warning;
    return file.loaded;
}
