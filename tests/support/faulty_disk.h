/* The real disk, until a chosen call. It also knows which data a power cut would lose. */
#pragma once

#include <stdatomic.h>

#include "store/disk.h"

extern const Disk faulty_disk;

/* That many calls succeed. Then one fails with `error`, and with `for_good` so do all the rest. */
void faulty_disk_fail_after(int calls, int error, bool for_good);
bool faulty_disk_has_failed();

/* Empties any file that was written and not synced. */
void faulty_disk_cut_power();
/* True if the folder was synced after the last rename. */
bool faulty_disk_names_are_safe();

/* While this is set, sync() waits, as an SD card can. */
extern atomic_bool faulty_disk_stalls;
