/* The state folder: its lock, the state, the PIN and the record runs. */
#pragma once

#include "cabinet/recording.h"
#include "store/state_file.h"

typedef struct {
    Folder folder;
    StateFile state, pin;
    char saved_pin[PIN_LENGTH + 1];
    Problem refusal; /* why nothing may be saved in this run */
    Problem warning; /* anything else that the operator should know */
} StateFolder;

/*
 * Makes the folder, locks it and loads what it can into `saved`, which starts as a new cabinet's.
 * False only if another instance has the lock. `path` must outlive it.
 */
[[nodiscard]] bool state_folder_open(StateFolder *state, const char *path, Saved *saved,
                                     Problem *problem);
void state_folder_close(StateFolder *state);
[[nodiscard]] bool state_folder_save(StateFolder *state, const Saved *saved, Problem *problem);

/* What to tell the operator at start-up: empty if all is well. */
static inline const Problem *state_folder_news(const StateFolder *state)
{
    return problem_exists(&state->refusal) ? &state->refusal : &state->warning;
}

/* Empty unless that type of file system, as statfs() gives it, forgets when the power goes. */
Problem state_folder_warning_for(const char *path, uint32_t file_system);

/* Records are a cache, so one that cannot be read or written is simply gone. */
void state_folder_load_record(const StateFolder *state, int game, Recording *recording);
/* The two halves of saving one. Only the second waits for the disk, and it frees the content. */
Bytes state_folder_pack_record(const Recording *recording);
void state_folder_save_record(const StateFolder *state, int game, Bytes content);

/*
 * Reads all but the PIN without the lock, which is safe while the cabinet runs. If there is no
 * state it gives a new cabinet's, and false. `warning` is empty unless something is amiss.
 */
bool state_folder_peek(const char *path, Saved *saved, Problem *warning);
