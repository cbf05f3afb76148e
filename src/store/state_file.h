/* A checked file that must never be lost, with its previous copy to fall back on. */
#pragma once

#include "cabinet/saved.h"
#include "store/checked_file.h"
#include "store/disk.h"

typedef enum { COPY_CURRENT, COPY_PREVIOUS, COPY_COUNT } Copy;

typedef struct {
    const char *names[COPY_COUNT];
    mode_t mode;
    void (*write)(FILE *out, const void *saved);
    bool (*read)(Bytes body, Saved *saved);
} StateFileKind;

/* Set `kind`, and leave the rest zero. */
typedef struct {
    const StateFileKind *kind;
    bool loaded;              /* from either copy */
    bool newer;               /* a later release wrote one of them */
    bool damaged[COPY_COUNT]; /* and not yet set aside */
    Problem warning;
} StateFile;

/* Takes the latest good copy, if there is one. It changes nothing on the disk. */
void state_file_load(StateFile *file, const Folder *folder, Saved *saved);

/* Sets any damaged copy aside first, and goes no further if it cannot. */
[[nodiscard]] bool state_file_save(StateFile *file, const Folder *folder, const Saved *saved,
                                   Problem *problem);
