/* A record run as a file's body: one line of text, and then the recording's own bytes. */
#pragma once

#include <stdio.h>

#include "cabinet/recording.h"
#include "store/file.h"

/* Takes a Recording, and suits seal_make(). */
void record_write(FILE *out, const void *recording);

/* Changes `recording` only if all of it is in range, and so safe to play. */
bool record_read(Bytes body, Recording *recording);
