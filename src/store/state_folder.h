/*
 * The state folder: its lock, its files and the record runs. Every save first reads what is there,
 * so a disk may fail, go away or be changed for another at any time.
 */
#pragma once

#include "cabinet/recording.h"
#include "store/state_file.h"

typedef struct {
    Folder folder;
    bool is_mount;     /* it has a disk of its own, so whatever lies under that is not the state */
    bool disk_missing; /* that disk was not mounted at the last look */
    bool last_failed;  /* so a file that looks up to date may not have reached the disk */
    Problem warning;   /* what the operator should know, even though saving works */
} StateFolder;

typedef enum {
    FOLDER_DONE,   /* saved; or for a load, there is nothing in it yet */
    FOLDER_FOUND,  /* `found` has been filled in, and nothing was written */
    FOLDER_IN_USE, /* another Sandcade has the lock */
    FOLDER_FAILED,
} FolderResult;

/* The folder is made, opened and locked when it is first needed. `path` must outlive it. */
StateFolder state_folder_at(const char *path);
void state_folder_close(StateFolder *folder);

[[nodiscard]] FolderResult state_folder_load(StateFolder *folder, State *found, Problem *problem);

/* Takes a loaded folder. It is false if that is read-only, or has a newer version's file. */
[[nodiscard]] bool state_folder_may_write(const StateFolder *folder, Problem *problem);

/* It never replaces a state of another identity, but hands that back to be merged. */
[[nodiscard]] FolderResult state_folder_save(StateFolder *folder, const State *state, State *found,
                                             Problem *problem);

/* Record runs are a cache, so one that cannot be read or written is simply gone. */
void state_folder_load_record(const StateFolder *folder, int game, Recording *recording);
void state_folder_save_record(const StateFolder *folder, int game, const Recording *recording);

/*
 * Reads all but the PIN without the lock, which is safe while the cabinet runs. It is false if
 * there are no credits, audits and scores to read. `warning` is empty unless something is amiss.
 */
bool state_folder_peek(const char *path, Saved *saved, Problem *warning);

/* Adds the PIN, which only its owner may read. It is true if there is none. */
[[nodiscard]] bool state_folder_peek_pin(const char *path, Saved *saved, Problem *problem);

/* These two are apart from the disk, so that they can be tested. */

/* Empty unless that type of file system, as statfs() gives it, forgets when the power goes. */
Problem state_folder_warning_for(const char *path, uint32_t file_system);
bool state_folder_is_in_fstab(const char *path, const char *fstab);
