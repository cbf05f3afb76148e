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

/* A group may appear only once, and a game's option can be far from the rest of its group. */
static void print_group_if_first(const Settings *settings, int first)
{
    ShortText group = setting_group(setting_at(first));
    for (int i = 0; i < first; i++)
        if (setting_is_in(setting_at(i), group.text))
            return;
    printf("%s%s = {\n", first ? "\n" : "", group.text);
    for (int i = first; i < setting_count(); i++)
        if (setting_is_in(setting_at(i), group.text))
            printf("    %s = %s;\n", setting_name(setting_at(i)),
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
