/* A folder of its own for each test that needs files. */
#pragma once

#include <stddef.h>

/* cmocka's set-up and tear-down. */
int scratch_make(void **state);
int scratch_remove(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_make, scratch_remove)

/* These last until the tear-down. */
const char *scratch_path(const char *name);
/* nullptr if there is no such file. A name that starts with "./" is in the source tree. */
char *scratch_read(const char *name);

void scratch_write(const char *name, const char *text);
void scratch_write_bytes(const char *name, const char *data, size_t length);

void assert_contains(const char *text, const char *part);
