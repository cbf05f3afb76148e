/* A record run as a file's body: one line of text, and then the recording's own bytes. */
#pragma once

#include <stdio.h>

#include "cabinet/recording.h"
#include "os/file.h"

/* Suits checked_file_make(), with a Recording as subject. */
void record_write(FILE *out, const void *subject);

/* Changes `recording` only if all of it is in range, and so safe to play. */
bool record_read(Bytes body, Recording *recording);
