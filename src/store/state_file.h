/* One of the state folder's files, which may be kept as two equal copies. */
#pragma once

#include "store/disk.h"
#include "store/state_format.h"

constexpr int MAX_COPIES = 2;

typedef struct {
    const char *names[MAX_COPIES]; /* the second is nullptr if there is only one copy */
    mode_t mode;
    BodyWriter *write;
    bool (*read)(FileBody body, State *state);
} StateFile;

/* What was found of each copy, when the file was last read. */
typedef struct {
    FileHealth health[MAX_COPIES];
    Hash content[MAX_COPIES];
    bool loaded, newer;
    Problem warning; /* empty unless a copy is damaged or newer */
} FileSurvey;

/* Takes the first sound copy, if there is one, into `state`. It changes nothing on the disk. */
[[nodiscard]] FileSurvey state_file_load(const StateFile *file, const Folder *folder, State *state);

/*
 * Replaces each copy that the survey did not find up to date, one after the other, so that one of
 * them is always whole. A damaged copy is first set aside.
 */
[[nodiscard]] bool state_file_save(const StateFile *file, const Folder *folder,
                                   const FileSurvey *survey, const State *state, Problem *problem);
