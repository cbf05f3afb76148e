/* A file in memory through which the running service tells other commands what is wrong. */
#pragma once

#include "cabinet/facts.h"

/* A set of problems has a bit for each kind. Gives a kind's name, or nullptr after the last. */
const char *problem_file_kind(int bit);
unsigned problem_file_survey(const Facts *facts);

void problem_file_write(const char *folder, unsigned problems);
void problem_file_remove(const char *folder);
/* It is false if there is no such file, because the service is not running. */
[[nodiscard]] bool problem_file_read(const char *folder, unsigned *problems);
