/* A whole cabinet in one file: its config, its state and its PIN. docs/state.md has the format. */
#pragma once

#include "store/state_format.h"

#define BACKUP_START "sandcade backup "
#define BACKUP_EXTENSION ".sandcade"

typedef struct {
    State state;
    Bytes config; /* the config file as it was, which is empty if there was none */
    Bytes file;   /* what `config` points into; backup_free() frees it */
} Backup;

/* Gives the backup file's content. */
[[nodiscard]] Bytes backup_make(const Saved *saved, const char *config_path);

/* Cuts `file` up as it goes. A cause follows the file's name, as in "is damaged". */
[[nodiscard]] bool backup_parse(Backup *backup, Bytes file, Problem *cause);
/* `folder` is an open folder or AT_FDCWD. backup_free() is due whatever the outcome. */
[[nodiscard]] bool backup_load(Backup *backup, int folder, const char *path, Problem *problem);
void backup_free(Backup *backup);

/*
 * Gives `saved` the backup's settings, as menu changes over the config that it has now. Unless
 * `settings_only`, it also gets the backup's credits, books, scores, coin door and PIN.
 */
void backup_apply(Saved *saved, const Saved *backup, bool settings_only);
