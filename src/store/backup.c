#include "store/backup.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "parse/words.h"
#include "store/config.h"

static void write_backup(FILE *out, const void *subject)
{
    const Backup *backup = subject;
    state_write_pin(out, &backup->state);
    fprintf(out, "%zu\n", backup->config.length);
    if (backup->config.data)
        fwrite(backup->config.data, 1, backup->config.length, out);
    fputc('\n', out);
    state_write(out, &backup->state);
}

Bytes backup_make(const Saved *saved, const char *config_path)
{
    Backup backup = {.state.saved = *saved};
    /* The state has every setting too, so a config that cannot be read costs only its comments. */
    (void)file_read(AT_FDCWD, config_path, CONFIG_MAX_MEGABYTES, &backup.config, &(Problem){});
    Bytes file = checked_file_make("backup", write_backup, &backup);
    free(backup.config.data);
    return file;
}

static bool read_body(Backup *backup, FileBody body)
{
    char *rest = body.bytes.data, *end = rest + body.bytes.length, pin[PIN_LENGTH + 3];
    snprintf(pin, sizeof pin, "%s\n", strsep(&rest, "\n"));
    const char *number = strsep(&rest, "\n");
    int64_t length;
    if (!rest || !words_number(number, 0, end - rest - 1, &length))
        return false;
    backup->config = (Bytes){rest, (size_t)length};
    rest += length + 1;
    return state_read_pin((FileBody){.bytes.data = pin}, &backup->state) &&
           state_read((FileBody){{rest, (size_t)(end - rest)}, body.version}, &backup->state);
}

bool backup_parse(Backup *backup, Bytes file, Problem *cause)
{
    *backup = (Backup){.file = file};
    if (!words_start(file.data, BACKUP_START))
        return problem_set(cause, "is not a Sandcade backup");
    FileBody body;
    FileHealth health = checked_file_open(file, "backup", &body);
    if (health == FILE_NEWER)
        return problem_set(cause, "is from a newer version of Sandcade; upgrade this one first");
    return (health == FILE_SOUND && read_body(backup, body)) ||
           problem_set(cause, "is damaged: it is cut short or altered");
}

bool backup_load(Backup *backup, int folder, const char *path, Problem *problem)
{
    Problem cause;
    if (file_read(folder, path, CHECKED_MAX_MEGABYTES, &backup->file, &cause) != FILE_READ)
        return problem_set(problem, "%s cannot be read: %s", path, cause.text);
    return backup_parse(backup, backup->file, &cause) ||
           problem_set(problem, "%s %s", path, cause.text);
}

void backup_free(Backup *backup)
{
    free(backup->file.data);
    backup->file = backup->config = (Bytes){};
}

void backup_apply(Saved *saved, const Saved *backup, bool settings_only)
{
    Preferences preferences = saved->preferences;
    preferences.effective = backup->preferences.effective;
    /* This one is an order that the config file gives, and not a preference. */
    preferences.effective.operator.clear_pin = preferences.file.operator.clear_pin;
    GameSet *offered = &preferences.effective.cabinet.games;
    if (game_set_count(*offered | backup->preferences.newer_games) == game_count)
        *offered |= backup->preferences.newer_games;
    if (!settings_only) {
        bool running = saved->running;
        *saved = *backup;
        saved->running = running;
        credits_refund(&saved->credits, &saved->audits);
    }
    saved->preferences = preferences;
}
