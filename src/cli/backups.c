/* `sandcade backup` and `sandcade restore`. */
#include "cli/command.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "parse/words.h"
#include "store/backup.h"
#include "store/config.h"
#include "store/state_folder.h"

/* A slip of the finger must not replace the config, or any other file, with a backup. */
static bool may_replace(const char *path, Problem *problem)
{
    Bytes old;
    FileResult result = file_read(AT_FDCWD, path, CHECKED_MAX_MEGABYTES, &old, &(Problem){});
    bool is_free = result == FILE_ABSENT ||
                   (result == FILE_READ && (!old.length || words_start(old.data, BACKUP_START)));
    free(old.data);
    return is_free || problem_set(problem, "%s is there already, and is not a backup", path);
}

static bool write_backup(const char *path, const Saved *saved, const Options *options,
                         Problem *problem)
{
    Bytes content = backup_make(saved, options->runner.config);
    bool written = disk_replace_path(path, 0600, content, problem);
    free(content.data);
    return written;
}

ExitStatus command_backup(const Options *options)
{
    Saved saved;
    ExitStatus status = command_saved(options, &saved);
    if (status != EXIT_DONE)
        return status;
    Problem problem;
    if (!may_replace(options->operand, &problem))
        return command_fail(EXIT_BAD_INPUT, &problem);
    if (!state_folder_peek_pin(options->runner.state_dir, &saved, &problem)) {
        command_fail(EXIT_FAILED, &problem);
        return command_fail(EXIT_FAILED, &(Problem){"a backup needs the PIN; try it with sudo"});
    }
    command_take_config(options, &saved.preferences);
    return write_backup(options->operand, &saved, options, &problem)
               ? EXIT_DONE
               : command_fail(EXIT_FAILED, &problem);
}

static void print_summary(const char *heading, const Saved *saved, bool settings_only)
{
    const Settings *settings = &saved->preferences.effective;
    printf("%-12s %s", heading, settings->coins.free_play ? "free play" : "on coins");
    if (!settings_only)
        printf(", credits %" PRIu64 ", coin pulses %" PRIu64 ", scores %d, %s",
               saved->credits.whole, audits_pulses(&saved->audits), scores_count(&saved->scores),
               saved->lock.pin[0] ? "a PIN" : "no PIN");
    printf("%s%s\n", settings->cabinet.venue[0] ? ", at " : "", settings->cabinet.venue);
}

/* A script is not asked, since there is nobody to answer. */
static bool is_confirmed(const Options *options, const Saved *present, const Saved *backup)
{
    print_summary("This cabinet:", present, options->settings_only);
    print_summary("The backup:  ", backup, options->settings_only);
    if (!isatty(STDIN_FILENO))
        return true;
    fflush(stdout);
    fprintf(stderr, "Replace %s? [y/N] ", options->settings_only ? "the settings" : "everything");
    char answer[16];
    return fgets(answer, sizeof answer, stdin) && (*answer == 'y' || *answer == 'Y');
}

/* Where the config cannot be replaced, the backup's settings stand over it as menu changes. */
static void restore_config(const char *path, Bytes text, Preferences *preferences)
{
    Config config;
    Problem problem;
    if (!text.length || !config_parse(&config, path, text.data, text.length))
        return;
    if (disk_replace_path(path, 0644, text, &problem))
        preferences_take_file(preferences, &config.settings);
    else
        fprintf(stderr, "sandcade: %s; the settings are kept as menu changes\n", problem.text);
}

static bool restore(const Options *options, StateFolder *folder, const Backup *backup,
                    Problem *problem)
{
    State state, found;
    FolderResult result = state_folder_load(folder, &state, problem);
    if (result == FOLDER_IN_USE)
        return problem_set(problem, "%s is in use; first run: sudo systemctl stop sandcade",
                           folder->folder.path);
    if (result == FOLDER_FAILED || !state_folder_may_write(folder, problem))
        return false;
    command_take_config(options, &state.saved.preferences);
    if (!is_confirmed(options, &state.saved, &backup->state.saved))
        return problem_set(problem, "nothing was changed");

    char kept[PATH_MAX];
    snprintf(kept, sizeof kept, "%s/%s", folder->folder.path,
             disk_unused_name(&folder->folder, "before-restore", BACKUP_EXTENSION).text);
    if (!write_backup(kept, &state.saved, options, problem))
        return false;
    printf("What was here is kept in %s\n", kept);
    restore_config(options->runner.config, backup->config, &state.saved.preferences);
    backup_apply(&state.saved, &backup->state.saved, options->settings_only);
    if (!state.identity)
        state.identity = state_new_identity();
    return state_folder_save(folder, &state, &found, problem) == FOLDER_DONE;
}

ExitStatus command_restore(const Options *options)
{
    Backup backup;
    Problem problem = {"the state folder changed during the restore"};
    ExitStatus status = EXIT_BAD_INPUT;
    if (backup_load(&backup, AT_FDCWD, options->operand, &problem)) {
        StateFolder folder = state_folder_at(options->runner.state_dir);
        status = restore(options, &folder, &backup, &problem) ? EXIT_DONE : EXIT_FAILED;
        state_folder_close(&folder);
    }
    backup_free(&backup);
    return status == EXIT_DONE ? status : command_fail(status, &problem);
}
