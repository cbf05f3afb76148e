#include "store/state_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "parse/words.h"

static Hash hash_of(Bytes content)
{
    return hash_bytes(HASH_START, content.data, content.length);
}

static void load_copy(const StateFile *file, const Folder *folder, int copy, State *state,
                      FileSurvey *survey)
{
    const char *name = file->names[copy];
    Bytes bytes;
    Problem cause = {"it is cut short or altered"};
    FileResult result = file_read(folder->descriptor, name, CHECKED_MAX_MEGABYTES, &bytes, &cause);
    FileHealth health = result == FILE_ABSENT ? FILE_MISSING : FILE_DAMAGED;
    FileBody body;
    survey->content[copy] = hash_of(bytes);
    if (result == FILE_READ)
        health = checked_file_open(bytes, file->names[0], &body);
    if (health == FILE_SOUND && !survey->loaded && !file->read(body, state))
        health = FILE_DAMAGED;
    free(bytes.data);

    if (health == FILE_NEWER && !survey->newer)
        problem_set(&survey->warning,
                    "%s/%s is from a newer version of Sandcade and is left untouched", folder->path,
                    name);
    else if (health == FILE_DAMAGED && !problem_exists(&survey->warning))
        problem_set(&survey->warning, "%s/%s is damaged or unreadable (%s)", folder->path, name,
                    cause.text);
    survey->health[copy] = health;
    survey->loaded |= health == FILE_SOUND;
    survey->newer |= health == FILE_NEWER;
}

FileSurvey state_file_load(const StateFile *file, const Folder *folder, State *state)
{
    FileSurvey survey = {};
    for (int copy = 0; copy < MAX_COPIES && file->names[copy]; copy++)
        load_copy(file, folder, copy, state, &survey);
    if (problem_exists(&survey.warning) && file->names[1])
        WORDS_APPEND(survey.warning.text, "; %s",
                     survey.loaded ? "using the other copy" : "there is no usable copy");
    return survey;
}

static int set_aside(const Folder *folder, const char *name)
{
    ShortText aside = disk_unused_name(folder, short_text("%s.damaged", name).text, "");
    int at = folder->descriptor;
    return folder->disk->rename(at, name, at, aside.text) == 0 ? 0 : errno;
}

bool state_file_save(const StateFile *file, const Folder *folder, const FileSurvey *survey,
                     const State *state, Problem *problem)
{
    Bytes content = checked_file_make(file->names[0], file->write, state);
    int error = 0;
    for (int copy = 0; copy < MAX_COPIES && file->names[copy] && !error; copy++) {
        if (survey->health[copy] == FILE_DAMAGED)
            error = set_aside(folder, file->names[copy]);
        if (!error && survey->content[copy] != hash_of(content))
            error = disk_replace(folder, file->names[copy], file->mode, content);
    }
    free(content.data);
    return !error || problem_set(problem, "cannot save %s/%s: %s", folder->path, file->names[0],
                                 strerror(error));
}
