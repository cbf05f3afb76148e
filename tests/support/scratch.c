#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/file.h"
#include "support/unit.h"

static char *folder;
static char **kept;
static size_t kept_count;

static char *keep(char *text)
{
    char **grown = reallocarray(kept, kept_count + 1, sizeof *kept);
    if (!grown)
        abort();
    kept = grown;
    return kept[kept_count++] = text;
}

int scratch_make(void **state)
{
    const char *base = getenv("TMPDIR");
    if (asprintf(&folder, "%s/sandcade-test-XXXXXX", base ? base : "/tmp") < 0)
        return -1;
    return mkdtemp(keep(folder)) ? chmod(folder, 0755) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

int scratch_remove(void **state)
{
    int result = nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    while (kept_count > 0)
        free(kept[--kept_count]);
    return result;
}

const char *scratch_path(const char *name)
{
    char *path;
    assert_true(asprintf(&path, "%s/%s", folder, name) > 0);
    return keep(path);
}

char *scratch_read(const char *name)
{
    Bytes bytes;
    Problem cause;
    const char *path = strncmp(name, "./", 2) == 0 ? name : scratch_path(name);
    if (file_read(AT_FDCWD, path, 1, &bytes, &cause) != FILE_READ)
        return nullptr;
    return keep(realloc(bytes.data, bytes.length + 1));
}

void scratch_write_bytes(const char *name, const char *data, size_t length)
{
    FILE *file = fopen(scratch_path(name), "w");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void scratch_write(const char *name, const char *text)
{
    scratch_write_bytes(name, text, strlen(text));
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected\n%s\nin\n%.2000s", part, text ? text : "(no file)");
}
