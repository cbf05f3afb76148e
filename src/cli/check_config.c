#include "cli/command.h"

#include <string.h>

#include "store/config.h"
#include "store/setting_words.h"
#include "store/state_folder.h"

constexpr int ORIGIN_COLUMN = 40;

static void print_setting(const Config *config, const Settings *effective, const Setting *row)
{
    int width = printf("%s = %s;", row->path, setting_spell_libconfig(effective, row).text);
    printf("%*s# ", max_int(1, ORIGIN_COLUMN - width), "");
    if (!setting_equal(effective, &config->settings, row))
        printf("operator menu, in place of %s from ",
               setting_spell_libconfig(&config->settings, row).text);
    int line = config->lines[setting_index(row)];
    if (line)
        printf("%s:%d\n", config->faults.path, line);
    else
        puts("default");
}

static bool in_same_group(const Setting *a, const Setting *b)
{
    return strncmp(a->path, b->path, strcspn(a->path, ".") + 1) == 0;
}

/* A group may appear only once, and a game's option can be far from the rest of its group. */
static void print_group_if_first(const Settings *settings, int first)
{
    const Setting *leader = setting_at(first);
    int length = (int)strcspn(leader->path, ".");
    for (int i = 0; i < first; i++)
        if (in_same_group(leader, setting_at(i)))
            return;
    printf("%s%.*s = {\n", first ? "\n" : "", length, leader->path);
    for (int i = first; i < setting_count(); i++)
        if (in_same_group(leader, setting_at(i)))
            printf("    %s = %s;\n", setting_at(i)->path + length + 1,
                   setting_spell_libconfig(settings, setting_at(i)).text);
    puts("};");
}

ExitStatus command_check_config(const Options *options)
{
    Saved saved;
    Problem warning;
    state_folder_peek(options->runner.state_dir, &saved, &warning);
    Config config;
    if (!config_load(&config, options->runner.config, options->runner.config_may_be_absent,
                     &saved.preferences)) {
        faults_print(&config.faults);
        return EXIT_BAD_INPUT;
    }
    if (problem_exists(&warning))
        command_fail(EXIT_DONE, &warning);
    preferences_take_file(&saved.preferences, &config.settings);
    for (int i = 0; i < setting_count(); i++) {
        if (options->as_file)
            print_group_if_first(&saved.preferences.effective, i);
        else
            print_setting(&config, &saved.preferences.effective, setting_at(i));
    }
    return EXIT_DONE;
}
