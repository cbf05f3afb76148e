#include "store/state_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "parse/words.h"

static FileHealth decode(const StateFileKind *kind, Bytes bytes, Saved *saved)
{
    Bytes body;
    FileHealth health = checked_file_open(bytes, kind->names[COPY_CURRENT], &body);
    return health == FILE_SOUND && !kind->read(body, saved) ? FILE_DAMAGED : health;
}

static void load_copy(StateFile *file, const Folder *folder, Copy copy, Saved *saved)
{
    const char *name = file->kind->names[copy];
    Bytes bytes;
    Problem cause = {"it is cut short or altered"};
    FileResult result = file_read(folder->descriptor, name, CHECKED_MAX_MEGABYTES, &bytes, &cause);
    if (result == FILE_ABSENT)
        return;
    FileHealth health = result == FILE_READ ? decode(file->kind, bytes, saved) : FILE_DAMAGED;
    free(bytes.data);

    file->loaded |= health == FILE_SOUND;
    file->damaged[copy] = health == FILE_DAMAGED;
    if (health == FILE_NEWER && !file->newer)
        problem_set(&file->warning,
                    "%s/%s is from a newer version of Sandcade and is left untouched", folder->path,
                    name);
    else if (health == FILE_DAMAGED && !problem_exists(&file->warning))
        problem_set(&file->warning, "%s/%s is damaged or unreadable (%s)", folder->path, name,
                    cause.text);
    file->newer |= health == FILE_NEWER;
}

void state_file_load(StateFile *file, const Folder *folder, Saved *saved)
{
    load_copy(file, folder, COPY_CURRENT, saved);
    bool current_loaded = file->loaded;
    /* Read even when it is not needed, since the next save would replace it. */
    Saved unused = *saved;
    load_copy(file, folder, COPY_PREVIOUS, current_loaded ? &unused : saved);
    if (problem_exists(&file->warning) && !current_loaded)
        words_append(file->warning.text, sizeof file->warning.text, "; %s",
                     file->loaded ? "using the previous copy" : "there is no usable copy");
}

static int set_aside(const Folder *folder, const char *name)
{
    int at = folder->descriptor;
    char aside[64];
    int number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", name, ++number);
    while (faccessat(at, aside, F_OK, 0) == 0);
    return folder->disk->rename(at, name, at, aside) == 0 || errno == ENOENT ? 0 : errno;
}

bool state_file_save(StateFile *file, const Folder *folder, const Saved *saved, Problem *problem)
{
    const StateFileKind *kind = file->kind;
    const char *name = kind->names[COPY_CURRENT];
    int error = 0;
    for (int copy = 0; copy < COPY_COUNT && !error; copy++) {
        error = file->damaged[copy] ? set_aside(folder, kind->names[copy]) : 0;
        file->damaged[copy] = error != 0;
    }
    if (!error) {
        Bytes content = checked_file_make(name, kind->write, saved);
        error = disk_replace(folder, name, kind->names[COPY_PREVIOUS], kind->mode, content);
        free(content.data);
    }
    return !error ||
           problem_set(problem, "cannot save %s/%s: %s", folder->path, name, strerror(error));
}
